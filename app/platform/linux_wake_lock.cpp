#include "app/platform/device.h"

#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QUuid>

namespace layon::platform {
namespace {

QString reason() { return QCoreApplication::translate("WakeLock", "A match is on the field"); }

QDBusMessage screenSaverCall() {
    QDBusMessage call = QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                                       "org.freedesktop.ScreenSaver", "Inhibit");
    return call << QString{"Lay On"} << reason();
}

QDBusMessage portalCall() {
    constexpr uint suspendAndIdle = 4 | 8;
    QDBusMessage call =
        QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                       "org.freedesktop.portal.Inhibit", "Inhibit");
    return call << QString{} << suspendAndIdle << QVariantMap{{"reason", reason()}};
}

}  // namespace

// Both services let go when their caller leaves the bus. So the request has a connection of its own, and closing
// that ends it, even if the answer is still on its way.
class WakeLock::Request : public QObject {
public:
    explicit Request(std::function<void()> onUnavailable) : m_onUnavailable(std::move(onUnavailable)) {
        ask(screenSaverCall(), [this] { ask(portalCall(), m_onUnavailable); });
    }

    ~Request() override { QDBusConnection::disconnectFromBus(m_name); }

private:
    void ask(const QDBusMessage& call, const std::function<void()>& onError) {
        const QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, m_name);
        if (!bus.isConnected()) {
            if (onError) QMetaObject::invokeMethod(this, onError, Qt::QueuedConnection);
            return;
        }
        auto* answer = new QDBusPendingCallWatcher{bus.asyncCall(call), this};
        connect(answer, &QDBusPendingCallWatcher::finished, this, [answer, onError] {
            if (answer->isError() && onError) onError();
        });
    }

    QString m_name = QUuid::createUuid().toString();
    std::function<void()> m_onUnavailable;
};

WakeLock::WakeLock(std::function<void()> onUnavailable)
    : m_request(std::make_unique<Request>(std::move(onUnavailable))) {}

WakeLock::~WakeLock() = default;

}  // namespace layon::platform
