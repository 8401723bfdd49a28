#include "tests/ui/support/harness.h"

#include <QtQuickTest/quicktest.h>
#include <QtTest/qtestcase.h>
#include <QAbstractItemModelTester>
#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QKeyEvent>
#include <QProcess>
#include <QQuickItem>
#include <QQuickWindow>

#include "app/gui/shell/launch.h"
#include "app/recorder/recorder.h"
#include "core/record/record.h"
#include "db/matches.h"
#include "tests/ui/support/test_device.h"

namespace layon::test {
namespace {

gui::App& app() { return TestDevice::instance().app(); }

Millis millis(double time) { return Millis{static_cast<Millis::rep>(time)}; }

}  // namespace

void Harness::reset() {
    quit();
    m_folder.emplace();
    TestDevice::instance().time() = {};
}

QVariantMap Harness::launch(const QString& file) {
    return gui::launch(app(), pathOf("archive.sqlite"), file).windowProperties();
}

void Harness::quit() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    app().closeArchive();
}

void Harness::pass(double time) {
    TestDevice::instance().time().pass(millis(time));
    emit app().timeJumped();
}

void Harness::changeDate(double by) {
    TestDevice::instance().time().shiftDate(millis(by));
    emit app().timeJumped();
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

QString Harness::textOfPdf(const QString& name) const {
    QProcess poppler;
    poppler.start("pdftotext", {"-raw", "-enc", "UTF-8", pathOf(name), "-"});
    poppler.waitForFinished();
    return QString::fromUtf8(poppler.readAllStandardOutput()).simplified();
}

QString Harness::matchId() const {
    const Recorder& recorder = app().recorder();
    return recorder.isOpen() ? QString::fromStdString(recorder.match().setup().id) : QString{};
}

QString Harness::game() const {
    const Recorder& recorder = app().recorder();
    return recorder.isOpen() ? QString::fromStdString(std::string{recorder.match().game().name}) : QString{};
}

QString Harness::prompt() const {
    const Recorder& recorder = app().recorder();
    return recorder.isOpen() ? QString::fromStdString(spell(recorder.match().prompt())) : QString{};
}

QString Harness::savedRecord() const {
    const auto match = db::loadMatch(app().door().read(), matchId().toStdString());
    return match ? QString::fromStdString(record::write(*match, record::Audience::Marshal)) : QString{};
}

QString Harness::play(const QString& line) {
    const auto action = record::readAction(line.toStdString());
    if (!action) return QString::fromStdString(explain(action.error()));
    const db::Done done = app().recorder().record({*action});
    return done ? QString{} : done.error().message;
}

int Harness::watchModels(QObject* window) const {
    // A list's rows are not the QObject children of any item, so the search follows the items too.
    QList<QObject*> holders{qobject_cast<QQuickWindow*>(window)->contentItem()};
    QSet<QObject*> seen;
    int count = 0;
    while (!holders.isEmpty()) {
        QObject* holder = holders.takeLast();
        if (seen.contains(holder)) continue;
        seen << holder;
        holders << holder->children();
        if (const auto* item = qobject_cast<QQuickItem*>(holder))
            for (QQuickItem* child : item->childItems()) holders << child;

        auto* model = qobject_cast<QAbstractItemModel*>(holder);
        if (!model) continue;
        ++count;
        if (!model->findChild<QAbstractItemModelTester*>({}, Qt::FindDirectChildrenOnly))
            new QAbstractItemModelTester{model, QAbstractItemModelTester::FailureReportingMode::Fatal, model};
    }
    return count;
}

void Harness::finishDestroying() const { QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); }

bool Harness::hasFailed() const { return QTest::currentTestFailed(); }

bool Harness::layOut(QObject* window, int patience) const {
    return QQuickTest::qWaitForPolish(qobject_cast<QQuickWindow*>(window), patience);
}

void Harness::repeatKey(QObject* window, int key) const {
    for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
        QKeyEvent event{type, key, Qt::NoModifier, {}, true};
        QCoreApplication::sendEvent(window, &event);
    }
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
