#include "app/platform/device.h"

#include <QtCore/qtestsupport_core.h>
#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QProcess>

#include "tests/support/test_archive.h"

using namespace layon;
using namespace layon::test;

namespace {

constexpr int longEnoughMs = 60'000;

// A session bus of the test's own, with a desktop that grants whatever is asked of the services it offers.
class Desktop : public QDBusVirtualObject {
public:
    explicit Desktop(const Workplace& place) {
        writeBytes(place.path("bus.conf"),
                   "<busconfig><listen>unix:path=" + place.path("bus").toStdString() + R"(</listen>
            <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
            </busconfig>)");
        m_daemon.start("dbus-daemon", {"--print-address", "--config-file", place.path("bus.conf")});
        REQUIRE(m_daemon.waitForReadyRead(longEnoughMs));
        const QByteArray address = m_daemon.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        QDBusConnection::connectToBus(QString::fromUtf8(address), "desktop");
        bus().registerVirtualObject("/org", this, QDBusConnection::SubPath);
    }

    ~Desktop() override {
        QDBusConnection::disconnectFromBus("desktop");
        m_daemon.kill();
        m_daemon.waitForFinished(longEnoughMs);
    }

    static QDBusConnection bus() { return QDBusConnection{"desktop"}; }

    QString introspect(const QString&) const override { return {}; }

    bool handleMessage(const QDBusMessage& message, const QDBusConnection& connection) override {
        QMetaObject::invokeMethod(this, [this, message] { request = message; }, Qt::QueuedConnection);
        return connection.send(message.createReply());
    }

    QDBusMessage request;

private:
    QProcess m_daemon;
};

}  // namespace

// One case with one bus, since libdbus reads the session's address only once.
TEST_CASE("The screen is kept awake by whichever service the desktop has, or the user is told") {
    const Workplace place;
    Desktop desktop{place};
    bool isUnavailable = false;
    std::optional<platform::WakeLock> lock{[&] { isUnavailable = true; }};
    CHECK(QTest::qWaitFor([&] { return isUnavailable; }, longEnoughMs));

    for (const auto& [service, signature] :
         {std::pair{"org.freedesktop.portal.Desktop", "sua{sv}"}, std::pair{"org.freedesktop.ScreenSaver", "ss"}}) {
        isUnavailable = false;
        desktop.request = {};
        REQUIRE(Desktop::bus().registerService(service));
        lock.emplace([&] { isUnavailable = true; });
        REQUIRE(QTest::qWaitFor([&] { return desktop.request.member() == "Inhibit"; }, longEnoughMs));
        CHECK(desktop.request.signature().toStdString() == signature);

        const auto isHeld = [&] {
            return Desktop::bus().interface()->isServiceRegistered(desktop.request.service()).value();
        };
        CHECK(isHeld());
        lock.reset();
        CHECK(QTest::qWaitFor([&] { return !isHeld(); }, longEnoughMs));
        CHECK_FALSE(isUnavailable);
    }
}
