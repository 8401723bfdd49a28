#include "app/phones/limited_server.h"

#include <QDeadlineTimer>
#include <QSemaphore>
#include <array>
#include <optional>

namespace layon::phones {
namespace {

#ifdef _WIN32
constexpr int stopSending = SD_SEND;
constexpr int stopBoth = SD_BOTH;
constexpr auto closeSocket = closesocket;
#else
constexpr int stopSending = SHUT_WR;
constexpr int stopBoth = SHUT_RDWR;
constexpr auto closeSocket = close;
#endif

constexpr int backlog = 512;

// A phone that sends a byte now and then is never silent, but must not keep a thread either.
constexpr auto longestRequest = 2 * limits::silence;

constexpr std::string_view tooLarge =
    "HTTP/1.1 431 Request Header Fields Too Large\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n"
    "A request may be at most 8 KiB.\n";

// While every thread is busy, further connections wait in the system's backlog.
class LimitedPool : public httplib::TaskQueue {
public:
    // Nothing in older releases of the library, a bool in newer ones.
    using Taken = decltype(std::declval<httplib::TaskQueue&>().enqueue({}));

    Taken enqueue(std::function<void()> task) override {
        m_free.acquire();
        return m_pool.enqueue([this, task = std::move(task)] {
            const QSemaphoreReleaser releaser{m_free};
            task();
        });
    }

    void shutdown() override { m_pool.shutdown(); }

private:
    QSemaphore m_free{limits::connections};
    httplib::ThreadPool m_pool{limits::connections};
};

// Empty at the end, or after the silence that the library has set as the socket's time-out.
std::string receive(socket_t socket) {
    std::array<char, 4096> buffer{};
    const auto count = recv(socket, buffer.data(), static_cast<int>(buffer.size()), 0);
    return {buffer.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

// Up to the blank line, or else a little past the limit. None if the phone gave up or stalled.
std::optional<std::string> readRequest(socket_t socket, const QDeadlineTimer& deadline) {
    constexpr std::string_view blankLine = "\r\n\r\n";
    std::string request;
    while (request.size() <= limits::requestBytes) {
        const std::string more = receive(socket);
        if (more.empty() || deadline.hasExpired()) return std::nullopt;
        request += more;
        if (const auto end = request.find(blankLine); end != std::string::npos)
            return request.substr(0, end + blankLine.size());
    }
    return request;
}

void sendAll(socket_t socket, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto sent = send(socket, bytes.data(), static_cast<int>(bytes.size()), 0);
        if (sent <= 0) return;
        bytes.remove_prefix(static_cast<std::size_t>(sent));
    }
}

// To close with bytes unread resets the connection, and the answer may be lost with it.
void finish(socket_t socket, const QDeadlineTimer& deadline) {
    shutdown(socket, stopSending);
    while (!deadline.hasExpired() && !receive(socket).empty()) {
    }
}

}  // namespace

LimitedServer::LimitedServer() {
    new_task_queue = [] { return new LimitedPool; };
    set_read_timeout(limits::silence);
    set_write_timeout(limits::silence);
    // The library's default lets a second server bind the same port unnoticed; so does SO_REUSEADDR on Windows.
    set_socket_options([]([[maybe_unused]] socket_t socket) {
#ifndef _WIN32
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
#endif
    });
}

void LimitedServer::lengthenBacklog() { ::listen(svr_sock_, backlog); }

void LimitedServer::hangUp() {
    const std::scoped_lock lock{m_mutex};
    m_isHungUp = true;
    for (const socket_t socket : m_open) shutdown(socket, stopBoth);
}

bool LimitedServer::process_and_close_socket(socket_t socket) {
    const QDeadlineTimer deadline{longestRequest};
    const std::optional<std::string> request = admit(socket) ? readRequest(socket, deadline) : std::nullopt;
    if (request) {
        sendAll(socket, request->size() > limits::requestBytes ? std::string{tooLarge} : answerTo(*request));
        finish(socket, deadline);
    }
    release(socket);
    return request.has_value();
}

std::string LimitedServer::answerTo(const std::string& request) {
    httplib::detail::BufferStream stream;
    stream.write(request.data(), request.size());
    bool closed = false;
    // Newer releases of the library also take the addresses of both ends.
    const auto process = [&](auto& server) {
        if constexpr (requires { server.process_request(stream, true, closed, nullptr); })
            server.process_request(stream, true, closed, nullptr);
        else
            server.process_request(stream, "", 0, "", 0, true, closed, nullptr);
    };
    process(*this);
    return stream.get_buffer().substr(request.size());
}

bool LimitedServer::admit(socket_t socket) {
    const std::scoped_lock lock{m_mutex};
    m_open.insert(socket);
    return !m_isHungUp;
}

void LimitedServer::release(socket_t socket) {
    const std::scoped_lock lock{m_mutex};
    m_open.erase(socket);
    closeSocket(socket);
}

}  // namespace layon::phones
