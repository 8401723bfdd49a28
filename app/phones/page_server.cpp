#include "app/phones/page_server.h"

#include <QElapsedTimer>
#include <atomic>
#include <thread>

#include "app/phones/limited_server.h"
#include "app/phones/page_files.h"

namespace layon::phones {
namespace {

struct Edition {
    std::string name;  // Never the same twice, even after a restart.
    std::string json;
    QElapsedTimer age;
};

// In the same time however much of it was guessed right.
bool startsWithSecret(std::string_view path, std::string_view prefix) {
    if (path.size() < prefix.size()) return false;
    int difference = 0;
    for (std::size_t at = 0; at < prefix.size(); ++at) difference |= path[at] ^ prefix[at];
    return difference == 0;
}

void refuse(httplib::Response& response, int status, const QString& why) {
    response.status = status;
    response.set_content((why + '\n').toStdString(), "text/plain; charset=utf-8");
}

}  // namespace

struct PageServer::Inner {
    void answer(const httplib::Request& request, httplib::Response& response);
    void answerPoll(const httplib::Request& request, httplib::Response& response);

    void answerWithReplay(httplib::Response& response);

    std::string prefix;
    const PageFiles files = pageFiles();
    std::mutex mutex;
    std::shared_ptr<const Edition> edition;
    std::shared_ptr<const std::string> replay;
    LimitedServer server;
    std::atomic<bool> hasStopped = false;
    std::thread listener;
};

void PageServer::Inner::answer(const httplib::Request& request, httplib::Response& response) {
    response.status = 200;
    if (request.method != "GET" && request.method != "HEAD") {
        response.set_header("Allow", "GET, HEAD");
        return refuse(response, 405, tr("This page can only be read."));
    }
    const std::string name = startsWithSecret(request.path, prefix) ? request.path.substr(prefix.size()) : "";
    if (name == "state.json") return answerPoll(request, response);
    if (name == "replay.html") return answerWithReplay(response);
    const auto file = files.find(name);
    if (file == files.end())
        return refuse(response, 404, tr("There is no such page. Ask the marshal for the QR code."));
    response.set_content(file->second.content, file->second.type);
}

void PageServer::Inner::answerPoll(const httplib::Request& request, httplib::Response& response) {
    std::unique_lock lock{mutex};
    const std::shared_ptr<const Edition> latest = edition;
    if (replay) response.set_header("Replay", "replay.html");
    lock.unlock();

    response.set_header("Edition", latest->name);
    response.set_header("Edition-Age", std::to_string(latest->age.elapsed()));
    if (request.get_param_value("have") == latest->name)
        response.status = 204;
    else
        response.set_content(latest->json, "application/json");
}

void PageServer::Inner::answerWithReplay(httplib::Response& response) {
    std::unique_lock lock{mutex};
    const std::shared_ptr<const std::string> latest = replay;
    lock.unlock();

    if (!latest) return refuse(response, 404, tr("There is a replay only when the match is over."));
    // It is one file, and carries the policy that suits it.
    response.headers.erase("Content-Security-Policy");
    response.set_header("Content-Security-Policy", "frame-ancestors 'none'");
    response.set_content(*latest, "text/html; charset=utf-8");
}

PageServer::PageServer() : m_inner{std::make_unique<Inner>()} {}

tl::expected<std::unique_ptr<PageServer>, QString> PageServer::start(const Address& address, const QString& secret,
                                                                     const QByteArray& state) {
    std::unique_ptr<PageServer> page{new PageServer};
    Inner& inner = *page->m_inner;
    inner.prefix = '/' + secret.toStdString() + '/';
    page->publish(state);
#ifdef Q_OS_WIN  // There it would look for a caller up to 1,000 times a second.
    inner.server.set_idle_interval(std::chrono::milliseconds{250});
#endif
    inner.server.set_default_headers({
        {"Cache-Control", "no-store"},
        {"Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
        {"Referrer-Policy", "no-referrer"},
        {"X-Content-Type-Options", "nosniff"},
    });
    inner.server.set_pre_routing_handler([&inner](const httplib::Request& request, httplib::Response& response) {
        // A request for thousands of ranges would make a large answer of a small file.
        const_cast<httplib::Request&>(request).ranges.clear();
        inner.answer(request, response);
        return httplib::Server::HandlerResponse::Handled;
    });

    const std::string host = address.host.toString().toStdString();
    int port = address.port;
    if (port == 0)
        port = inner.server.bind_to_any_port(host);
    else if (!inner.server.bind_to_port(host, port))
        port = -1;
    if (port < 0) {
        const QString why =
            tr("The herald's page cannot be served at %1, port %2: the port is taken or forbidden, or the address is "
               "not this device's.");
        return tl::unexpected{why.arg(address.host.toString()).arg(address.port)};
    }
    page->m_address = {address.host, static_cast<quint16>(port)};
    inner.server.lengthenBacklog();
    inner.listener = std::thread{[&inner] {
        inner.server.listen_after_bind();
        inner.hasStopped = true;
    }};
    return page;
}

PageServer::~PageServer() {
    if (!m_inner->listener.joinable()) return;
    // stop() does nothing until the listener is running.
    while (!m_inner->server.is_running() && !m_inner->hasStopped) std::this_thread::yield();
    m_inner->server.hangUp();
    m_inner->server.stop();
    m_inner->listener.join();
}

bool PageServer::isListening() const { return !m_inner->hasStopped; }

void PageServer::offerReplay(std::string html) {
    const std::scoped_lock lock{m_inner->mutex};
    m_inner->replay = html.empty() ? nullptr : std::make_shared<const std::string>(std::move(html));
}

void PageServer::publish(const QByteArray& state) {
    auto edition = std::make_shared<Edition>(Edition{newSecret().toStdString(), state.toStdString()});
    edition->age.start();
    const std::scoped_lock lock{m_inner->mutex};
    m_inner->edition = std::move(edition);
}

}  // namespace layon::phones
