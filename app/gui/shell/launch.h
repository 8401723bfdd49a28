#pragma once

#include <QString>
#include <QVariantMap>

#include "app/gui/shell/screens.h"

namespace layon::gui {

class App;

// Where the app opens.
struct Launch {
    Screens::Id screen = Screens::None;
    QVariantMap properties;
    QString notice;       // What the marshal should be told.
    bool failed = false;  // It is not where it was asked to be, and the notice says why.

    void tell(const QString& more);

    // For Main.qml.
    QVariantMap windowProperties() const;
};

// Opens the archive, then the match in `file` if there is one, or else the unfinished match.
Launch launch(App& app, const QString& archivePath, const QString& file = {});

// Opens the archive, then the review of the match in a link. If it holds none, this is an ordinary launch.
Launch launchAtLink(App& app, const QString& archivePath, const QString& link);

// The same, in an app that is running. It changes neither the archive nor the field.
Launch followLink(App& app, const QString& link);

}  // namespace layon::gui
