#pragma once

#include "core/lineup/readiness.h"
#include "core/marshal/page.h"

namespace layon::marshal {

// All that a page is made from, and the words and parts that the pages share.
struct Scene : prompts::Asking {
    Scene(const Match& ofMatch, const Translate& withTranslate, Hindrances known = {})
        : Asking{ofMatch, withTranslate}, hindrances{std::move(known)} {}

    Hindrances hindrances;

    const std::string& fighter(Home piece) const { return match.now().lineup->fighter(piece); }
    std::string whereabouts(const PieceView& piece, const View& in) const;  // "Bishop c4", "Pawn from e2, killed"

    // Whether the rules allow an action, or any of several. If none, the first one's refusal.
    Checked allows(const Action& action) const;
    Checked allowsAny(const Actions& actions) const;

    // "This ends the match…", if the action would.
    std::string endingBy(const Action& action) const;

    Page page(const Phrase& title, const Phrase& hint, Rule rule) const;
    Section section(const Phrase& heading, Section::Size size) const { return {say(heading), size}; }

    Tile tile(std::string id, const Phrase& label, const Phrase& detail, std::string icon, Response response) const;
    Tile pieceTile(const PieceView& piece, Response response = {}) const {
        return pieceTile(piece, view, std::move(response));
    }
    Tile pieceTile(const PieceView& piece, const View& in, Response response) const;
    Tile teamTile(Team team, const Phrase& detail, Response response = {}) const;

    // Records the action, or is closed by its refusal.
    Response offer(const Action& action) const;

    // Leads to a question, or is closed by its refusal.
    Response offer(const Next& next) const;
};

// Stands in for a reason that has yet to be given, to learn whether an action is open.
inline constexpr auto anyReason = "?";

// A question, with the answers that it takes after the scene.
template <typename Ask, typename... Answers>
Next next(Ask ask, const Answers&... answers) {
    return {[=](const Scene& scene) -> Result<Page> { return ask(scene, answers...); }};
}

// The same, in place of the question that is showing.
template <typename Ask, typename... Answers>
Next instead(Ask ask, const Answers&... answers) {
    return {next(ask, answers...).make, true};
}

// What a tap on a square of the page's board does. Unless that is refused, the square is dotted or bracketed.
void offerSquare(Page& page, Square square, Response response);

using PieceResponse = std::function<Response(const PieceView&)>;

// Shows the board, with a response for each piece on it.
void offerStandingPieces(const Scene& scene, Page& page, const PieceResponse& respond);

// A tile for each piece that is off the page's board.
void offerOtherPieces(const Scene& scene, Page& page, const PieceResponse& respond);

// Ends a page with words, which are one of the stock phrases or are typed.
Result<Page> askWords(const Scene& scene, Page page, const std::vector<Phrase>& stock,
                      const std::function<Action(const std::string&)>& actionFor, Then then = Then::Close);

}  // namespace layon::marshal
