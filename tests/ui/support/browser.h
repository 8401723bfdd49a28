#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QJsonObject>
#include <QObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QVariant>

namespace layon::test {

// A headless Chromium of a phone's size, driven through chromedriver. It can reach nothing but loopback.
class Browser : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;
    ~Browser() override;

    Q_INVOKABLE void open(const QString& url);

    // The value of a JavaScript expression in the page.
    Q_INVOKABLE QVariant evaluate(const QString& expression);

    // A command of the DevTools protocol, such as one that sets the size of the screen or touches it.
    Q_INVOKABLE QVariant send(const QString& command, const QVariantMap& parameters);
    // Beside the app's own screenshots.
    Q_INVOKABLE void saveScreenshot(const QString& name);

private:
    void start();
    QJsonValue ask(const QByteArray& verb, const QString& path, const QJsonObject& body = {}) const;

    QTemporaryDir m_profile;
    QProcess m_driver;
    QString m_port;
    QString m_session;
};

}  // namespace layon::test
