#include "app/browser/herald_link.h"

#include <array>

#include "app/gui/herald/herald.h"
#include "app/jobs/wire.h"
#include "app/platform/page.h"
#include "app/recorder/recorder.h"
#include "core/record/record.h"

namespace layon::browser {
namespace {

using emscripten::val;
using gui::Herald;

constexpr std::array sharedSettings{"night", "herald-style", "herald-introductions"};

val heraldWindow() { return page::part("heraldWindow"); }

void sendToHerald(const gui::App& app) {
    if (!heraldWindow()["isOpen"].isTrue()) return;
    const Match* match = app.match();
    val state = val::object();
    state.set("record", match ? record::write(*match, record::Audience::Public) : "");
    state.set("now", match ? static_cast<double>(app.recorder().now().count()) : 0.0);
    state.set("tournament", jobs::pack(Herald::of(app).tournament().programme()).toBase64().toStdString());
    for (const char* key : sharedSettings) state.set(key, app.door().setting(key));
    heraldWindow().call<void>("send", state);
}

void showForHerald(gui::App& app, const val& state) {
    bool areSettingsNew = false;
    for (const char* key : sharedSettings) {
        areSettingsNew = areSettingsNew || app.door().setting(key) != state[key].as<std::string>();
        app.door().keep(key, state[key].as<std::string>());
    }
    if (areSettingsNew) emit app.archiveChanged();
    const QByteArray tournament =
        QByteArray::fromBase64(QByteArray::fromStdString(state["tournament"].as<std::string>()));
    Herald::of(app).tournament().mirror(jobs::unpack<gui::HeraldTournament::Programme>(tournament));

    const auto text = state["record"].as<std::string>();
    if (record::Read<Match> match = record::replay(text); match && !text.empty())  // That would be a new match.
        app.recorder().mirror(std::move(*match), Millis{static_cast<Millis::rep>(state["now"].as<double>())});
    else
        app.recorder().close();
}

}  // namespace

void leadHeraldWindow(gui::App& app) {
    Herald& herald = Herald::of(app);
    const auto send = [&app] { sendToHerald(app); };
    // Queued, so that the marshal's own screen comes first, and a setting has been kept by then.
    QObject::connect(&herald, &Herald::bulletinChanged, &herald, send, Qt::QueuedConnection);
    QObject::connect(&herald.tournament(), &gui::HeraldTournament::changed, &herald, send, Qt::QueuedConnection);
    QObject::connect(app.browser(), &gui::Browser::screenChanged, &herald, send, Qt::QueuedConnection);
    QObject::connect(&herald, &Herald::windowOpenChanged, &herald,
                     [&herald] { heraldWindow().call<void>("want", herald.isWindowOpen()); });
    heraldWindow().call<void>("lead", page::handler([&herald, send](const val& isOpen) {
                                  herald.setProperty("windowOpen", isOpen.isTrue());
                                  send();
                              }));
}

void followMarshalsWindow(gui::App& app) {
    QObject::connect(app.browser(), &gui::Browser::closeWanted, [] { val::global("window").call<void>("close"); });
    heraldWindow().call<void>("follow", page::handler([&app](const val& state) { showForHerald(app, state); }));
}

}  // namespace layon::browser
