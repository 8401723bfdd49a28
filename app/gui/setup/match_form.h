#pragma once

#include <QStringList>
#include <QVariantMap>

#include "app/gui/setup/setup_draft.h"

namespace layon::gui {

// The event on record, and its first two teams for sides that have no name yet.
Setup atOccasion(Setup setup, const Occasion& occasion);

// The steps Match and Safety: what is played, where, and by which options.
class MatchForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SetupController owns it.")
    Q_PROPERTY(QString game READ game NOTIFY gameChanged)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QVariantMap options READ options NOTIFY changed)
    Q_PROPERTY(QString eventId READ eventId NOTIFY changed)
    Q_PROPERTY(QString eventName READ eventName NOTIFY changed)
    Q_PROPERTY(bool hasOwnPosition READ hasOwnPosition NOTIFY changed)
    Q_PROPERTY(QVariantList spots READ spots NOTIFY changed)
    Q_PROPERTY(QString style READ style NOTIFY changed)
    Q_PROPERTY(QStringList checked READ checked NOTIFY changed)
    Q_PROPERTY(bool allChecked READ allChecked NOTIFY changed)

public:
    explicit MatchForm(SetupDraft& draft);

    QString game() const;
    QString title() const;
    QVariantMap options() const;
    QString eventId() const;
    QString eventName() const;
    bool hasOwnPosition() const { return !m_draft.setup().position.empty(); }
    QVariantList spots() const;
    QString style() const;
    QStringList checked() const;
    bool allChecked() const { return m_draft.setup().checked.size() == spellings(SafetyCheck{}).size(); }

    Q_INVOKABLE void chooseGame(const QString& name);
    Q_INVOKABLE void chooseEvent(const QString& id);  // Empty for none.
    Q_INVOKABLE void setTitle(const QString& title);
    Q_INVOKABLE void setOption(const QString& name, const QString& value);
    Q_INVOKABLE void chooseStyle(const QString& style);
    Q_INVOKABLE void toggleCheck(const QString& check);

signals:
    void changed();
    void gameChanged();

private:
    SetupDraft& m_draft;
};

}  // namespace layon::gui
