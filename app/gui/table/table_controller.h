#pragma once

#include <QTimer>

#include "app/gui/faces/row_list.h"
#include "app/gui/shell/controller.h"
#include "app/gui/table/seat_face.h"
#include "db/failure.h"

namespace layon::gui {

struct MoveRow {
    Q_GADGET
    QML_VALUE_TYPE(moveRow)
    Q_PROPERTY(int number MEMBER number CONSTANT)
    Q_PROPERTY(QString white MEMBER white CONSTANT)
    Q_PROPERTY(QString black MEMBER black CONSTANT)

public:
    int number = 0;
    QString white, black;
};

// The two players of the live match: their clocks, their moves so far, and the ways to end it. A FieldController
// has the board.
class TableController : public layon::gui::Controller {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(layon::gui::SeatFace* white READ white CONSTANT)
    Q_PROPERTY(layon::gui::SeatFace* black READ black CONSTANT)
    Q_PROPERTY(layon::gui::RowList* moves MEMBER m_moves CONSTANT)  // Of MoveRow.
    Q_PROPERTY(QString game MEMBER m_game NOTIFY changed)
    Q_PROPERTY(QString goal MEMBER m_goal NOTIFY changed)
    Q_PROPERTY(QString rule MEMBER m_rule NOTIFY changed)
    Q_PROPERTY(bool canTakeBack MEMBER m_canTakeBack NOTIFY changed)
    Q_PROPERTY(bool canClaimDraw MEMBER m_canClaimDraw NOTIFY changed)

public:
    SeatFace* white() const { return m_seats[Team::White]; }
    SeatFace* black() const { return m_seats[Team::Black]; }

    Q_INVOKABLE void resign(layon::gui::SeatFace* seat);
    // It ends the game if a draw can be claimed, if the other player has offered one, or if the computer agrees.
    Q_INVOKABLE void offerDraw(layon::gui::SeatFace* seat);
    Q_INVOKABLE void declineDraw();
    Q_INVOKABLE void takeBack();
    // So that no chess clock runs while nobody can see it.
    Q_INVOKABLE void pause();

signals:
    void changed();

private:
    void attached() override;
    void follow();
    void showSeats();
    QString newsFor(Team team, const View& view) const;
    void tick();
    void report(const db::Done& accepted);

    ByTeam<SeatFace*> m_seats{{new SeatFace{Team::White, this}, new SeatFace{Team::Black, this}}};
    RowList* m_moves = new RowList{this};
    QString m_game;
    QString m_goal;
    QString m_rule;
    bool m_canTakeBack = false;
    bool m_canClaimDraw = false;
    std::optional<Team> m_offerer;
    bool m_isDeclined = false;
    QTimer m_timer;
};

}  // namespace layon::gui
