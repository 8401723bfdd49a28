#pragma once

#include "app/gui/faces/looks.h"

namespace layon::gui {

// A person, a team, an occasion, a tournament or a match in a list.
struct RosterRow {
    Q_GADGET
    QML_VALUE_TYPE(rosterRow)
    Q_PROPERTY(QString id MEMBER id CONSTANT)  // A team goes by its name.
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary CONSTANT)
    Q_PROPERTY(layon::gui::Livery livery MEMBER livery CONSTANT)
    Q_PROPERTY(bool done MEMBER done CONSTANT)           // A person has a place, or a match is finished.
    Q_PROPERTY(QString heading MEMBER heading CONSTANT)  // Over the first of a section.
    Q_PROPERTY(bool isTournament MEMBER isTournament CONSTANT)

public:
    QString id;
    QString name;
    QString summary;
    Livery livery;
    bool done = false;
    QString heading;
    bool isTournament = false;
};

}  // namespace layon::gui
