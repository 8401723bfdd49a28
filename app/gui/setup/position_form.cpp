#include "app/gui/setup/position_form.h"

#include <algorithm>

#include "app/gui/shell/said.h"
#include "core/catalog/catalog.h"
#include "core/prompts/overlay.h"

namespace layon::gui {

PositionForm::PositionForm(SetupDraft& draft) : QObject{&draft}, m_draft{draft} {}

QVariantList PositionForm::paletteOf(const Livery& livery) const {
    using enum Kind;
    const Kind pawn = m_draft.game().pawnLetterKind;
    QVariantList pieces;
    for (const Kind kind : pawn == Pawn ? std::vector{King, Queen, Rook, Bishop, Knight, Pawn} : std::vector{pawn})
        pieces << QVariant::fromValue(PieceLook{livery, kind});
    return pieces;
}

void PositionForm::setTool(Tool tool) {
    m_tool = tool;
    m_lifted.reset();
    show();
}

void PositionForm::place(const PieceLook& piece) {
    m_placing = piece;
    setTool(Place);
}

void PositionForm::setWhiteToMove(bool isWhite) {
    m_turn = isWhite ? Team::White : Team::Black;
    show();
}

QVariantList PositionForm::castlings() const {
    QVariantList rights;
    for (const auto& right : m_castlings)
        rights << QVariant::fromValue(Choice{right.letter,
                                             QChar{right.letter},
                                             tr("Rook %1").arg(qstring(spell(right.rook))),
                                             {},
                                             !m_lostCastlings.contains(right.letter)});
    return rights;
}

QVariantList PositionForm::doubleSteps() const {
    QVariantList steps;
    for (const DoubleStep& step : m_doubleSteps)
        steps << QVariant::fromValue(Choice{static_cast<int>(step.skipped.index()),
                                            qstring(spell(step.skipped)),
                                            qstring(spell(step.landed)),
                                            {},
                                            m_skipped == step.skipped});
    return steps;
}

QString PositionForm::problem() const {
    const auto match = startMatch(edited());
    return match ? QString{} : qstring(explain(match.error(), qtTranslate()));
}

void PositionForm::open() {
    m_tool = Move;
    load(m_draft.setup());
}

void PositionForm::tap(int square) {
    const Square tapped = Square::atIndex(static_cast<std::size_t>(square));
    if (m_tool == Place) m_occupants.insert_or_assign(tapped, Occupant{*m_placing.livery.team, *m_placing.kind});
    if (m_tool == Erase) m_occupants.erase(tapped);
    if (m_tool == Move) move(tapped);
    show();
}

void PositionForm::toggleCastling(int letter) {
    const auto right = static_cast<char>(letter);
    if (m_lostCastlings.erase(right) == 0) m_lostCastlings.insert(right);
    show();
}

void PositionForm::toggleDoubleStep(int skipped) {
    const std::optional<Square> square = Square::atIndex(static_cast<std::size_t>(skipped));
    m_skipped = square == m_skipped ? std::nullopt : square;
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
    m_skipped = position.skipped;
    m_lostCastlings.clear();
    for (const CastlingRight& right : castlingRights(startingPosition(m_draft.game(), placed())->board))
        m_lostCastlings.insert(right.letter);
    for (const CastlingRight& right : castlingRights(position.board)) m_lostCastlings.erase(right.letter);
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

// The pieces and the turn, with nobody named or absent.
Setup PositionForm::placed() const {
    Setup setup = m_draft.setup();
    setup.position = writePlacement(board()) + (m_turn == Team::White ? " w" : " b");
    setup.fighters.clear();
    setup.absent.clear();
    return setup;
}

// Nothing, if they would say no more than the pieces do.
std::string PositionForm::laterFields() const {
    std::string kept;
    for (const CastlingRight& right : m_castlings)
        if (!m_lostCastlings.contains(right.letter)) kept += right.letter;
    if (kept.size() == m_castlings.size() && !m_skipped) return {};
    return ' ' + (kept.empty() ? "-" : kept) + ' ' + (m_skipped ? spell(*m_skipped) : "-");
}

Setup PositionForm::edited() const {
    const Setup& before = m_draft.setup();
    Setup setup = placed();
    setup.position += laterFields();
    if (setup.position == std::string{m_draft.game().array} + " w") setup.position.clear();
    for (const auto& [square, occupant] : m_occupants) {
        if (!occupant.origin) continue;
        if (before.fighters.contains(*occupant.origin))
            setup.fighters[Home{square}] = before.fighters.at(*occupant.origin);
        if (before.absent.contains(*occupant.origin)) setup.absent.insert(Home{square});
    }
    return setup;
}

void PositionForm::show() {
    m_castlings = castlingRights(startingPosition(m_draft.game(), placed())->board);
    m_doubleSteps = doubleStepsBefore(m_draft.game(), placed());
    if (std::ranges::find(m_doubleSteps, m_skipped, &DoubleStep::skipped) == m_doubleSteps.end()) m_skipped.reset();

    prompts::Overlay overlay;
    if (m_lifted) overlay.mark(*m_lifted, prompts::SquareMark::Selected);
    m_board->show(m_draft.setup(), viewOf(board()), overlay);
    emit changed();
}

}  // namespace layon::gui

#include "moc_position_form.cpp"
