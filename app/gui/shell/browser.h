#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QColor>
#include <QObject>
#include <QUrl>
#include <QVariantMap>

namespace layon::gui {

// What the screens know of the browser that they run in, and what they ask of it. app/browser joins this to the page.
// In the installed app nothing does, and `present` stays false.
class Browser : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(bool present MEMBER isPresent NOTIFY changed)
    // Another tab has the archive, and this one only shows a link.
    Q_PROPERTY(bool guest MEMBER isGuest NOTIFY changed)
    // The browser has not promised to keep the archive.
    Q_PROPERTY(bool mayEraseStorage MEMBER mayEraseStorage NOTIFY changed)
    Q_PROPERTY(bool worksOffline MEMBER worksOffline NOTIFY changed)
    Q_PROPERTY(bool hasUpdate MEMBER hasUpdate NOTIFY changed)
    Q_PROPERTY(bool canShareFiles MEMBER canShareFiles NOTIFY changed)
    Q_PROPERTY(int keyboardHeight MEMBER keyboardHeight NOTIFY changed)

    // For the page round the app.
    Q_PROPERTY(QString shows MEMBER shows NOTIFY screenChanged)
    Q_PROPERTY(QColor ground MEMBER ground NOTIFY screenChanged)

public:
    using QObject::QObject;

    bool isPresent = false;
    bool isGuest = false;
    bool mayEraseStorage = false;
    bool worksOffline = false;
    bool hasUpdate = false;
    bool canShareFiles = false;
    int keyboardHeight = 0;
    QString shows;
    QColor ground;

signals:
    void changed();
    void screenChanged();

    // Asked of the browser.
    void closeWanted();
    void updateWanted();
    void soundWanted(const QString& name);
    void fileWanted();
    void pasteWanted();
    void downloadWanted();                  // Of what has been saved here. A job's files are downloaded as it ends.
    void shareWanted(const QString& name);  // Of a file that has just been downloaded.
    void linkWanted(const QString& fragment);

    // Its answers.
    void filePicked(const QUrl& file);
    void pasted(const QString& text);  // Empty if there is none, or it may not be read.
    void linkCopied(bool isCopied);    // Where there is no share sheet.

    // A link has been followed while the app was open.
    void screenWanted(int screen, const QVariantMap& properties);
};

}  // namespace layon::gui
