#include "app/browser/page_link.h"

#include <QGuiApplication>
#include <QInputMethod>

#include "app/browser/stored_records.h"
#include "app/gui/herald/herald.h"
#include "app/gui/shell/wakefulness.h"
#include "app/platform/page.h"
#include "app/recorder/link.h"
#include "app/recorder/recorder.h"
#include "core/herald/call.h"

namespace layon::browser {
namespace {

using emscripten::val;
using gui::App;
using gui::Browser;

void listen(const char* news, page::Handler handle) {
    page::part("news").call<void>("listen", std::string{news}, page::handler(std::move(handle)));
}

}  // namespace

PageLink::PageLink(App& app, PageWindow& window) : m_app{app}, m_browser{*app.browser()}, m_window{window} {
    m_browser.isPresent = true;
    readStanding();
    passOnRequests();
    listenToPage();

    new gui::Wakefulness{app, [this] { QMetaObject::invokeMethod(m_window.window(), "warnOfSleep"); }};
    connect(&m_browser, &Browser::screenChanged, this, &PageLink::report);
    connect(&gui::Herald::of(app), &gui::Herald::bulletinChanged, this, &PageLink::report);
    connect(&app, &App::archiveChanged, this, [this] {
        if (m_app.hasArchive()) connect(&m_app.recorder(), &Recorder::savingChanged, this, &PageLink::report);
    });
    connect(qGuiApp, &QGuiApplication::focusObjectChanged, this, [] {
        page::part("keyboard").call<void>("want", QInputMethod::queryFocusObject(Qt::ImEnabled, {}).toBool());
    });
}

void PageLink::report() const {
    const Match* match = m_app.match();
    val state = val::object();
    state.set("shows", m_browser.shows.toStdString());
    state.set("ground", m_browser.ground.name().toStdString());
    state.set("matchId", match ? match->setup().id : "");
    state.set("saved", match ? m_app.recorder().savedActions() : 0);
    state.set("isUnsaved", m_app.hasArchive() && m_app.recorder().backlog().isOpen());
    state.set("call", match ? herald::written(herald::currentCall(*match, gui::Herald::of(m_app).voice()).brief) : "");
    page::part("screen").call<void>("report", state);
}

void PageLink::passOnRequests() {
    const auto files = [] { return page::part("files"); };
    connect(&m_browser, &Browser::updateWanted, this, [] { page::part("updates").call<void>("take"); });
    connect(&m_browser, &Browser::soundWanted, this,
            [](const QString& name) { page::part("sounds").call<void>("play", name.toStdString()); });
    connect(&m_browser, &Browser::fileWanted, this, [=] { files().call<void>("pick"); });
    connect(&m_browser, &Browser::downloadWanted, this, [=] { files().call<void>("download"); });
    connect(&m_browser, &Browser::shareWanted, this,
            [=](const QString& name) { files().call<void>("share", name.toStdString()); });
    connect(&m_browser, &Browser::pasteWanted, this, [=, this] {
        page::await(files().call<val>("paste"), [this](const val& text) { emit m_browser.pasted(page::text(text)); });
    });
    connect(&m_browser, &Browser::linkWanted, this, [=, this](const QString& fragment) {
        page::await(files().call<val>("shareLink", fragment.toStdString()), [this](const val& isCopied) {
            if (!isCopied.isNull()) emit m_browser.linkCopied(isCopied.isTrue());
        });
    });
}

void PageLink::listenToPage() {
    listen("standing", [this](const val&) { readStanding(); });
    listen("picked", [this](const val& path) { emit m_browser.filePicked(QUrl::fromLocalFile(page::text(path))); });
    listen("link", [this](const val& fragment) { follow(page::text(fragment)); });
    listen("graphicsLost", [this](const val&) { m_window.reopen(); });
    listen("visible", [this](const val& isVisible) {
        m_app.followState(isVisible.isTrue() ? Qt::ApplicationActive : Qt::ApplicationHidden);
    });
    listen("find", [this](val query) { query.set("found", m_window.find(page::text(query["name"]))); });
    listen("back", [this](const val&) {
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent key{type, Qt::Key_Back, Qt::NoModifier};
            QCoreApplication::sendEvent(m_window.window(), &key);
        }
    });
    listen("notUpdated", [this](const val&) {
        emit m_app.warned(tr("Something is not saved yet, and an update would lose it. Try again once it is."));
    });
    listen("notStored", [this](const val& fault) {
        if (m_app.hasArchive() && m_app.recorder().saveFailure()) return;  // The banner has said so.
        emit m_app.warned(tr("The last change is not saved, and will be lost if Lay On closes before it is. %1.")
                              .arg(StoredRecords::failureFor(fault).message));
    });
}

void PageLink::readStanding() {
    const val standing = page::part("standing");
    m_browser.isGuest = standing["isGuest"].isTrue();
    m_browser.mayEraseStorage = standing["mayEraseStorage"].isTrue();
    m_browser.worksOffline = standing["worksOffline"].isTrue();
    m_browser.hasUpdate = standing["hasUpdate"].isTrue();
    m_browser.canShareFiles = standing["canShareFiles"].isTrue();
    m_browser.keyboardHeight = standing["keyboardHeight"].as<int>();
    emit m_browser.changed();
}

void PageLink::follow(const QString& link) {
    if (!isLink(link) || !m_app.hasArchive()) return;
    const gui::Launch linked = gui::followLink(m_app, link);
    if (linked.failed)
        emit m_app.warned(linked.notice);
    else
        emit m_browser.screenWanted(linked.screen, linked.properties);
}

}  // namespace layon::browser

#include "moc_page_link.cpp"
