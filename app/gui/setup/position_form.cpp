#include "app/gui/setup/position_form.h"

#include "app/gui/shell/said.h"
#include "core/catalog/catalog.h"
#include "core/herald/names.h"
#include "core/prompts/overlay.h"

namespace layon::gui {

PositionForm::PositionForm(SetupDraft& draft) : QObject{&draft}, m_draft{draft} {}

QStringList PositionForm::kinds() const {
    const Kind pawn = m_draft.game().pawnLetterKind;
    if (pawn != Kind::Pawn) return {qstring(spell(pawn))};
    return {"king", "queen", "rook", "bishop", "knight", "pawn"};
}

void PositionForm::setTool(const QString& tool) {
    m_tool = tool;
    m_lifted.reset();
    show();
}

QString PositionForm::turn() const { return qstring(spell(m_turn)); }

void PositionForm::setTurn(const QString& turn) {
    m_turn = parse<Team>(turn.toStdString()).value_or(m_turn);
    show();
}

QString PositionForm::problem() const {
    const auto match = startMatch(edited());
    return match ? QString{} : qstring(explain(match.error(), qtTranslate()));
}

QString PositionForm::kindName(const QString& kind) const {
    return qstring(herald::kindName(parse<Kind>(kind.toStdString()).value_or(Kind::Pawn), qtTranslate()));
}

void PositionForm::open() {
    m_tool = "move";
    load(m_draft.setup());
    emit opened();
}

void PositionForm::tap(int square) {
    const Square tapped = Square::atIndex(static_cast<std::size_t>(square));
    const auto team = parse<Team>(m_tool.section('-', 0, 0).toStdString());
    const auto kind = parse<Kind>(m_tool.section('-', 1).toStdString());
    if (team && kind)
        m_occupants.insert_or_assign(tapped, Occupant{*team, *kind});
    else if (m_tool == "erase")
        m_occupants.erase(tapped);
    else
        move(tapped);
    show();
}

void PositionForm::clear() {
    std::erase_if(m_occupants, [](const auto& entry) { return entry.second.kind != Kind::King; });
    m_lifted.reset();
    show();
}

void PositionForm::restoreArray() { load({.game = m_draft.setup().game}); }

bool PositionForm::apply() { return m_draft.change(edited(), tr("The starting position")); }

void PositionForm::load(const Setup& setup) {
    const Position position = *startingPosition(m_draft.game(), setup);
    m_occupants.clear();
    for (const Piece& piece : position.board.pieces()) {
        const Piece* inDraft = m_draft.board().find(piece.home);
        const bool isSame = inDraft && inDraft->team == piece.team && inDraft->kind == piece.kind;
        m_occupants.emplace(piece.square,
                            Occupant{piece.team, piece.kind, isSame ? std::optional{piece.home} : std::nullopt});
    }
    m_turn = position.turn.value_or(Team::White);
    m_lifted.reset();
    show();
}

// The first tap lifts a piece, and the second sets it down in place of whatever is there.
void PositionForm::move(Square square) {
    if (!m_lifted) {
        if (m_occupants.contains(square)) m_lifted = square;
        return;
    }
    const Occupant lifted = m_occupants.extract(*m_lifted).mapped();
    m_occupants.insert_or_assign(square, lifted);
    m_lifted.reset();
}

Board PositionForm::board() const {
    Board board;
    for (const auto& [square, occupant] : m_occupants) board.add(square, occupant.team, occupant.kind);
    return board;
}

Setup PositionForm::edited() const {
    const Setup& before = m_draft.setup();
    Setup setup = before;
    const std::string placement = writePlacement(board());
    const bool isArray = placement == m_draft.game().array && m_turn == Team::White;
    setup.position = isArray ? "" : placement + (m_turn == Team::White ? " w" : " b");
    setup.fighters.clear();
    setup.absent.clear();
    for (const auto& [square, occupant] : m_occupants) {
        if (!occupant.origin) continue;
        if (before.fighters.contains(*occupant.origin))
            setup.fighters[Home{square}] = before.fighters.at(*occupant.origin);
        if (before.absent.contains(*occupant.origin)) setup.absent.insert(Home{square});
    }
    return setup;
}

void PositionForm::show() {
    prompts::Overlay overlay;
    if (m_lifted) overlay.mark(*m_lifted, prompts::SquareMark::Selected);
    m_board->show(m_draft.setup(), viewOf(board()), overlay);
    emit changed();
}

}  // namespace layon::gui

#include "moc_position_form.cpp"
