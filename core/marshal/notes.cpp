#include <ranges>

#include "core/herald/chronicle.h"
#include "core/marshal/questions.h"

// 11.4 A note always stands, so the page stays open to show what was written.
namespace layon::marshal {
namespace {

constexpr Rule notesRule{"11.4"};

struct Heading {
    bool isPrivate = true;
    std::optional<Home> about;
};

Result<Page> askNoteText(const Scene& scene, Heading heading);

Result<Page> askWhomAbout(const Scene& scene, bool isPrivate) {
    Page page =
        scene.page(Phrase{"Whom is the note about?"}, Phrase{"Tap a piece, on the board or off it."}, notesRule);
    const auto pick = [&](const PieceView& piece) { return instead(askNoteText, Heading{isPrivate, piece.home}); };
    offerStandingPieces(scene, page, pick);
    offerOtherPieces(scene, page, pick);
    return page;
}

Section switchesOf(const Scene& scene, Heading heading) {
    Tile kept = scene.tile("private", Phrase{"Private"}, Phrase{"For the marshal’s report alone"}, "prison",
                           instead(askNoteText, Heading{true, heading.about}));
    Tile told = scene.tile("public", Phrase{"Public"}, Phrase{"For the herald and every report"}, "horn",
                           instead(askNoteText, Heading{false, heading.about}));
    (heading.isPrivate ? kept : told).isChosen = true;
    const Tile about =
        scene.tile("about", Phrase{"About a fighter…"}, {}, "people", next(askWhomAbout, heading.isPrivate));
    return {.size = Section::Size::Small, .tiles = {kept, told, about}};
}

std::string latestNote(const Scene& scene) {
    for (const Step& step : scene.match.steps() | std::views::reverse) {
        const auto* note = std::get_if<action::Note>(&step.entry.action);
        if (!note || note->kind != action::NoteKind::Remark) continue;
        const std::vector values{herald::matchTime(step.entry.at), note->text};
        return scene.say(note->isPrivate ? Phrase{"Noted in private at %1: %2", values}
                                         : Phrase{"Noted in public at %1: %2", values});
    }
    return {};
}

Result<Page> askNoteText(const Scene& scene, Heading heading) {
    Page page = scene.page(heading.isPrivate ? Phrase{"A private note"} : Phrase{"A public note"},
                           Phrase{"One tap writes it. A note cannot be undone."}, notesRule);
    page.sections = {switchesOf(scene, heading)};
    page.verdict = latestNote(scene);
    if (heading.about) page.subject = scene.pieceTile(scene.view[*heading.about]);

    const auto note = [heading, name = page.subject.label, translate = scene.translate](const std::string& text) {
        return action::Note{heading.about ? say(Phrase{"%1: %2", {name, text}}, translate) : text, heading.isPrivate};
    };
    const std::vector fought{Phrase{"Injury"},          Phrase{"Armour failure"},    Phrase{"Warning given"},
                             Phrase{"Blow disputed"},   Phrase{"Water break"},       Phrase{"Someone on the field"},
                             Phrase{"Chivalrous deed"}, Phrase{"Look at this later"}};
    const std::vector played{Phrase{"Draw offered"}, Phrase{"Move disputed"}, Phrase{"Warning given"},
                             Phrase{"Short break"},  Phrase{"A fine move"},   Phrase{"Look at this later"}};
    return askWords(scene, std::move(page), scene.match.game().has.combats ? fought : played, note, Then::StayOpen);
}

}  // namespace

Result<Page> askNote(const Scene& scene) { return askNoteText(scene, {}); }

}  // namespace layon::marshal
