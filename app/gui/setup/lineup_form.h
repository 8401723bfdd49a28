#pragma once

#include <QVariantMap>
#include <optional>

#include "app/gui/faces/looks.h"
#include "app/gui/setup/setup_draft.h"
#include "core/match/member.h"

namespace layon::gui {

// A piece's place, or an office such as the leader's.
struct LineupPlace {
    Q_GADGET
    QML_VALUE_TYPE(lineupPlace)
    Q_PROPERTY(QString key MEMBER key CONSTANT)  // The piece's home, or a word.
    Q_PROPERTY(layon::gui::PieceLook piece MEMBER piece CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString fighter MEMBER fighter CONSTANT)
    Q_PROPERTY(bool absent MEMBER absent CONSTANT)
    Q_PROPERTY(bool onDark MEMBER onDark CONSTANT)

public:
    QString key;
    PieceLook piece;
    QString label;
    QString fighter;
    bool absent = false;
    bool onDark = false;
};

// The step Line-up. One place of one team is marked.
class LineupForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SetupController owns it.")
    Q_PROPERTY(bool showsWhite READ showsWhite NOTIFY changed)
    Q_PROPERTY(QVariantList offices READ offices NOTIFY changed)
    Q_PROPERTY(QVariantList places READ places NOTIFY changed)  // From the front rank to the back.
    Q_PROPERTY(QVariantMap placed READ placed NOTIFY changed)   // For PersonPicker.
    Q_PROPERTY(layon::gui::LineupPlace marked READ marked NOTIFY markChanged)
    // Someone who was picked for a second piece, and the first.
    Q_PROPERTY(layon::gui::LineupPlace clash READ clash NOTIFY clashed)

public:
    enum Settlement { Move, Swap, PlayBoth };
    Q_ENUM(Settlement)

    explicit LineupForm(SetupDraft& draft);

    bool showsWhite() const { return m_team == Team::White; }
    QVariantList offices() const;
    QVariantList places() const;
    QVariantMap placed() const;
    LineupPlace marked() const;
    LineupPlace clash() const;

    Q_INVOKABLE void showTeam(bool white);
    Q_INVOKABLE void mark(const QString& key);

    // These three act on the marked place. After a name or an absence, the mark moves on to the next open place.
    Q_INVOKABLE void assign(const QString& name);
    Q_INVOKABLE void unassign();
    Q_INVOKABLE void toggleAbsent();

    Q_INVOKABLE void settleClash(Settlement how);

    // These act on both teams. The first tells whether it found anyone.
    Q_INVOKABLE bool fillFromRoster();
    Q_INVOKABLE void leaveOutUnnamed();
    Q_INVOKABLE void doubleUp();
    Q_INVOKABLE int unplacedFighters() const;
    Q_INVOKABLE QString passedOver() const;  // By Fill from roster.
    Q_INVOKABLE void clear();

    // A Choice, whose key is its id, for each of the latest matches.
    Q_INVOKABLE QVariantList earlierMatches() const;
    Q_INVOKABLE void copyFrom(const QString& matchId);

signals:
    void changed();
    void markChanged();
    void clashed();

private:
    void seat(Setup setup, const QString& name);
    std::vector<Member> readyMembers() const;
    std::vector<Piece> pieces() const;
    const Piece* markedPiece() const;
    LineupPlace placeOf(const Piece& piece) const;
    void markNextOpen();
    void followDraft();

    SetupDraft& m_draft;
    Team m_team = Team::White;
    QString m_mark;
    std::optional<Home> m_clash;
};

}  // namespace layon::gui
