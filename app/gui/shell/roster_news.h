#pragma once

#include <QObject>

namespace layon::gui {

// Tells every list that an event, a team or a person has changed in the archive.
class RosterNews : public QObject {
    Q_OBJECT

public:
    static RosterNews& instance();

    // The match on the field is read again too, since it may name them.
    void announceCorrection();

signals:
    void changed();
};

}  // namespace layon::gui
