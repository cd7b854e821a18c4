#include "gomoku/os/worker.hpp"

#include <cstdint>

#include <emscripten/bind.h>

#include "gomoku/base/error.hpp"
#include "gomoku/base/translation.hpp"
#include "gomoku/os/web/page.hpp"

namespace gomoku::os {

// A Web Worker runs the same module as the page, so the address of a function means the same in both.

using emscripten::val;

namespace {

std::optional<std::string> bytes_if_any(const val& bytes) {
    if (bytes.isUndefined()) return std::nullopt;
    return bytes.as<std::string>();
}

/// The worker's side. It has one service at a time, and `is_new` says that another owner has taken it over.
val serve(std::uintptr_t make, bool is_new, const std::string& question, const val& tell) {
    static std::unique_ptr<Service> service;
    if (is_new) {
        service.reset();
        service = reinterpret_cast<MakeService>(make)();  // NOLINT(performance-no-int-to-ptr)
    }
    return bytes_for_page(
        service->answer(question, {}, [&](const std::string& interim) { tell(bytes_for_page(interim)); }));
}

}  // namespace

EMSCRIPTEN_BINDINGS(worker) {
    emscripten::function("serve", &serve);
}

struct Worker::State {
    val hired = page_part("workers").call<val>("hire");
};

Worker::Worker() : state_(std::make_unique<State>()) {}

Worker::~Worker() {
    state_->hired.call<void>("dismiss");
}

void Worker::ask(MakeService make, std::string question) {  // NOLINT(performance-unnecessary-value-param)
    state_->hired.call<void>("ask", reinterpret_cast<std::uintptr_t>(make), bytes_for_page(question));
}

void Worker::cancel() {
    state_->hired.call<void>("cancel");
}

bool Worker::is_active() const {
    return state_->hired["isActive"].as<bool>();
}

std::optional<std::string> Worker::take_interim() {
    return bytes_if_any(state_->hired.call<val>("takeInterim"));
}

std::optional<std::string> Worker::poll() {
    if (!state_->hired["hasFailed"].as<bool>()) return bytes_if_any(state_->hired.call<val>("takeAnswer"));
    cancel();
    throw Error(tr("the browser could not run the engine"));
}

void Worker::wait() const {}

}  // namespace gomoku::os
