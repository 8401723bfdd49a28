#pragma once

#include <QString>
#include <QVariantMap>

namespace layon::gui {

class App;

// Where the app opens.
struct Launch {
    QString screen;
    QVariantMap properties;
    QString notice;       // What the marshal should be told.
    bool failed = false;  // It is not where it was asked to be, and the notice says why.

    void tell(const QString& more);

    // For Main.qml.
    QVariantMap windowProperties() const;
};

// Opens the archive, then the match in `file` if there is one, or else the unfinished match.
Launch launch(App& app, const QString& archivePath, const QString& file = {});

}  // namespace layon::gui
