#include "core/marshal/play_stands.h"

#include "core/marshal/questions.h"

namespace layon::marshal {
namespace {

using namespace action;

constexpr Rule standsRule{"12.1"};

Section changesOf(const Scene& scene, const Correction& correction) {
    const View after = correction.appliedTo(scene.view);
    const auto ofPiece = [&](Home home, const Phrase& change) {
        Tile tile = scene.pieceTile(after[home], after, {});
        tile.detail = scene.say(change);
        return tile;
    };
    const Overloaded describe{
        [&](const SetKind& set) {
            return ofPiece(
                set.piece,
                Phrase{"%1 → %2", {scene.kindHeading(scene.view[set.piece].kind), scene.kindHeading(set.kind)}});
        },
        [&](const SetTeam& set) { return ofPiece(set.piece, Phrase{"Changes team"}); },
        [&](const SetSuccessor& set) {
            if (!set.heir) return scene.teamTile(set.team, Phrase{"No successor"});
            return scene.teamTile(set.team, Phrase{"Successor: %1", {scene.whereabouts(after[*set.heir], after)}});
        },
        [&](const SetGambit& set) {
            if (!set.pawn) return scene.teamTile(set.team, Phrase{"No Gambit"});
            return scene.teamTile(set.team, Phrase{"Gambit: %1", {scene.whereabouts(after[*set.pawn], after)}});
        },
        [&](const SetTurn& set) { return scene.teamTile(set.team, Phrase{"Moves next"}); },
        [&](const SetSubstitutions& set) {
            return scene.teamTile(set.team, Phrase{"Substitutions used: %1", {spell(set.used)}});
        },
        [&](const SetRansoms& set) { return scene.teamTile(set.team, Phrase{"Ransoms used: %1", {spell(set.used)}}); },
        [&](const auto& set) {
            return ofPiece(set.piece, Phrase{"%1 → %2",
                                             {scene.whereabouts(scene.view[set.piece], scene.view),
                                              scene.whereabouts(after[set.piece], after)}});
        }};

    Section section = scene.section(Phrase{"Changes"}, Section::Size::Wide);
    for (const Change& change : correction.changesTo(scene.view)) {
        section.tiles.push_back(std::visit(describe, change));
        section.tiles.back().id = "change-" + spell(std::ssize(section.tiles));
    }
    return section;
}

Result<Page> askWhyPlayStands(const Scene& scene, const Correction& correction) {
    const auto stands = [changes = correction.changesTo(scene.view)](const std::string& why) {
        return PlayStands{changes, why};
    };
    const Page page = scene.page(Phrase{"Why does play stand?"},
                                 Phrase{"One tap records all the changes as one. The reason is public."}, standsRule);
    return askWords(scene, page,
                    {Phrase{"Wrong winner recorded"}, Phrase{"Wrong move recorded"}, Phrase{"A move was missed"},
                     Phrase{"Stood on the wrong square"}, Phrase{"The leaders agree"}, Phrase{"Marshal’s ruling"}},
                    stands)
        .map([&](Page asked) {
            asked.sections.push_back(changesOf(scene, correction));
            return asked;
        });
}

}  // namespace

Result<Page> editorPage(const Scene& scene, const Correction& correction, const Phrase& title, const Phrase& hint) {
    PlayStands harmless{{SetTurn{scene.view.turn}}, anyReason};
    if (correction.isFromPaper()) harmless.changes.emplace_back(SetGambit{});
    if (const Checked open = scene.allows(harmless); !open) return refusalOf(open);
    Page page = scene.page(title, hint, standsRule);
    page.board = correction.appliedTo(scene.view);
    return page;
}

Result<Page> askWhatIsWrong(const Scene& scene, const Correction& correction) {
    const bool isFromPaper = correction.isFromPaper();
    Result<Page> page =
        isFromPaper ? editorPage(scene, correction, Phrase{"What does the paper say?"},
                                 Phrase{"Tap each piece that has left this square. Back takes out the latest change."})
                    : editorPage(scene, correction, Phrase{"How does play stand?"},
                                 Phrase{"Tap a piece to set it right. Back takes out the latest change."});
    if (!page) return page;

    const auto pick = [&](const PieceView& piece) {
        return next(isFromPaper ? askWhereOnPaper : askAboutPiece, correction, piece.home);
    };
    offerStandingPieces(scene, *page, pick);
    page->subject = scene.teamTile(page->board->turn, Phrase{"Moves next"});
    page->sections = {{.size = Section::Size::Small,
                       .tiles = {scene.tile("counters", Phrase{"Turn, Gambits, successors and counters…"}, {}, "edit",
                                            next(askAboutCounters, correction))}}};
    const Section changes = changesOf(scene, correction);
    if (!changes.tiles.empty()) page->sections.push_back(changes);
    offerOtherPieces(scene, *page, pick);

    // Brackets on every piece would hide the few that have been changed.
    page->overlay = {};
    for (const PieceView& piece : page->board->pieces)
        if (piece.onBoard() && static_cast<const Piece&>(piece) != scene.view[piece.home])
            page->overlay.mark(piece.square, prompts::SquareMark::CardOpen);

    page->verdict = scene.say(Phrase{"Every condition holds. Changes: %1.", {spell(std::ssize(changes.tiles))}});
    const PlayStands takenUp{correction.changesTo(scene.view), scene.say(Phrase{"Taken up from paper"})};
    page->primary = isFromPaper ? scene.tile("stands", Phrase{"Take it up"}, {}, {}, scene.offer(takenUp))
                                : scene.tile("stands", Phrase{"Play stands…"}, {}, {},
                                             scene.offer(next(askWhyPlayStands, correction)));
    return page;
}

Result<Page> askPlayStands(const Scene& scene) { return askWhatIsWrong(scene, {}); }

Result<Page> askFromPaper(const Scene& scene) { return askWhatIsWrong(scene, Correction::fromPaper(scene.view)); }

}  // namespace layon::marshal
