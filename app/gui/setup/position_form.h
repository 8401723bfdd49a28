#pragma once

#include <QStringList>
#include <QVariantList>
#include <map>
#include <optional>
#include <set>

#include "app/gui/faces/board_model.h"
#include "app/gui/setup/setup_draft.h"
#include "core/catalog/position_rights.h"

namespace layon::gui {

// The board editor. It may pass through positions that the rules refuse, so the draft sees only the finished one.
class PositionForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SetupController owns it.")
    Q_PROPERTY(layon::gui::BoardModel* board MEMBER m_board CONSTANT)
    Q_PROPERTY(QStringList kinds READ kinds NOTIFY opened)
    // What a tap on a square does: "move", "erase", the piece to put there, such as "white-rook", or nothing
    // ("rights").
    Q_PROPERTY(QString tool READ tool WRITE setTool NOTIFY changed)
    Q_PROPERTY(QString turn READ turn WRITE setTurn NOTIFY changed)
    // A {name, label, isOn} for each Rook that could castle, and each pawn that could be taken en passant.
    Q_PROPERTY(QVariantList castlings READ castlings NOTIFY changed)
    Q_PROPERTY(QVariantList doubleSteps READ doubleSteps NOTIFY changed)
    // Why no match can start from it; empty if one can.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    explicit PositionForm(SetupDraft& draft);

    QStringList kinds() const;
    QString tool() const { return m_tool; }
    void setTool(const QString& tool);
    QString turn() const;
    void setTurn(const QString& turn);
    QVariantList castlings() const;
    QVariantList doubleSteps() const;
    QString problem() const;
    Q_INVOKABLE QString kindName(const QString& kind) const;

    Q_INVOKABLE void open();
    Q_INVOKABLE void tap(int square);
    Q_INVOKABLE void toggleCastling(const QString& letter);
    Q_INVOKABLE void toggleDoubleStep(const QString& skipped);
    Q_INVOKABLE void clear();
    Q_INVOKABLE void restoreArray();
    Q_INVOKABLE bool apply();

signals:
    void opened();
    void changed();

private:
    struct Occupant {
        Team team;
        Kind kind;
        std::optional<Home> origin;  // Its home in the draft: its fighter goes where it goes.
    };

    void load(const Setup& setup);
    void move(Square square);
    Board board() const;
    Setup placed() const;
    std::string laterFields() const;
    Setup edited() const;
    void show();

    SetupDraft& m_draft;
    BoardModel* m_board = new BoardModel{this};
    std::map<Square, Occupant> m_occupants;
    std::optional<Square> m_lifted;
    Team m_turn = Team::White;
    std::vector<CastlingRight> m_castlings;
    std::set<char> m_lostCastlings;
    std::vector<DoubleStep> m_doubleSteps;
    std::optional<Square> m_skipped;
    QString m_tool = "move";
};

}  // namespace layon::gui
