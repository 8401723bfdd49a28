#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QTemporaryDir>
#include <QUrl>
#include <QVariantMap>
#include <optional>

namespace layon::test {

// What AppTest.qml cannot do in QML.
class Harness : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    // A fresh folder, with no archive in it yet, and the clock back at 14:05 on 12 September 2026.
    Q_INVOKABLE void reset();

    // Opens the archive as the program does, with or without a FILE, and gives Main.qml's properties.
    Q_INVOKABLE QVariantMap launch(const QString& file);
    Q_INVOKABLE void quit();

    // In milliseconds.
    Q_INVOKABLE void pass(double time);
    Q_INVOKABLE void changeDate(double by);
    Q_INVOKABLE void reboot();

    // Files in the fresh folder, where the archive is "archive.sqlite".
    Q_INVOKABLE QString pathOf(const QString& name) const;
    Q_INVOKABLE QUrl urlOf(const QString& name) const;
    Q_INVOKABLE QString writeFile(const QString& name, const QString& text) const;

    // A relative path starts at tests/.
    Q_INVOKABLE QUrl testFile(const QString& path) const;
    Q_INVOKABLE QString readFile(const QString& path) const;

    // What a reader would find in a PDF in the fresh folder, on one line.
    Q_INVOKABLE QString textOfPdf(const QString& name) const;

    // Of the match on the field. The record is read back from the archive, so it holds only what was saved.
    Q_INVOKABLE QString matchId() const;
    Q_INVOKABLE QString game() const;
    Q_INVOKABLE QString prompt() const;
    Q_INVOKABLE QString savedRecord() const;

    // Records one line as a tap of its own. Gives why it was refused, if it was.
    Q_INVOKABLE QString play(const QString& line);

    // Puts each list model in the window under a QAbstractItemModelTester, for the rest of its life. Gives their
    // number.
    Q_INVOKABLE int watchModels(QObject* window) const;

    // What QML has been told to destroy goes now, before any other event.
    Q_INVOKABLE void finishDestroying() const;

    // A warning fails a test without ending it.
    Q_INVOKABLE bool hasFailed() const;

    // Waits until no item is still to be laid out.
    Q_INVOKABLE bool layOut(QObject* window, int patience) const;

    // As a keyboard sends it while the key is held down.
    Q_INVOKABLE void repeatKey(QObject* window, int key) const;

    Q_INVOKABLE void type(QObject* window, const QString& text) const;

    // Into the folder LAYON_SCREENSHOTS, or else the build's screenshots/.
    Q_INVOKABLE bool saveScreenshot(QObject* window, const QString& name) const;

private:
    std::optional<QTemporaryDir> m_folder;
};

}  // namespace layon::test
