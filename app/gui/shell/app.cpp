#include "app/gui/shell/app.h"

#include <QGuiApplication>
#include <QQmlEngine>

#include "app/art/art.h"
#include "app/gui/shell/art_provider.h"
#include "app/recorder/recorder.h"

namespace layon::gui {
namespace {

App* theApp = nullptr;

}  // namespace

App::App(const platform::TimeSource& time) : m_time{time} {
    theApp = this;
    art::loadFonts();
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &App::followState);
}

App::~App() { theApp = nullptr; }

App& App::instance() { return *theApp; }

App* App::create(QQmlEngine*, QJSEngine*) {
    QJSEngine::setObjectOwnership(theApp, QJSEngine::CppOwnership);
    return theApp;
}

void App::prepare(QQmlEngine& engine) {
    engine.addImportPath(":/qt/qml");
    engine.addImageProvider("art", new ArtProvider);
}

bool App::openArchive(const QString& path) {
    closeArchive();
    m_archivePath = path;
    auto opened = db::Archive::open(path);
    m_archiveProblem = opened ? QString{} : opened.error().message;
    if (opened) {
        m_archive = std::move(*opened);
        m_archive->setPatience(std::chrono::seconds{1});  // A tap is not kept waiting for another program.
        m_recorder = std::make_unique<Recorder>(*m_archive, m_time);
        connect(m_recorder.get(), &Recorder::matchChanged, this, &App::matchChanged);
        connect(m_recorder.get(), &Recorder::recorded, this, &App::recorded);
    }
    emit archiveChanged();
    return hasArchive();
}

void App::closeArchive() {
    if (!hasArchive()) return;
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
