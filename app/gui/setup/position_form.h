#pragma once

#include <QStringList>
#include <map>
#include <optional>

#include "app/gui/field/board_model.h"
#include "app/gui/setup/setup_draft.h"

namespace layon::gui {

// The board editor. It may pass through positions that the rules refuse, so the draft sees only the finished one.
class PositionForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SetupController owns it.")
    Q_PROPERTY(layon::gui::BoardModel* board MEMBER m_board CONSTANT)
    Q_PROPERTY(QStringList kinds READ kinds NOTIFY opened)
    // What a tap on a square does: "move", "erase", or the piece to put there, such as "white-rook".
    Q_PROPERTY(QString tool READ tool WRITE setTool NOTIFY changed)
    Q_PROPERTY(QString turn READ turn WRITE setTurn NOTIFY changed)
    // Why no match can start from it; empty if one can.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    explicit PositionForm(SetupDraft& draft);

    QStringList kinds() const;
    QString tool() const { return m_tool; }
    void setTool(const QString& tool);
    QString turn() const;
    void setTurn(const QString& turn);
    QString problem() const;
    Q_INVOKABLE QString kindName(const QString& kind) const;

    Q_INVOKABLE void open();
    Q_INVOKABLE void tap(int square);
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
    Setup edited() const;
    void show();

    SetupDraft& m_draft;
    BoardModel* m_board = new BoardModel{this};
    std::map<Square, Occupant> m_occupants;
    std::optional<Square> m_lifted;
    Team m_turn = Team::White;
    QString m_tool = "move";
};

}  // namespace layon::gui
