#include <algorithm>

#include "core/marshal/questions.h"

// 11.2: the marshal places and removes pieces.
namespace layon::marshal {
namespace {

constexpr Rule rulingsRule{"11.2"};

Checked mayBePlaced(const Scene& scene, const PieceView& piece) {
    Actions placings;
    for (std::size_t index = 0; index < Square::count; ++index)
        if (const Square square = Square::atIndex(index); !scene.view.at(square))
            placings.emplace_back(action::Place{nameOf(piece), square, anyReason});
    return scene.allowsAny(placings);
}

Result<Page> askWhyPlaced(const Scene& scene, Home home, Square to) {
    const PieceView& piece = scene.view[home];
    Page page =
        scene.page(Phrase{"Why is it placed on %1?", {spell(to)}}, Phrase{"The reason is public."}, rulingsRule);
    page.subject = scene.pieceTile(piece);
    return askWords(scene, std::move(page),
                    {Phrase{"Arrived late"}, Phrase{"Fit to fight again"}, Phrase{"Armour mended"},
                     Phrase{"Stood on the wrong square"}, Phrase{"Taken off by mistake"}, Phrase{"Marshal’s ruling"}},
                    [name = nameOf(piece), to](const std::string& why) { return action::Place{name, to, why}; });
}

Result<Page> askWherePlaced(const Scene& scene, Home home) {
    const PieceView& piece = scene.view[home];
    if (const Checked open = mayBePlaced(scene, piece); !open) return refusalOf(open);

    Page page = scene.page(Phrase{"On which square?"}, Phrase{"Tap a dotted square."}, rulingsRule);
    page.subject = scene.pieceTile(piece);
    page.board = scene.view;
    for (std::size_t index = 0; index < Square::count; ++index) {
        const Square square = Square::atIndex(index);
        offerSquare(page, square, scene.offer(next(askWhyPlaced, home, square)));
    }
    if (piece.onBoard()) page.overlay.mark(piece.square, prompts::SquareMark::Selected);
    page.sections = {{.tiles = {scene.tile("own-home", Phrase{"Its home, %1…", {spell(home)}}, {}, "home",
                                           page.squares.at(home.square))}}};
    return page;
}

Result<Page> askWhyRemoved(const Scene& scene, Home home) {
    const PieceView& piece = scene.view[home];
    if (!piece.onBoard()) return refuse("That piece is no longer on the board", rulingsRule);
    const auto removal = [square = piece.square](const std::string& why) { return action::Remove{square, why}; };

    Page page =
        scene.page(Phrase{"Why is it removed?"}, Phrase{"It counts as killed. The reason is public."}, rulingsRule);
    page.subject = scene.pieceTile(piece);
    page.verdict = verdictOnRemoving(scene, piece);
    return askWords(scene, std::move(page),
                    {Phrase{"Late back to the square"}, Phrase{"Cannot go on"}, Phrase{"Armour failure"},
                     Phrase{"Unsafe conduct"}, Phrase{"Had to leave"}, Phrase{"Marshal’s ruling"}},
                    removal);
}

}  // namespace

std::string verdictOnRemoving(const Scene& scene, const PieceView& piece) {
    if (std::string ending = scene.endingBy(action::Remove{piece.square, anyReason}); !ending.empty()) return ending;
    const std::optional<Combat>& combat = scene.view.combat;
    const bool isFighting = combat && !combat->winner && std::ranges::count(combat->fighters.values, piece.home) > 0;
    return isFighting ? scene.say(Phrase{"It forfeits the combat."}) : std::string{};
}

Result<Page> askPlace(const Scene& scene) {
    const auto standing = std::ranges::find_if(scene.view.pieces, &Piece::onBoard);
    const PieceView& anyPiece = standing == scene.view.pieces.end() ? scene.view.pieces.front() : *standing;
    if (const Checked open = mayBePlaced(scene, anyPiece); !open) return refusalOf(open);

    Page page = scene.page(Phrase{"Which piece is placed?"},
                           Phrase{"Tap a piece, on the board or off it. No turn or ransom is used."}, rulingsRule);
    const auto pick = [&](const PieceView& piece) -> Response {
        if (const Checked open = mayBePlaced(scene, piece); !open) return open.error();
        return next(askWherePlaced, piece.home);
    };
    offerStandingPieces(scene, page, pick);
    offerOtherPieces(scene, page, pick);
    return page;
}

Result<Page> askRemove(const Scene& scene) {
    Actions removals;
    for (const PieceView& piece : scene.view.pieces)
        if (piece.onBoard()) removals.emplace_back(action::Remove{piece.square, anyReason});
    if (const Checked open = scene.allowsAny(removals); !open) return refusalOf(open);

    Page page =
        scene.page(Phrase{"Which piece is removed?"}, Phrase{"Tap it on the board. No turn is used."}, rulingsRule);
    offerStandingPieces(scene, page,
                        [&](const PieceView& piece) { return scene.offer(next(askWhyRemoved, piece.home)); });
    return page;
}

}  // namespace layon::marshal
