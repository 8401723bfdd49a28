#include "app/reports/briefing.h"

#include "app/reports/words.h"
#include "core/catalog/words.h"

namespace layon::reports {
namespace {

struct Briefer {
    const Options& options;
    std::vector<Block> blocks;

    void tell(const Phrase& topic, const std::vector<Phrase>& sentences) {
        Paragraph paragraph{"", said(topic)};
        for (const Phrase& sentence : sentences)
            if (!sentence.pattern.empty()) paragraph.text += (paragraph.text.empty() ? "" : " ") + said(sentence);
        blocks.emplace_back(std::move(paragraph));
    }

    // With the option's value as %1. Nothing is said of one that is 0.
    Phrase unlessNone(std::string_view name, Phrase sentence, const Phrase& otherwise = {}) const {
        sentence.values = {spell(options.number(name))};
        return options.number(name) == 0 ? otherwise : sentence;
    }

    Phrase victory() const {
        if (options.word(option::victory) == "first-king") return Phrase{"A team loses as soon as its King is killed."};
        if (options.word(option::victory) == "lone-king")
            return Phrase{"A team loses when its King falls and it has no piece left on the board."};
        return Phrase{"A team loses when its King falls and nobody is left to crown."};
    }

    void tellPlay() {
        tell(Phrase{"Hold"},
             {Phrase{"When anyone calls HOLD, stop at once and stay where you are, until the marshal lifts it. Tell "
                     "the marshal if you are hurt or your armour fails. No live steel, and nothing thrown."}});
        tell(Phrase{"Your piece"},
             {Phrase{"Wear your badge and carry your token. Stay on your square until your leader moves you. You may "
                     "shout advice, but your leader may not ask for it."},
              unlessNone(option::moveSeconds, Phrase{"A leader has %1 seconds for each move."})});
        tell(Phrase{"Opening"},
             {options.isOn(option::gambit) ? Phrase{"Each leader names a pawn as the Gambit. They fight one round, "
                                                    "nobody dies, and the winners choose who moves first."}
                                           : Phrase{"There is no Gambit."},
              options.isOn(option::castling) ? Phrase{} : Phrase{"There is no castling."},
              options.isOn(option::enPassant) ? Phrase{} : Phrase{"There is no en passant."}});
        tell(Phrase{"Combat"},
             {Phrase{"A capture is a fight for the square. Drop your token, and wait for “Lay on”. One round decides "
                     "it, and a double kill is fought again. The loser is killed, and leaves with the token."}});
        tell(Phrase{"Others"},
             {Phrase{"Drop your token, and leave the field if you wish."},
              unlessNone(option::clearSeconds, Phrase{"You have %1 seconds to go."}),
              unlessNone(option::returnSeconds, Phrase{"Afterwards you have %1 seconds to get back."}),
              Phrase{"If you stay you may interfere, but you die if you leave your square before you are attacked."}});
        tell(Phrase{"Rogues"},
             {Phrase{"An interferer who survives an attack may go Rogue, and then fight any one piece that stayed. The "
                     "loser is killed, whatever the rank. A King who goes Rogue dies."},
              options.word(option::rogueKing) == "one-round" ? Phrase{"Against a Rogue, a King has only one round."}
                                                             : Phrase{}});
    }

    void tellPieces() {
        tell(Phrase{"Pawn"},
             {Phrase{"On the far rank you become a Rook, Knight or Bishop: whichever your team has fewest of."}});
        tell(Phrase{"Knight"}, {Phrase{"Walk your L, and ask passage of everyone on the way. If they refuse, win "
                                       "through by a contest, a ruse or a fight."}});
        tell(Phrase{"Bishop"}, {options.word(option::bishopSplit) == "third-round"
                                    ? Phrase{"Another kind of piece must beat you twice. If you lose the first round "
                                             "and win the second, a third decides."}
                                    : Phrase{"Another kind of piece must beat you twice. You need only one win."}});
        tell(Phrase{"Rook"},
             {Phrase{
                 "Those you beat are your prisoners, but for a King, a Queen or a Rook. While you hold any, a lost "
                 "attack frees one; after a lost defence, the winner spares you and frees them, or kills you all."}});
        tell(Phrase{"Queen"},
             {Phrase{"If you are beaten, you are captured."},
              unlessNone(option::ransoms,
                         Phrase{"Your bard may win you back by a ransom or a challenge. Tries allowed: %1."},
                         Phrase{"There are no ransoms."})});
        tell(Phrase{"King"}, {Phrase{"Your combats are best of three. When King fights King, everyone else leaves."},
                              options.word(option::victory) == "first-king"
                                  ? Phrase{}
                                  : Phrase{"In combat you may name a successor. Else the crown passes to your Gambit, "
                                           "then your Queen, then a piece that the herald proclaims."}});
        tell(Phrase{"Tired?"},
             {unlessNone(option::substitutions, Phrase{"Ask the marshal for a substitute. Each team may have %1."},
                         Phrase{"There are no substitutions, but tell the marshal if you cannot go on."})});
        tell(Phrase{"Winning"}, {victory(), Phrase{"If only the Kings are left, they fight for the match."}});
    }
};

}  // namespace

std::vector<Block> briefingOf(const Match& match) {
    Briefer briefer{*match.now().options, {Heading{said(Phrase{"Before you take the field"})}}};
    if (match.game().has.combats) {
        briefer.tellPlay();
        briefer.tellPieces();
        return briefer.blocks;
    }
    briefer.tell(Phrase{"The game"}, {wordsOfGame(match.game().name).summary});
    for (const auto& [name, value] : briefer.options.values())
        briefer.tell(
            {}, {Phrase{"%1: %2.", {said(wordsOfOption(name).title), optionValueLabel(name, value, qtTranslate())}}});
    return briefer.blocks;
}

}  // namespace layon::reports
