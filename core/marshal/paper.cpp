#include "core/marshal/play_stands.h"

// 12.1 One piece of a match that is taken up from paper: a tap for the piece, one if it has become another kind, and
// one for where it is.
namespace layon::marshal {
namespace {

using namespace action;

Section fatesOnPaper(const Scene& scene, const Correction& correction, const View& view, const PieceView& piece) {
    Section fates = scene.section(Phrase{"Or it is off the board"}, Section::Size::Small);
    const auto add = [&](Status status, const Phrase& label, const char* icon) {
        fates.tiles.push_back(
            scene.tile(spell(status), label, {}, icon, making(correction, SetStatus{piece.home, status})));
    };
    add(Status::Killed, Phrase{"Killed"}, "grave");
    if (piece.kind == Kind::Queen) add(Status::Captured, Phrase{"Captured"}, "crown");
    for (const PieceView& rook : view.pieces) {
        if (rook.kind != Kind::Rook || rook.team == piece.team || piece.kind == Kind::King || piece.kind == Kind::Queen)
            continue;
        fates.tiles.push_back(scene.tile("held-by-" + spell(rook.home), Phrase{"Prisoner"},
                                         Phrase{"Of the Rook from %1", {spell(rook.home)}}, "prison",
                                         making(correction, SetCaptor{piece.home, rook.home})));
    }
    if (piece.kind != Kind::King) add(Status::Absent, Phrase{"Absent"}, "exit");
    return fates;
}

Section kindsOnPaper(const Scene& scene, const Correction& correction, const PieceView& piece) {
    Section kinds = scene.section(Phrase{"First, if it has become another piece"}, Section::Size::Small);
    const auto add = [&](const std::string& id, const Phrase& label, Team team, Kind kind) {
        const Correction changed = correction.with(SetKind{piece.home, kind}).with(SetTeam{piece.home, team});
        Tile tile = scene.tile(id, label, {}, {}, instead(askWhereOnPaper, changed, piece.home));
        tile.piece = Piece{.team = team, .kind = kind};
        tile.isChosen = piece.team == team && piece.kind == kind;
        kinds.tiles.push_back(std::move(tile));
    };
    const PieceView& recorded = scene.view[piece.home];
    if (recorded.kind == Kind::King) return kinds;
    for (const Kind kind : {Kind::Rook, Kind::Bishop, Kind::Knight})
        if (recorded.kind == Kind::Pawn) add(spell(kind), Phrase{"%1", {scene.kindHeading(kind)}}, recorded.team, kind);
    for (const Team team : bothTeams)
        add("king-" + spell(team), Phrase{"King of %1", {scene.teamName(team)}}, team, Kind::King);
    return kinds;
}

}  // namespace

Result<Page> askWhereOnPaper(const Scene& scene, const Correction& correction, Home home) {
    Result<Page> page =
        piecePage(scene, correction, home, Phrase{"Where is this piece now?"},
                  Phrase{"Tap its square. If another piece is still there, that one is asked about next."});
    if (!page) return page;
    const View& view = *page->board;
    for (std::size_t index = 0; index < Square::count; ++index) {
        const Square square = Square::atIndex(index);
        offerSquare(*page, square, making(correction, SetSquare{home, square}));
    }
    for (const PieceView& there : view.pieces)
        if (there.onBoard() && there.home != home)
            page->squares[there.square] =
                next(askWhereOnPaper, correction.with(SetSquare{home, there.square}), there.home);

    for (const PieceView& there : view.pieces)
        if (there.onBoard()) page->overlay.mark(there.square, prompts::SquareMark::None);
    if (view[home].onBoard()) page->overlay.mark(view[home].square, prompts::SquareMark::Selected);
    page->sections = {fatesOnPaper(scene, correction, view, view[home])};
    if (Section kinds = kindsOnPaper(scene, correction, view[home]); !kinds.tiles.empty())
        page->sections.push_back(std::move(kinds));
    return page;
}

}  // namespace layon::marshal
