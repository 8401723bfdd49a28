#include "tests/ui/support/browser.h"

#include <QDir>
#include <QEventLoop>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace layon::test {
namespace {

constexpr int patience = 180'000;

QJsonObject chromiumOptions(const QString& profile) {
    QJsonArray arguments{"--headless",
                         "--disable-gpu",
                         "--disable-quic",
                         "--no-first-run",
                         "--disable-background-networking",
                         "--disable-component-update",
                         "--disable-sync",
                         "--disable-dev-shm-usage",
                         "--no-proxy-server",
                         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                         "--user-data-dir=" + profile};
#ifdef Q_OS_UNIX
    if (geteuid() == 0) arguments << "--no-sandbox";  // It does not start as root otherwise.
#endif
    const QJsonObject phone{{"width", 360}, {"height", 640}, {"pixelRatio", 1}};
    return {{"binary", QStandardPaths::findExecutable("chromium")},
            {"args", arguments},
            {"mobileEmulation", QJsonObject{{"deviceMetrics", phone}}}};
}

}  // namespace

Browser::~Browser() {
    if (!m_session.isEmpty()) ask("DELETE", m_session);
    m_driver.terminate();
    m_driver.waitForFinished(patience);
}

void Browser::open(const QString& url) {
    if (m_session.isEmpty()) start();
    ask("POST", m_session + "/url", {{"url", url}});
}

QVariant Browser::evaluate(const QString& expression) {
    return ask("POST", m_session + "/execute/sync", {{"script", "return " + expression}, {"args", QJsonArray{}}})
        .toVariant();
}

QVariant Browser::send(const QString& command, const QVariantMap& parameters) {
    if (m_session.isEmpty()) start();
    return ask("POST", m_session + "/goog/cdp/execute",
               {{"cmd", command}, {"params", QJsonObject::fromVariantMap(parameters)}})
        .toVariant();
}

void Browser::saveScreenshot(const QString& name) {
    const QDir folder{qEnvironmentVariable("LAYON_SCREENSHOTS", LAYON_SCREENSHOTS)};
    const QByteArray png = QByteArray::fromBase64(ask("GET", m_session + "/screenshot").toString().toLatin1());
    if (!folder.mkpath(".") || !QImage::fromData(png).save(folder.filePath(name + ".png")))
        qWarning("The browser's screenshot was not saved");
}

void Browser::start() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* const folder : {"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        environment.insert(folder, m_profile.path());
    m_driver.setProcessEnvironment(environment);
    m_driver.start("chromedriver", {"--port=0"});
    const QRegularExpression started{"started successfully on port ([0-9]+)\\."};
    QString said;
    while (m_port.isEmpty() && m_driver.waitForReadyRead(patience)) {
        said += m_driver.readAll();
        m_port = started.match(said).captured(1);
    }
    if (m_port.isEmpty()) return qWarning("chromedriver did not start: %s", qPrintable(m_driver.errorString()));

    const QJsonObject wanted{{"goog:chromeOptions", chromiumOptions(m_profile.filePath("profile"))}};
    const QJsonValue session = ask("POST", "/session", {{"capabilities", QJsonObject{{"alwaysMatch", wanted}}}});
    m_session = "/session/" + session["sessionId"].toString();
}

// The app under test goes on running while this waits.
QJsonValue Browser::ask(const QByteArray& verb, const QString& path, const QJsonObject& body) const {
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    network.setTransferTimeout(patience);
    QNetworkRequest request{QUrl{"http://127.0.0.1:" + m_port + path}};
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    QNetworkReply* const reply =
        network.sendCustomRequest(request, verb, body.isEmpty() ? QByteArray{} : QJsonDocument{body}.toJson());
    QEventLoop loop;
    connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();

    const QByteArray answer = reply->readAll();
    if (reply->error() != QNetworkReply::NoError)
        qWarning("%s: %s", qPrintable(reply->errorString()), answer.left(400).constData());
    return QJsonDocument::fromJson(answer).object().value("value");
}

}  // namespace layon::test

#include "moc_browser.cpp"
