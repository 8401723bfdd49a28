#pragma once

#include <QPointer>

#include "app/gui/field/field_controller.h"
#include "core/drill/cue.h"

namespace layon::gui {

// In a lesson or a drill: it says what has happened on the field, and lets through only the tap that records it.
class CoachController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(layon::gui::FieldController* field MEMBER m_field REQUIRED)
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(bool finished READ isFinished NOTIFY changed)
    Q_PROPERTY(QString news MEMBER m_news NOTIFY changed)
    Q_PROPERTY(QString tip MEMBER m_tip NOTIFY changed)  // Only in the lesson, as are the next two.
    Q_PROPERTY(QString why MEMBER m_why NOTIFY changed)
    Q_PROPERTY(QString progress MEMBER m_progress NOTIFY changed)
    Q_PROPERTY(QStringList times MEMBER m_times NOTIFY changed)  // Once it has finished.
    Q_PROPERTY(QStringList mistakes MEMBER m_mistakes NOTIFY changed)

public:
    ~CoachController() override;

    bool isActive() const { return m_cue.has_value(); }
    bool isFinished() const { return m_course && !m_cue; }

signals:
    void changed();

private:
    void componentComplete() override;
    void openMatch();
    void follow();
    void noteMistake(const QString& why, const QString& rule);
    void sumUp(const Match& match);

    FieldController* m_field = nullptr;
    QPointer<Recorder> m_gated;
    std::optional<int> m_course;
    std::optional<drill::Cue> m_cue;
    bool m_hasRefused = false;  // So the refusal that the field is about to show has been counted.
    QString m_news;
    QString m_tip;
    QString m_why;
    QString m_progress;
    QStringList m_times;
    QStringList m_mistakes;
};

}  // namespace layon::gui
