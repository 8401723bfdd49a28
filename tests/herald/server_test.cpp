#include <QJsonDocument>
#include <QTcpSocket>
#include <list>

#include "app/phones/page_server.h"
#include "app/phones/page_state.h"
#include "tests/herald/application.h"
#include "tests/herald/words.h"

namespace layon::test {
namespace {

constexpr int patience = 60'000;

class Served : Application {
public:
    void connect(QTcpSocket& phone, const QByteArray& request) const {
        phone.connectToHost(QHostAddress::LocalHost, server->address().port);
        REQUIRE(phone.waitForConnected(patience));
        phone.write(request);
        phone.flush();
    }

    // All that comes until the server hangs up.
    static std::string answerTo(QTcpSocket& phone) {
        if (phone.state() != QAbstractSocket::UnconnectedState) phone.waitForDisconnected(patience);
        REQUIRE(phone.state() == QAbstractSocket::UnconnectedState);
        return phone.readAll().toStdString();
    }

    std::string ask(const QByteArray& request) const {
        QTcpSocket phone;
        connect(phone, request);
        return answerTo(phone);
    }

    static QByteArray get(const QByteArray& path, const QByteArray& headers = {}) {
        return "GET " + path + " HTTP/1.1\r\n" + headers + "\r\n";
    }

    std::unique_ptr<phones::PageServer> server =
        phones::PageServer::start({QHostAddress::LocalHost}, "secret", "[\"first\"]").value();
};

}  // namespace

TEST_CASE_METHOD(Served, "The page is only at its secret address, and can only be read", "[phones]") {
    CHECK(ask(get("/secret/script")).starts_with("HTTP/1.1 200"));
    CHECK(holds(ask(get("/secret/board")), "Content-Security-Policy: default-src 'self'"));
    for (const char* const path : {"/", "/secret", "/secreT/state.json", "/state.json", "/secret/../secret/script"})
        CHECK(ask(get(path)).starts_with("HTTP/1.1 404"));
    for (const QByteArray method : {"POST", "PUT", "DELETE", "PATCH"})
        CHECK(ask(method + " /secret/state.json HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}").starts_with("HTTP/1.1 405"));
    CHECK(ask("nonsense\r\n\r\n").starts_with("HTTP/1.1 400"));
}

TEST_CASE_METHOD(Served, "A phone is sent the match only when it has changed", "[phones]") {
    const std::string first = ask(get("/secret/state.json"));
    CHECK(first.ends_with("[\"first\"]"));
    const QByteArray again =
        get("/secret/state.json?have=" + QByteArray::fromStdString(first.substr(first.find("Edition: ") + 9, 22)));
    CHECK(ask(again).starts_with("HTTP/1.1 204"));
    server->publish("[\"second\"]");
    CHECK(ask(again).ends_with("[\"second\"]"));
}

TEST_CASE_METHOD(Served, "A request may be 8 KiB and no more", "[phones]") {
    const auto ofSize = [](qsizetype size) {
        const qsizetype bare = get("/secret/script", "X: \r\n").size();
        return get("/secret/script", "X: " + QByteArray(size - bare, 'x') + "\r\n");
    };
    CHECK(ask(ofSize(8192)).starts_with("HTTP/1.1 200"));
    CHECK(holds(ask(ofSize(8193)), "at most 8 KiB"));
    CHECK(holds(ask(QByteArray(20'000, 'x')), "at most 8 KiB"));
}

TEST_CASE_METHOD(Served, "Of 100 phones, the stalled are dropped and all the rest are served", "[phones]") {
    const int stalledCount = GENERATE(10, 70);  // The second is more than there are connections.
    std::list<QTcpSocket> stalled(static_cast<std::size_t>(stalledCount));
    std::list<QTcpSocket> polling(static_cast<std::size_t>(100 - stalledCount));
    for (QTcpSocket& phone : stalled) connect(phone, "GET /sec");
    server->publish("[\"second\"]");
    for (QTcpSocket& phone : polling) connect(phone, get("/secret/state.json"));
    for (QTcpSocket& phone : polling) CHECK(answerTo(phone).ends_with("[\"second\"]"));
    for (QTcpSocket& phone : stalled) CHECK(answerTo(phone).empty());
}

TEST_CASE_METHOD(Served, "A port in use is refused, and is free again once its server has stopped", "[phones]") {
    const phones::Address address = server->address();
    const auto second = phones::PageServer::start(address, "secret", "[]");
    REQUIRE_FALSE(second);
    CHECK(second.error().contains(QString::number(address.port)));

    QTcpSocket stalled;
    connect(stalled, "GET");
    server.reset();
    CHECK(phones::PageServer::start(address, "secret", "[]"));
}

TEST_CASE("An address is a host and a port", "[phones]") {
    CHECK(phones::readAddress("127.0.0.1:8340")->port == 8340);
    CHECK(phones::readAddress("localhost:0")->host == QHostAddress::LocalHost);
    CHECK(phones::pageUrl(*phones::readAddress("[::1]:81"), "s", "script").toStdString() == "http://[::1]:81/s/script");
    for (const char* const wrong : {"", "8340", "127.0.0.1", "127.0.0.1:65536", "127.0.0.1:-1", "tablet:80"})
        CHECK_FALSE(phones::readAddress(wrong));
    CHECK(phones::newSecret().size() == 22);
    CHECK(phones::newSecret() != phones::newSecret());
}

TEST_CASE("Phones are never sent a modern name or a private note", "[phones]") {
    herald::Bulletins bulletins;
    const auto check = [&](const Match& match) {
        const QByteArray state =
            phones::pageState(match, bulletins.latest(match), match.now().at, plain, herald::Introductions::Full);
        CHECK(QJsonDocument::fromJson(state).isObject());
        CHECK(state.contains("Heronmere"));
        CHECK_FALSE(state.contains("Secret"));
    };
    CHECK(record::replay(contentOf("herald/harvest.layon"), check));
}

}  // namespace layon::test
