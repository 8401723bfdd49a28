#include "app/gui/shell/app.h"

#include <QGuiApplication>
#include <QQmlEngine>

#include "app/art/art.h"
#include "app/gui/shell/match_settings.h"
#include "app/gui/shell/screens.h"
#include "app/jobs/job.h"
#include "app/recorder/recorder.h"
#include "db/file_lock.h"

namespace layon::gui {
namespace {

constexpr auto engineProperty = "layonApp";

}  // namespace

App::App(const platform::TimeSource& time, WriteAhead* store)
    : m_time{time}, m_writeAhead{store}, m_jobs{jobs::deviceRunner()} {
    connect(m_door, &ArchiveDoor::warned, this, &App::warned);
    art::loadFonts();
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &App::followState);
}

App::~App() { m_jobs->waitForArchive(); }

void App::serve(QQmlEngine& engine) {
    engine.addImportPath(":/qt/qml");
    engine.setProperty(engineProperty, QVariant::fromValue(this));
    QJSEngine::setObjectOwnership(this, QJSEngine::CppOwnership);
}

App& App::of(const QQmlEngine& engine) { return *engine.property(engineProperty).value<App*>(); }

App* App::create(QQmlEngine* engine, QJSEngine*) { return &of(*engine); }

bool App::openArchive(const QString& path) {
    closeArchive();
    m_archivePath = path;
    auto opened = db::Archive::open(path);
    m_archiveProblem = opened ? QString{} : opened.error().message;
    m_isLockedOut = !opened && opened.error().fault == db::Fault::Locked;
    m_windowLock = std::make_unique<db::FileLock>(path, "window");
    m_isSecondWindow = m_windowLock->isHeldElsewhere();
    if (opened) {
        m_archive = std::move(*opened);
        m_archive->setPatience(std::chrono::seconds{1});  // A tap is not kept waiting for another program.
        m_recorder = std::make_unique<Recorder>(*m_archive, m_time);
        m_door->leadTo(m_archive.get(), m_recorder.get());
        if (m_writeAhead) m_recorder->writeAheadTo(*m_writeAhead);
        connect(m_recorder.get(), &Recorder::matchChanged, this, &App::matchChanged);
        connect(m_recorder.get(), &Recorder::recorded, this, &App::recorded);
        connect(m_recorder.get(), &Recorder::backupFailed, this,
                [this](const QString& cause) { emit warned(tr("No backup was made. %1.").arg(cause)); });
    }
    emit archiveChanged();
    return hasArchive();
}

const Match* App::match() const { return hasArchive() && m_recorder->isOpen() ? &m_recorder->match() : nullptr; }

int App::screenOfMatch() const {
    return match() && !m_door->matchSetting(match()->setup().id, tableSetting).empty() ? Screens::Table
                                                                                       : Screens::Field;
}

void App::setLinkedMatch(Match match) { m_linkedMatch = std::make_unique<Match>(std::move(match)); }

void App::closeArchive() {
    m_jobs->waitForArchive();
    m_windowLock.reset();
    if (!hasArchive()) return;
    m_door->leadTo(nullptr, nullptr);
    m_recorder.reset();
    m_archive.reset();
    emit archiveChanged();
    emit matchChanged();
}

// A tablet may kill an app in the background without a word.
void App::followState(Qt::ApplicationState state) {
    if (state == Qt::ApplicationActive)
        emit timeJumped();
    else if (hasArchive())
        m_recorder->markSeen();
}

}  // namespace layon::gui

#include "moc_app.cpp"
