#include "core/catalog/words.h"

#include <algorithm>

#include "core/text/text.h"

namespace layon {
namespace {

const std::vector<GameWords>& gameWords() {
    static const std::vector<GameWords> words{
        {"sca", Phrase{"SCA live chess"},
         Phrase{"Fighters are the pieces, and every capture is a real combat for the square."}, "1.1", "3.6", "3.4",
         "3.1", "3.3"},
        {"chess", Phrase{"Standard chess"},
         Phrase{"The game as everyone knows it, across the tablet or recorded from a board."}, "C.1"},
        {"corner", Phrase{"Corner Chess"},
         Phrase{"The armies start in opposite corners. Pawns step diagonally and capture straight."}, "K.1", "K.4"},
        {"no-rooks", Phrase{"Where's My Rooks?"},
         Phrase{"Nobody starts with a Rook. Your first two promotions bring them back."}, "W.1", "W.2"},
        {"transport", Phrase{"Transport!"},
         Phrase{"Lay three pairs of portals. A piece that lands on one comes out at its twin."}, "T.1"},
        {"reality", Phrase{"Reality Chess"},
         Phrase{"Rooks are barriers, Knights call up pawns and Bishops convert the enemy."}, "R.1", "R.5"},
        {"tri-and-go", Phrase{"Tri-and-Go Home"},
         Phrase{"A race of sixteen triangles, by steps and chains of jumps. Nothing is captured."}, "G.1", "", "G.3"},
        {"rpg", Phrase{"ChessRPG"}, Phrase{"Every piece has health, an attack and an ability. Kill the King to win."},
         "P.1", "P.10", "P.10"},
    };
    return words;
}

const std::vector<OptionWords>& optionWords() {
    static const std::vector<ChoiceWords> onOrOff{{"on", Phrase{"On"}}, {"off", Phrase{"Off"}}};
    static const std::vector<ChoiceWords> noClock{{"0", Phrase{"No clock"}}};
    static const std::vector<ChoiceWords> none{{"0", Phrase{"None"}}};
    static const std::vector<OptionWords> words{
        {.name = "victory",
         .title = Phrase{"How is the match won?"},
         .choices = {{"last-king", Phrase{"Last King"},
                      Phrase{"Traditional. Crowns pass on until nobody is left to crown."}},
                     {"lone-king", Phrase{"Lone King"},
                      Phrase{"Shorter. A team loses when its King falls and it has no piece left on the board."}},
                     {"first-king", Phrase{"First King"},
                      Phrase{"Shortest. A team loses as soon as its King is killed."}}},
         .decidesMatch = true},
        {"gambit", Phrase{"Opening Gambit"}, Phrase{"Two pawns fight for the first move and the choice of ends."},
         onOrOff},
        {"castling", Phrase{"Castling"}, Phrase{"An unmoved King and Rook may castle, even under attack."}, onOrOff},
        {"en-passant", Phrase{"En passant"}, Phrase{"A pawn that takes two steps can be attacked as it passes."},
         onOrOff},
        {"bishop-split",
         Phrase{"A Bishop loses, then wins"},
         Phrase{"What follows when it drops the first round and takes the second."},
         {{"bishop", Phrase{"Bishop wins"}}, {"third-round", Phrase{"Third round"}}}},
        {"rogue-king",
         Phrase{"A Rogue hunts a King"},
         Phrase{"Whether the King keeps his best of three."},
         {{"best-of-three", Phrase{"Best of three"}}, {"one-round", Phrase{"One round"}}}},
        {"move-seconds", Phrase{"Move clock"}, Phrase{"The time to declare a move."}, noClock, true},
        {"clear-seconds", Phrase{"Clearing clock"}, Phrase{"The time for bystanders to leave before a combat."},
         noClock, true},
        {"return-seconds", Phrase{"Return clock"}, Phrase{"The time for bystanders to get back afterwards."}, noClock,
         true},
        {"clock-minutes", Phrase{"Chess clock"}, Phrase{"Each player’s minutes for the whole game."}, noClock},
        {"increment-seconds", Phrase{"Increment"}, Phrase{"Added to the chess clock after each turn."}, none, true},
        {"substitutions", Phrase{"Substitutions"}, Phrase{"How many each team may make."}, none},
        {"ransoms", Phrase{"Ransoms"}, Phrase{"How often one Queen can be ransomed or challenged for."}, none},
        {"double-step", Phrase{"Double step"},
         Phrase{"An unmoved pawn may take two steps. Without it, this is Legan chess."}, onOrOff},
        {"convert-turns", Phrase{"A convert's turns"}, Phrase{"How many turns pass before it changes back."}},
        {"leave-by",
         Phrase{"Leave home by turn"},
         Phrase{"A team loses if it still has a piece on its first two ranks then."},
         {{"0", Phrase{"Never"}}}},
        {"first",
         Phrase{"First move"},
         Phrase{"The younger player starts."},
         {{"white", Phrase{"White"}}, {"black", Phrase{"Black"}}}},
        {"rooks-guard-rooks", Phrase{"Rooks guard Rooks"},
         Phrase{"Two Rooks side by side make a fortress that nothing breaks."}, onOrOff},
    };
    return words;
}

template <typename Words>
Words wordsNamed(const std::vector<Words>& all, std::string_view name) {
    const auto found = std::ranges::find(all, name, &Words::name);
    return found != all.end() ? *found : Words{name, Phrase{"%1", {std::string{name}}}};
}

std::string minutesAndSeconds(int seconds) {
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

}  // namespace

GameWords wordsOfGame(std::string_view name) { return wordsNamed(gameWords(), name); }

OptionWords wordsOfOption(std::string_view name) { return wordsNamed(optionWords(), name); }

Phrase goalOf(std::string_view game) {
    if (game == "reality") return Phrase{"Take one of the two royals, then checkmate the other."};
    if (game == "tri-and-go") return Phrase{"Bring all your pieces to the far two ranks first."};
    if (game == "rpg") return Phrase{"Kill the other King. There is no check."};
    return Phrase{"Checkmate the other King."};
}

std::vector<std::string> rulesInBrief(std::string_view game, const OptionValues& options, const Translate& translate) {
    std::vector<Phrase> rules{wordsOfGame(game).summary};
    if (const auto victory = options.find(option::victory); victory != options.end()) {
        rules.insert(
            rules.end(),
            {Phrase{"Pieces move as in chess, but there is no check. The attacker may lose, and then it is the "
                    "attacker who falls."},
             Phrase{
                 "One round decides most fights. A Bishop must be beaten twice, and a King fights the best of three."},
             Phrase{"A Rook takes prisoners, and a beaten Queen is captured. A Knight must ask to pass."},
             Phrase{"Bystanders may leave before a fight, or stay and interfere at their own risk."},
             victory->second == "first-king" ? Phrase{"A team loses as soon as its King is killed."}
             : victory->second == "lone-king"
                 ? Phrase{"A fallen King’s crown passes on. A team loses when its King falls with no piece left."}
                 : Phrase{"A fallen King’s crown passes on, until the last two Kings fight for the match."}});
    } else {
        if (game != "tri-and-go" && game != "chess")
            rules.push_back(Phrase{"For the rest, the pieces move as in chess."});
        rules.push_back(goalOf(game));
    }
    std::vector<std::string> said;
    said.reserve(rules.size());
    for (const Phrase& rule : rules) said.push_back(say(rule, translate));
    return said;
}

std::string gameTitle(std::string_view name, const Translate& translate) {
    return say(wordsOfGame(name).title, translate);
}

std::string optionValueLabel(std::string_view name, std::string_view value, const Translate& translate) {
    const OptionWords words = wordsOfOption(name);
    const auto choice = std::ranges::find(words.choices, value, &ChoiceWords::value);
    if (choice != words.choices.end()) return say(choice->label, translate);
    const auto number = parseCount(value);
    return number && words.inSeconds ? minutesAndSeconds(*number) : std::string{value};
}

}  // namespace layon
