#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/match/incident.h"
#include "core/prompts/asking.h"
#include "core/prompts/overlay.h"

// One question of the Marshal menu, and what each tap on it would do.
namespace layon::marshal {

struct Page;
struct Scene;

// A question with the answers given so far. It is asked afresh whenever the match changes, and is refused once those
// answers no longer hold.
using PageMaker = std::function<Result<Page>(const Scene&)>;

struct Next {
    PageMaker make;
    bool replaces = false;  // The question that is showing, so that Back passes over it.
};

enum class Then : std::uint8_t { Close, StayOpen };

// One tap's actions, and what becomes of the menu once they are saved.
struct Recording {
    Actions actions;
    Then then = Then::Close;
    std::optional<Incident> incident;
    std::string overruled;  // Who comes in, though not ready.
};

struct Rewind {
    std::size_t step = 0;
};

struct Redo {};

using prompts::Errand;

// Nothing: the tile is only there to be read.
using Response = std::variant<std::monostate, Next, Recording, Rewind, Redo, Errand, Refusal>;

// All text is plain.
struct Tile {
    std::string id;  // The same in every language.
    std::string label;
    std::string detail;
    std::string icon;
    Response response;

    std::optional<Piece> piece;
    std::optional<Team> shield;
    bool isName = false;  // The label is a person's or a team's.
    bool isChosen = false;

    const Refusal* refusal() const { return std::get_if<Refusal>(&response); }
};

struct Section {
    enum class Size : std::uint8_t { Large, Small, Wide };

    std::string heading;
    Size size = Size::Large;
    std::vector<Tile> tiles;
};

// What the page has besides its tiles and its board.
enum class Part : std::uint8_t { Tiles, Menu, Words, People, Log, Options, Clock, Rulebook, Settings };

struct Page {
    Part part = Part::Tiles;
    std::string title;
    std::string hint;
    std::string rule;
    Tile subject;  // Whom or what the question is about.
    std::vector<Section> sections;
    std::string verdict;  // Beside the primary button: what it would do, unless it is closed.
    std::optional<Tile> primary;

    std::optional<View> board;
    prompts::Overlay overlay;
    std::map<Square, Response> squares;

    std::function<Response(const std::string&)> withText;  // Typed words, or a person's name.
    std::string team;                                      // Whose people come first.
    std::map<std::string, std::string> placed;             // What to say of those who have a place, by name.

    std::vector<std::size_t> steps;  // Of the match log.
    std::function<Response(std::size_t)> withStep;

    OptionValues options;
    std::function<Response(const std::string& name, const std::string& value)> withOption;
};

}  // namespace layon::marshal
