#include "gomoku/net/socket.hpp"

#include <deque>
#include <mutex>
#include <thread>

#include <openssl/ssl.h>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>

#include "gomoku/net/messages.hpp"
#include "gomoku/net/native/channel.hpp"

namespace gomoku::net {

namespace asio = boost::asio;

namespace {

/// One thread serves all sockets, so that dropping one never waits for a name to be looked up.
class SocketThread {
  public:
    ~SocketThread() { context.stop(); }

    asio::io_context context;

  private:
    asio::executor_work_guard<asio::io_context::executor_type> work_{context.get_executor()};
    std::jthread thread_{[this] { context.run(); }};
};

asio::io_context& shared_context() {
    // OpenSSL must outlive the thread.
    ::OPENSSL_init_ssl(OPENSSL_INIT_NO_ATEXIT, nullptr);
    static SocketThread thread;
    return thread.context;
}

/// Where the two threads meet. Its channel belongs to the sockets' thread.
class Inbox : public Channel {
  public:
    explicit Inbox(std::function<void()> wake)
        : Channel(asio::ip::tcp::socket(shared_context()), kLongestReply), wake_(std::move(wake)) {}

    std::optional<std::string> take() {
        const std::lock_guard lock(mutex_);
        if (texts_.empty()) return std::nullopt;
        std::string text = std::move(texts_.front());
        texts_.pop_front();
        return text;
    }

    std::optional<Break> ending() {
        const std::lock_guard lock(mutex_);
        return texts_.empty() ? ending_ : std::nullopt;
    }

    void abandon() {
        const std::lock_guard lock(mutex_);
        wake_ = nullptr;
    }

  protected:
    void on_text(std::string_view text) override {
        constexpr std::size_t kMostWaiting = 256;
        const std::lock_guard lock(mutex_);
        texts_.emplace_back(text);
        if (wake_) wake_();
        if (texts_.size() >= kMostWaiting) cut();
    }

    void on_end(Break cause) override {
        const std::lock_guard lock(mutex_);
        ending_ = cause;
        if (wake_) wake_();
    }

  private:
    std::mutex mutex_;
    std::deque<std::string> texts_;
    std::optional<Break> ending_;
    std::function<void()> wake_;
};

class NativeSocket : public Socket {
  public:
    NativeSocket(const Address& server, const std::string& target, std::function<void()> wake)
        : inbox_(std::make_shared<Inbox>(std::move(wake))) {
        asio::post(shared_context(), [inbox = inbox_, server, target] { inbox->dial(server, target); });
    }

    // NOLINTNEXTLINE(bugprone-exception-escape): posting fails only for want of memory.
    ~NativeSocket() override {
        inbox_->abandon();
        asio::post(shared_context(), [inbox = std::move(inbox_)] { inbox->cut(); });
    }

    void send(std::string text) override {
        asio::post(shared_context(), [inbox = inbox_, text = std::move(text)] { inbox->queue(text); });
    }

    std::optional<std::string> receive() override { return inbox_->take(); }
    std::optional<Break> ending() override { return inbox_->ending(); }

  private:
    std::shared_ptr<Inbox> inbox_;
};

}  // namespace

std::unique_ptr<Socket> open_socket(const Address& server, const std::string& target,
                                    std::function<void()> wake) {
    return std::make_unique<NativeSocket>(server, target, std::move(wake));
}

}  // namespace gomoku::net
