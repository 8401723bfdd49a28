#pragma once

#include <QVariantMap>

#include "app/gui/faces/looks.h"
#include "app/gui/setup/setup_draft.h"
#include "app/gui/shell/job_slot.h"

namespace layon::gui {

// The occasion on record, and its first two teams for sides that have no name yet.
Setup atOccasion(db::Archive& archive, Setup setup, const Occasion& occasion);

// The steps Match and Safety: what is played, where, and by which options.
class MatchForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SetupController owns it.")
    Q_PROPERTY(QString game READ game NOTIFY gameChanged)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QVariantMap options READ options NOTIFY changed)
    // For each way of winning, how long the match is likely to take. Empty until that has been worked out.
    Q_PROPERTY(QVariantMap lengths MEMBER m_lengths NOTIFY lengthsChanged)
    Q_PROPERTY(QString occasionId READ occasionId NOTIFY changed)
    Q_PROPERTY(QString occasionName READ occasionName NOTIFY changed)
    Q_PROPERTY(bool hasOwnPosition READ hasOwnPosition NOTIFY changed)
    Q_PROPERTY(QVariantList spots READ spots NOTIFY changed)
    Q_PROPERTY(QVariantList styles READ styles NOTIFY changed)  // Of Choice.
    Q_PROPERTY(QVariantList checks READ checks NOTIFY changed)  // Of Choice.
    Q_PROPERTY(bool isSafe READ isSafe NOTIFY changed)          // It has a style, and every check is made.

public:
    explicit MatchForm(SetupDraft& draft);
    ~MatchForm() override { m_job.abandon(); }

    QString game() const;
    QString title() const;
    QVariantMap options() const;
    QString occasionId() const;
    QString occasionName() const;
    bool hasOwnPosition() const { return !m_draft.setup().position.empty(); }
    QVariantList spots() const;
    QVariantList styles() const;
    QVariantList checks() const;
    bool isSafe() const;

    Q_INVOKABLE void chooseGame(const QString& name);
    Q_INVOKABLE void chooseOccasion(const QString& id);  // Empty for none.
    Q_INVOKABLE void setTitle(const QString& title);
    Q_INVOKABLE void setOption(const QString& name, const QString& value);
    Q_INVOKABLE void chooseStyle(int style);
    Q_INVOKABLE void toggleCheck(int check);

signals:
    void changed();
    void gameChanged();
    void lengthsChanged();

private:
    void estimateLengths();

    SetupDraft& m_draft;
    std::string m_estimated;  // The set-up that the lengths are of.
    QVariantMap m_lengths;
    JobSlot m_job{m_draft.owner()};
};

}  // namespace layon::gui
