#pragma once

#include <httplib.h>

#include <chrono>
#include <mutex>
#include <set>

namespace layon::phones {

namespace limits {
inline constexpr int connections = 64;
inline constexpr std::chrono::seconds silence{2};
inline constexpr std::size_t requestBytes = 8192;
}  // namespace limits

// cpp-httplib, held to the limits above. By itself it would queue any number of connections and read headers without
// end. Each connection carries one request, with no body.
class LimitedServer : public httplib::Server {
public:
    LimitedServer();

    // After binding. The library's own backlog of 5 would make a crowd's phones wait a second and try again.
    void lengthenBacklog();

    // Cuts off every connection, now and later, so that stopping waits for none.
    void hangUp();

private:
    bool process_and_close_socket(socket_t socket) override;
    std::string answerTo(const std::string& request);
    bool admit(socket_t socket);
    void release(socket_t socket);

    std::mutex m_mutex;
    std::set<socket_t> m_open;
    bool m_isHungUp = false;
};

}  // namespace layon::phones
