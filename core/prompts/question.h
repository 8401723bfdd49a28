#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/prompts/asking.h"
#include "core/prompts/overlay.h"

// A prompt as the marshal sees it: what is asked, and what each tap would do.
namespace layon::prompts {

// What has been tapped towards an answer. None of it is recorded.
struct Draft {
    enum class Aim : std::uint8_t { None, Pass, Forfeit, Successor, Call, Convert, Swap, Draw };

    std::optional<Square> selected;
    std::optional<Square> target;
    Aim aim = Aim::None;
    Team team = Team::White;  // Whose successor is being named.
    std::optional<action::Opening> opening;
};

// One tap's actions, and what stays selected after them.
struct Recording {
    Actions actions;
    Draft then;
};

using Response = std::variant<Draft, Recording, Refusal, Errand>;

// HTML with no tag but <b>. Every name in it is escaped; all other text here is plain.
struct Markup {
    std::string html;
};

struct Line {
    std::string lead;  // A square or a number.
    std::vector<Piece> pieces;
    Markup text;
    std::string note;
};

struct Card {
    std::optional<Piece> piece;
    std::string caption;
    std::string name;
    Markup text;
    int winsNeeded = 0;
    std::vector<Line> lines;
};

struct Answer {
    std::string id;  // The same in every language: the action's line, or a word.
    std::string label;
    std::string icon;
    Response response;

    std::string caption;
    std::string note;
    std::optional<Piece> piece;
    std::vector<Line> lines;
    std::optional<Arrow> route;
    std::optional<Count> wins;
    bool isChosen = false;  // The side to which a switch is set.

    bool isClosed() const { return std::holds_alternative<Refusal>(response); }
};

// A switch, or the two results of a strike.
struct AnswerRow {
    std::optional<Piece> piece;
    Markup label;
    std::vector<Answer> answers;
};

// A reminder. It never blocks.
struct Notice {
    std::string icon;
    std::string title;
    Markup text;
    Answer answer;
};

struct Head {
    std::string kicker;
    std::string title;
    Markup aside;  // Shown where there is no clock.
    std::string_view rule;
};

struct Figure {
    std::string value;
    std::string label;
};

enum class Shape : std::uint8_t {
    Cards,      // The cards take the room; the answer is the primary button or a square.
    Choices,    // Two answers of equal weight, each with what it does.
    Tiles,      // Any number of answers, each a piece.
    Switches,   // Rows to set before the primary button.
    Fight,      // The winner buttons, over the stakes.
    Bystander,  // The winner buttons, over a bystander's card.
    Result,
};

struct Question {
    Shape shape = Shape::Cards;
    Head head;
    std::vector<Card> cards;
    std::vector<Notice> notices;
    std::string ask;          // Over the choices or tiles.
    std::vector<Line> lines;  // The stakes of a fight, the portals' tallies, or the latest moves.
    std::vector<Figure> figures;

    std::vector<Answer> choices;  // Or the tiles, or the winners.
    std::vector<AnswerRow> rows;
    std::vector<Answer> cardAnswers;  // At the foot of a bystander's card.
    std::vector<Answer> smallAnswers;
    std::optional<Answer> primary;

    Overlay overlay;
    std::map<Square, Response> squares;
    std::function<Action(Square)> meaning;  // What a tap on any other square would be, to learn why it is refused.
};

// During a hold, it only asks what happened before the hold.
Question ask(const Match& match, const Draft& draft, const Translate& translate = {});

// What stands in front of that question during a hold, in a game that is fought.
bool hasHoldQuestion(const Match& match);
Question askHold(const Match& match, const Draft& draft, const Translate& translate = {});

// The refusal of a tap on a piece begins with who plays it.
Response tapSquare(const Match& match, const Question& question, Square square, const Translate& translate = {});

// A piece that is picked by its fighter's name, on the board or off it.
Response tapPiece(const Match& match, const Question& question, Home home, const Translate& translate = {});

}  // namespace layon::prompts
