#include "tests/ui/support/harness.h"

#include <QtQuickTest/quicktest.h>
#include <QtTest/qtestcase.h>
#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QKeyEvent>
#include <QQuickItem>
#include <QQuickWindow>

#include "app/gui/shell/launch.h"
#include "app/recorder/recorder.h"
#include "core/record/record.h"
#include "db/matches.h"
#include "tests/ui/support/test_device.h"

namespace layon::test {
namespace {

using gui::App;

Millis millis(double time) { return Millis{static_cast<Millis::rep>(time)}; }

}  // namespace

void Harness::reset() {
    quit();
    m_folder.emplace();
    TestDevice::instance().time() = {};
}

QVariantMap Harness::launch(const QString& file) {
    return gui::launch(App::instance(), pathOf("archive.sqlite"), file).windowProperties();
}

void Harness::quit() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    App::instance().closeArchive();
}

void Harness::pass(double time) {
    TestDevice::instance().time().pass(millis(time));
    emit App::instance().timeJumped();
}

void Harness::changeDate(double by) {
    TestDevice::instance().time().shiftDate(millis(by));
    emit App::instance().timeJumped();
}

void Harness::reboot() { TestDevice::instance().time().reboot(); }

QString Harness::pathOf(const QString& name) const { return m_folder->filePath(name); }

QUrl Harness::urlOf(const QString& name) const { return QUrl::fromLocalFile(pathOf(name)); }

QString Harness::writeFile(const QString& name, const QString& text) const {
    QFile file{pathOf(name)};
    if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0)
        qWarning("%s", qPrintable(file.errorString()));
    return file.fileName();
}

QUrl Harness::testFile(const QString& path) const { return QUrl::fromLocalFile(QDir{LAYON_TESTS}.filePath(path)); }

QString Harness::readFile(const QString& path) const {
    QFile file{testFile(path).toLocalFile()};
    if (!file.open(QIODevice::ReadOnly)) qWarning("%s: %s", qPrintable(path), qPrintable(file.errorString()));
    return QString::fromUtf8(file.readAll());
}

QString Harness::matchId() const {
    const Recorder& recorder = App::instance().recorder();
    return recorder.isOpen() ? QString::fromStdString(recorder.match().setup().id) : QString{};
}

QString Harness::game() const {
    const Recorder& recorder = App::instance().recorder();
    return recorder.isOpen() ? QString::fromStdString(std::string{recorder.match().game().name}) : QString{};
}

QString Harness::prompt() const {
    const Recorder& recorder = App::instance().recorder();
    return recorder.isOpen() ? QString::fromStdString(spell(recorder.match().prompt())) : QString{};
}

QString Harness::savedRecord() const {
    const auto match = db::loadMatch(App::instance().archive(), matchId().toStdString());
    return match ? QString::fromStdString(record::write(*match, record::Audience::Marshal)) : QString{};
}

QString Harness::play(const QString& line) {
    const auto action = record::readAction(line.toStdString());
    if (!action) return QString::fromStdString(explain(action.error()));
    const db::Done done = App::instance().recorder().record({*action});
    return done ? QString{} : done.error().message;
}

void Harness::finishDestroying() const { QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); }

bool Harness::hasFailed() const { return QTest::currentTestFailed(); }

bool Harness::layOut(QObject* window, int patience) const {
    return QQuickTest::qWaitForPolish(qobject_cast<QQuickWindow*>(window), patience);
}

void Harness::type(QObject* window, const QString& text) const {
    for (const char32_t character : text.toUcs4()) {
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event{type, Qt::Key_unknown, Qt::NoModifier, QString::fromUcs4(&character, 1)};
            QCoreApplication::sendEvent(window, &event);
        }
    }
}

bool Harness::saveScreenshot(QObject* window, const QString& name) const {
    const QDir folder{qEnvironmentVariable("LAYON_SCREENSHOTS", LAYON_SCREENSHOTS)};
    return folder.mkpath(".") && qobject_cast<QQuickWindow*>(window)->grabWindow().save(folder.filePath(name + ".png"));
}

}  // namespace layon::test

#include "moc_harness.cpp"
