#include "core/marshal/play_stands.h"

// 12.1 One piece's square, status, captor, kind and team.
namespace layon::marshal {
namespace {

using namespace action;

Result<Page> askKind(const Scene& scene, const Correction& correction, Home home) {
    Result<Page> page = piecePage(scene, correction, home, Phrase{"What kind of piece is it?"}, {});
    if (!page) return page;
    Section kinds;
    for (const Kind kind : {Kind::King, Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight, Kind::Pawn}) {
        Piece changed = (*page->board)[home];
        const bool isSo = std::exchange(changed.kind, kind) == kind;
        kinds.tiles.push_back({.id = spell(kind),
                               .label = scene.kindHeading(kind),
                               .response = making(correction, SetKind{home, kind}),
                               .piece = changed,
                               .isChosen = isSo});
    }
    page->sections = {kinds};
    return page;
}

Result<Page> askCaptor(const Scene& scene, const Correction& correction, Home home) {
    Result<Page> page = piecePage(scene, correction, home, Phrase{"Which Rook holds it?"}, {});
    if (!page) return page;
    const View& board = *page->board;
    Section rooks{.size = Section::Size::Wide};
    for (const PieceView& rook : board.pieces) {
        if (rook.kind != Kind::Rook || !rook.onBoard() || rook.team == board[home].team) continue;
        const Next held = making(correction, SetCaptor{home, rook.home});
        offerSquare(*page, rook.square, held);
        rooks.tiles.push_back(scene.pieceTile(rook, board, held));
    }
    const Refused noRook = refuse("A captor must be an enemy Rook on the board", Rule{"12.1"});
    if (rooks.tiles.empty()) return noRook;
    for (const PieceView& piece : board.pieces)
        if (piece.onBoard()) page->squares.try_emplace(piece.square, noRook.value());
    page->sections = {rooks};
    return page;
}

Section statusesOf(const Scene& scene, const Correction& correction, const PieceView& piece) {
    const auto status = [&](Status wanted, const Phrase& label, const char* icon, Response response) {
        Tile tile = scene.tile(spell(wanted), label, {}, icon, std::move(response));
        tile.isChosen = piece.status == wanted;
        return tile;
    };
    const auto setting = [&](Status wanted) { return making(correction, SetStatus{piece.home, wanted}); };

    Section section = scene.section(Phrase{"Or it is off the board"}, Section::Size::Small);
    section.tiles = {status(Status::Killed, Phrase{"Killed"}, "grave", setting(Status::Killed)),
                     status(Status::Imprisoned, Phrase{"Imprisoned…"}, "prison",
                            scene.offer(next(askCaptor, correction, piece.home))),
                     status(Status::Captured, Phrase{"Captured"}, "crown", setting(Status::Captured)),
                     status(Status::Absent, Phrase{"Absent"}, "exit", setting(Status::Absent))};
    return section;
}

}  // namespace

Result<Page> piecePage(const Scene& scene, const Correction& correction, Home home, const Phrase& title,
                       const Phrase& hint) {
    return editorPage(scene, correction, title, hint).map([&](Page page) {
        const PieceView& piece = (*page.board)[home];
        page.subject = scene.pieceTile(piece, *page.board, {});
        if (piece.onBoard()) page.overlay.mark(piece.square, prompts::SquareMark::Selected);
        return page;
    });
}

Result<Page> askAboutPiece(const Scene& scene, const Correction& correction, Home home) {
    Result<Page> page = piecePage(scene, correction, home, Phrase{"What is true of this piece?"},
                                  Phrase{"Tap the square where it stands, or one of the answers."});
    if (!page) return page;
    const PieceView& piece = (*page->board)[home];
    for (std::size_t index = 0; index < Square::count; ++index) {
        const Square square = Square::atIndex(index);
        if (const PieceView* there = page->board->at(square))
            page->squares[square] = there->home == home ? instead(askWhatIsWrong, correction)
                                                        : instead(askAboutPiece, correction, there->home);
        else
            offerSquare(*page, square, making(correction, SetSquare{home, square}));
    }

    Section nature = scene.section(Phrase{"Or it is something else"}, Section::Size::Small);
    nature.tiles = {scene.tile("kind", Phrase{"Another kind…"}, {}, "edit", next(askKind, correction, home)),
                    scene.tile("team", Phrase{"Of the other team"}, {}, "swap",
                               making(correction, SetTeam{home, other(piece.team)}))};
    page->sections = {statusesOf(scene, correction, piece), nature};
    return page;
}

}  // namespace layon::marshal
