#pragma once

#include <QVariantList>
#include <map>
#include <optional>
#include <set>

#include "app/gui/faces/board_model.h"
#include "app/gui/faces/looks.h"
#include "app/gui/setup/setup_draft.h"
#include "core/catalog/position_rights.h"

namespace layon::gui {

// The board editor. It may pass through positions that the rules refuse, so the draft sees only the finished one.
class PositionForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SetupController owns it.")
    Q_PROPERTY(layon::gui::BoardModel* board MEMBER m_board CONSTANT)
    Q_PROPERTY(Tool tool READ tool WRITE setTool NOTIFY changed)
    Q_PROPERTY(layon::gui::PieceLook placing READ placing WRITE place NOTIFY changed)
    Q_PROPERTY(bool whiteToMove READ isWhiteToMove WRITE setWhiteToMove NOTIFY changed)

    // A Choice for each Rook that could castle, and each pawn that could be taken en passant.
    Q_PROPERTY(QVariantList castlings READ castlings NOTIFY changed)
    Q_PROPERTY(QVariantList doubleSteps READ doubleSteps NOTIFY changed)
    // Why no match can start from it; empty if one can.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    // What a tap on a square does. With Rights it does nothing.
    enum Tool { Move, Erase, Rights, Place };
    Q_ENUM(Tool)

    explicit PositionForm(SetupDraft& draft);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    PieceLook placing() const { return m_tool == Place ? m_placing : PieceLook{}; }
    void place(const PieceLook& piece);
    bool isWhiteToMove() const { return m_turn == Team::White; }
    void setWhiteToMove(bool isWhite);
    QVariantList castlings() const;
    QVariantList doubleSteps() const;
    QString problem() const;
    // A PieceLook of each kind that this game has.
    Q_INVOKABLE QVariantList paletteOf(const layon::gui::Livery& livery) const;

    Q_INVOKABLE void open();
    Q_INVOKABLE void tap(int square);
    Q_INVOKABLE void toggleCastling(int letter);
    Q_INVOKABLE void toggleDoubleStep(int skipped);
    Q_INVOKABLE void clear();
    Q_INVOKABLE void restoreArray();
    Q_INVOKABLE bool apply();

signals:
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
    Tool m_tool = Move;
    PieceLook m_placing;
};

}  // namespace layon::gui
