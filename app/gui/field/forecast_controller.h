#pragma once

#include "app/gui/faces/row_list.h"
#include "app/gui/field/field_controller.h"
#include "app/gui/field/time_controller.h"
#include "app/gui/shell/job_slot.h"
#include "core/engine/forecast.h"

namespace layon::gui {

// When the live match is likely to end, and what would end it sooner. It works once a turn, and only while the match
// has a time to finish by or someone is looking.
class ForecastController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(layon::gui::FieldController* field MEMBER m_field REQUIRED)
    Q_PROPERTY(layon::gui::TimeController* time MEMBER m_time REQUIRED)
    Q_PROPERTY(bool watched MEMBER m_isWatched NOTIFY watchedChanged)  // Its shortcuts are showing.
    Q_PROPERTY(QString range MEMBER m_range NOTIFY changed)            // "14:50–15:35". Empty until it is known.
    Q_PROPERTY(bool overruns MEMBER m_overruns NOTIFY changed)
    Q_PROPERTY(layon::gui::RowList* shortcuts MEMBER m_rows CONSTANT)  // Of Choice.

public:
    ~ForecastController() override { m_job.abandon(); }

    // Ends in taken(), if it was saved.
    Q_INVOKABLE void take(int shortcut);

signals:
    void watchedChanged();
    void changed();
    void taken();

private:
    void componentComplete() override;
    void consider();
    void show();
    void listShortcuts();

    FieldController* m_field = nullptr;
    TimeController* m_time = nullptr;
    bool m_isWatched = false;

    // What the latest job was about.
    struct Asked {
        std::string matchId;
        int turn = 0;
        std::shared_ptr<const Options> options;
        bool isFinalCombat = false;
        bool withShortcuts = false;

        friend bool operator==(const Asked&, const Asked&) = default;
    } m_asked;
    Actions m_shortcuts;
    std::vector<engine::Forecast> m_forecasts;  // As things are, then after each shortcut.

    QString m_range;
    bool m_overruns = false;
    RowList* m_rows = new RowList{this};
    JobSlot m_job{*this};
};

}  // namespace layon::gui
