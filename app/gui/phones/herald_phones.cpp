#include "app/gui/phones/herald_phones.h"

#include <QBuffer>
#include <QJSEngine>

#include "app/gui/herald/herald.h"
#include "app/gui/shell/match_for_job.h"
#include "app/phones/page_state.h"
#include "app/phones/qr_code.h"
#include "app/phones/tournament_state.h"
#include "app/recorder/recorder.h"
#include "app/reports/sharing.h"
#include "app/translation/qstring.h"

namespace layon::gui {
namespace {

// Long enough for the marshal's own screen to be drawn first.
constexpr std::chrono::milliseconds publishDelay{40};

// Every network and any port, unless LAYON_HERALD_ADDRESS narrows it.
std::optional<phones::Address> usualAddress() {
    return phones::readAddress(qEnvironmentVariable("LAYON_HERALD_ADDRESS", ":0"));
}

db::Attempt<std::string> makeReplay(const jobs::Workplace& place, const std::string& text) {
    return inJob(text).map([&](const Match& match) {
        return reports::replayOf(match, review::chancesOf(match, place.isStopped)).toStdString();
    });
}

}  // namespace

HeraldPhones::HeraldPhones(Herald& herald, std::optional<phones::Address> ordered)
    : QObject{&herald}, m_app{herald.app()}, m_herald{herald}, m_ordered{std::move(ordered)} {
    QJSEngine::setObjectOwnership(this, QJSEngine::CppOwnership);
    m_worker.attachTo(m_app);
    m_publisher.setSingleShot(true);
    m_publisher.setInterval(publishDelay);
    connect(&m_publisher, &QTimer::timeout, this, &HeraldPhones::publish);
    const auto publishSoon = [this] {
        if (isOn() && !m_publisher.isActive()) m_publisher.start();
    };
    connect(&herald, &Herald::bulletinChanged, this, publishSoon);
    connect(&herald.tournament(), &HeraldTournament::changed, this, publishSoon);
    // A tablet may close a sleeping app's sockets.
    connect(&m_app, &App::timeJumped, this, [this] {
        if (!isOn()) return;
        if (m_server->isListening())
            publish();
        else
            start();
    });
    connect(&m_app, &App::archiveChanged, this, &HeraldPhones::load);
    load();
}

HeraldPhones* HeraldPhones::create(QQmlEngine* engine, QJSEngine*) {
    return App::of(*engine).findChild<HeraldPhones*>();
}

void HeraldPhones::load() {
    m_server.reset();
    m_problem.clear();
    m_secret = qstring(m_app.door().setting("herald-secret"));
    if (m_ordered || m_app.door().setting("herald-phones") == "on") start();
    emit changed();
}

tl::expected<QString, QString> HeraldPhones::firstUrl() const {
    if (!isOn()) return tl::unexpected{m_problem};
    return scriptUrls().value(0,
                              phones::pageUrl({QHostAddress::LocalHost, m_server->address().port}, m_secret, "script"));
}

void HeraldPhones::switchOn(bool on) {
    if (on && isOn()) return;
    m_server.reset();
    m_problem.clear();
    if (on) start();
    m_app.door().keep("herald-phones", isOn() ? "on" : "");
    emit changed();
}

void HeraldPhones::changeLink() {
    m_secret.clear();
    start();
}

void HeraldPhones::lookForNetworks() {
    const QList<QHostAddress> hosts = isOn() ? phones::reachableAt(m_server->address().host) : QList<QHostAddress>{};
    if (std::exchange(m_hosts, hosts) != hosts) emit changed();
}

QString HeraldPhones::qrCodeOf(const QString& url) {
    if (url.isEmpty()) return {};
    QBuffer png;
    phones::qrCode(url).save(&png, "PNG");
    return "data:image/png;base64," + QString::fromLatin1(png.data().toBase64());
}

void HeraldPhones::start() {
    m_server.reset();
    const std::optional<phones::Address> address = m_ordered ? m_ordered : usualAddress();
    if (!address) {
        m_problem = tr("LAYON_HERALD_ADDRESS must be an address and a port, such as 192.168.1.20:8340.");
        emit changed();
        return;
    }
    if (m_secret.isEmpty()) m_secret = phones::newSecret();
    m_app.door().keep("herald-secret", m_secret.toStdString());

    // Where any port will do, the last one is best: it is the one that phones are still trying.
    const quint16 port = address->port != 0 ? address->port : qstring(m_app.door().setting("herald-port")).toUShort();
    auto started = phones::PageServer::start({address->host, port}, m_secret, state());
    if (!started && port != address->port) started = phones::PageServer::start(*address, m_secret, state());
    m_problem = started ? QString{} : started.error();
    if (started) {
        m_server = std::move(*started);
        m_app.door().keep("herald-port", std::to_string(m_server->address().port));
        m_replayed = {};
        offerReplay();
    }
    lookForNetworks();
    emit changed();
}

void HeraldPhones::publish() {
    if (!isOn()) return;
    m_server->publish(state());
    offerReplay();
}

// It is still offered when the marshal has left the field, until there is play again.
void HeraldPhones::offerReplay() {
    const Match* const match = m_app.match();
    if (!match) return;
    const auto wanted =
        match->prompt() == Prompt::Over ? std::pair{match->setup().id, match->steps().size()} : decltype(m_replayed){};
    if (std::exchange(m_replayed, wanted) == wanted) return;

    m_replaying.abandon();
    m_server->offerReplay({});
    if (match->prompt() != Prompt::Over) return;
    m_replaying.run<makeReplay>(jobs::Access::None, {forJob(*match)}, [this](const db::Attempt<std::string>& page) {
        if (page && isOn()) m_server->offerReplay(*page);
    });
}

QByteArray HeraldPhones::state() const {
    const Match* const match = m_app.match();
    const HeraldTournament::Programme& programme = m_herald.tournament().programme();
    const QJsonValue tournament = programme ? phones::tournamentState(*programme) : QJsonValue{};
    if (!match) return phones::idlePageState(tournament);
    return phones::pageState(*match, m_herald.bulletin(), m_app.recorder().now(), m_herald.voice(),
                             m_herald.introductions(), tournament);
}

QStringList HeraldPhones::urlsOf(const QString& view) const {
    QStringList urls;
    if (isOn())
        for (const QHostAddress& host : m_hosts)
            urls << phones::pageUrl({host, m_server->address().port}, m_secret, view);
    return urls;
}

}  // namespace layon::gui

#include "moc_herald_phones.cpp"
