#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QStringList>
#include <QTimer>
#include <memory>
#include <optional>

#include "app/gui/shell/controller.h"
#include "app/gui/shell/job_slot.h"
#include "app/phones/page_server.h"

class QJSEngine;
class QQmlEngine;

namespace layon::gui {

class Herald;

// Switches the phones' page on and off, and keeps it current. Its link and port are remembered, so that phones find
// it again after a restart.
class HeraldPhones : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool on READ isOn NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    // One for each network that the device is on.
    Q_PROPERTY(QStringList scriptUrls READ scriptUrls NOTIFY changed)
    Q_PROPERTY(QStringList boardUrls READ boardUrls NOTIFY changed)

public:
    // There is one, made before any QML. With the address of --herald, the page is served there, and only there.
    HeraldPhones(Herald& herald, std::optional<phones::Address> ordered);
    static HeraldPhones* create(QQmlEngine* engine, QJSEngine*);

    // The script view's URL, or why the page is not being served.
    tl::expected<QString, QString> firstUrl() const;

    bool isOn() const { return m_server != nullptr; }
    QStringList scriptUrls() const { return urlsOf("script"); }
    QStringList boardUrls() const { return urlsOf("board"); }

    Q_INVOKABLE void switchOn(bool on);

    // Shuts out every phone that has the old link.
    Q_INVOKABLE void changeLink();

    // The device may have joined a network since the URLs were last read.
    Q_INVOKABLE void lookForNetworks();

    // As a data URL, for an Image.
    Q_INVOKABLE static QString qrCodeOf(const QString& url);

signals:
    void changed();

private:
    void load();
    void start();
    void publish();
    void offerReplay();
    QByteArray state() const;
    QStringList urlsOf(const QString& view) const;

    App& m_app;
    Herald& m_herald;
    std::optional<phones::Address> m_ordered;  // By --herald.
    QString m_secret;
    QString m_problem;
    QList<QHostAddress> m_hosts;
    QTimer m_publisher;
    std::unique_ptr<phones::PageServer> m_server;
    std::pair<std::string, std::size_t> m_replayed;  // The id and the length of the match whose replay is offered.
    Controller m_worker;
    JobSlot m_replaying{m_worker};
};

}  // namespace layon::gui
