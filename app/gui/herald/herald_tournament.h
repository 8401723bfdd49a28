#pragma once

#include <optional>

#include "app/gui/shell/app.h"
#include "core/tournament/programme.h"

namespace layon::gui {

// The tournament that the herald's displays and the phones share.
class HeraldTournament : public QObject {
    Q_OBJECT

public:
    using Programme = std::optional<tournament::Programme>;

    HeraldTournament(App& app, QObject* parent);

    // It is made when first asked for, so a tap pays nothing while nobody is looking.
    const Programme& programme();

    // Makes it the device's current tournament.
    void follow(const std::string& id);

    // For a browser's second window, which has no archive of its own.
    void mirror(Programme programme);

signals:
    void changed();

private:
    void forget();

    App& m_app;
    Programme m_programme;
    bool m_isMade = false;
    bool m_isMirror = false;
};

}  // namespace layon::gui
