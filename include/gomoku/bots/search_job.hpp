#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <type_traits>

#include "gomoku/os/worker.hpp"

namespace gomoku::bots {

// In packing.hpp, which only the files that start or poll a SearchJob need to compile.
template <class Value>
std::string packed(const Value& value);
template <class Value>
Value unpacked(const std::string& bytes);

/// A plain function as the `Work` of a SearchJob.
template <auto Function>
struct Calling {
    template <class... Arguments>
    auto operator()(const Arguments&... arguments) const -> decltype(Function(arguments...)) {
        return Function(arguments...);
    }
};

/// Thinking that its owner polls for. Unlike a Job it gets only copies of values, so that a Web Worker can
/// do it as well as a thread. Its destructor cancels it.
template <class Result, class Interim = Result>
class SearchJob {
  public:
    using Tell = std::function<void(const Interim&)>;

    /// Calls a `Work` with the arguments, a stop token and, if it takes one, a Tell. That object usually
    /// lasts until the next start, but must not rely on it.
    template <class Work, class... Arguments>
    void start(const Arguments&... arguments) {
        const os::MakeService make = []() -> std::unique_ptr<os::Service> {
            return std::make_unique<Unpacking<Work, Arguments...>>();
        };
        worker_.ask(make, packed(std::tuple(arguments...)));
    }

    /// From `start` until the result is taken or the work cancelled.
    bool is_active() const { return worker_.is_active(); }
    /// The latest, once.
    std::optional<Interim> take_interim() { return unpack<Interim>(worker_.take_interim()); }
    /// The result, once. Rethrows what the work threw.
    std::optional<Result> poll() { return unpack<Result>(worker_.poll()); }
    void wait() const { worker_.wait(); }
    void cancel() { worker_.cancel(); }

  private:
    template <class Work, class... Arguments>
    class Unpacking : public os::Service {
      public:
        std::string answer(const std::string& question, const std::stop_token& stop,
                           const os::Service::Tell& tell) override {
            const SearchJob::Tell pack_and_tell = [&](const Interim& interim) { tell(packed(interim)); };
            const auto call = [&](const Arguments&... arguments) -> Result {
                if constexpr (std::is_invocable_v<Work&, Arguments..., std::stop_token, SearchJob::Tell>) {
                    return work_(arguments..., stop, pack_and_tell);
                } else {
                    return work_(arguments..., stop);
                }
            };
            return packed(std::apply(call, unpacked<std::tuple<Arguments...>>(question)));
        }

      private:
        Work work_;
    };

    template <class Value>
    static std::optional<Value> unpack(const std::optional<std::string>& bytes) {
        if (!bytes) return std::nullopt;
        return std::optional<Value>(std::in_place, unpacked<Value>(*bytes));
    }

    os::Worker worker_;
};

}  // namespace gomoku::bots
