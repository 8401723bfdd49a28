// What may be told of the play itself.
#include <algorithm>

#include "core/herald/phrases/story.h"
#include "core/prompts/step_label.h"
#include "core/record/record.h"
#include "core/review/timeline.h"
#include "core/story/beats.h"
#include "core/text/text.h"

namespace layon::story {
namespace {

using herald::square;

constexpr int shortestRun = 3;

// In each wording of a deed, %1 is the turn, %2 who did it, and %3 to whom.
class Collector {
public:
    Collector(const Facts& facts, Beats& beats) : m_facts(facts), m_beats(beats) {}

    void collect() {
        for (m_step = 1; m_step <= m_facts.last; ++m_step) {
            const Step& step = m_facts.match.steps()[m_step];
            if (!step.stands() || m_facts.eventAt<event::Ended>(m_step)) continue;
            for (const Event& event : step.events) std::visit([this](const auto& each) { consider(each); }, event);
            if (const auto* ruling = std::get_if<action::PlayStands>(&step.entry.action)) considerRuling(*ruling);
        }
        considerRuns();
        considerLead();
        for (const review::Swing& swing : m_facts.chances.swings)
            if (!swing.better.empty()) considerBlunder(swing);
    }

private:
    using Telling = std::function<void(Narrator&, const Text& when)>;

    void add(Topic topic, int interest, const Telling& tell) {
        const int turn = m_facts.turnOf(m_step);
        if (turn == 0) return;  // Of what came before play, only the Gambit is told.

        // Equals are taken from all through the match, and not only from its start.
        const int scatter = static_cast<int>(m_step * 7 % 5);
        m_beats.push_back(
            {topic, interest + scatter, m_step, turn, [tell, turn](Narrator& to) { tell(to, to.turn(turn)); }});
    }

    // The first after this step, in the same turn.
    template <typename Wanted>
    std::pair<const Wanted*, std::size_t> following() const {
        for (std::size_t step = m_step; step <= m_facts.last; ++step) {
            if (const auto* wanted = m_facts.eventAt<Wanted>(step)) return {wanted, step};
            if (m_facts.eventAt<event::TurnBegan>(step)) break;
        }
        return {};
    }

    void consider(const auto&) {}

    void consider(const event::Opened& opened) {
        const auto gambit = std::ranges::find(m_facts.figures.combats, CombatKind::Gambit, &review::FoughtCombat::kind);
        if (gambit == m_facts.figures.combats.end()) return;
        m_beats.push_back({Topic::Setting, 62, gambit->step, 0, [&combat = *gambit, &opened](Narrator& to) {
                               to.tell(Phrase{"%1 won the opening Gambit from %2, and %3 moved first."},
                                       {to.fighter(combat.pieces[combat.winner]),
                                        to.fighter(combat.pieces[other(combat.winner)]), to.team(opened.first)});
                           }});
    }

    void consider(const event::Moved& moved) {
        if (m_facts.eventAt<event::Killed>(m_step) || m_facts.eventAt<event::Transported>(m_step)) return;
        if (moved.piece.kind == Kind::Triangle && moved.path.size() > 1) {
            const auto jumps = std::ssize(moved.path) + 1;
            return add(Topic::Fight, 20 + 5 * static_cast<int>(jumps), [&moved, jumps](Narrator& to, const Text& when) {
                to.tellOneOf({Phrase{"On %1, %2 reached %3 in a chain of %4 jumps."},
                              Phrase{"A chain of %4 jumps carried %2 to %3 on %1."},
                              Phrase{"With %4 jumps on %1, %2 came to %3."}},
                             {when, to.fighter(moved.piece), square(moved.to), to.count(jumps)});
            });
        }
        const int turn = m_facts.turnOf(m_step);
        add(Topic::Move, turn == 1 ? 25 : 0, [&moved, turn](Narrator& to, const Text& when) {
            if (turn == 1)
                return to.tell(Phrase{"Play began with %1 going to %2."}, {to.fighter(moved.piece), square(moved.to)});
            to.tellOneOf({Phrase{"On %1, %2 moved to %3."}, Phrase{"%1 brought %2 to %3."}},
                         {when, to.fighter(moved.piece), square(moved.to)});
        });
    }

    void consider(const event::Castled& castled) {
        add(Topic::Move, 30, [&castled](Narrator& to, const Text& when) {
            to.tellOneOf({Phrase{"%2 castled on %1."}, Phrase{"On %1 it was the turn of %2 to castle."}},
                         {when, to.team(castled.king.team)});
        });
    }

    void consider(const event::CombatDecided& combat) {
        if (combat.kind == CombatKind::Gambit) return;
        const bool isFirst = !std::exchange(m_hasFought, true);
        const Piece& winner = combat.fighters[combat.winner];
        const Piece& loser = combat.fighters[other(combat.winner)];
        if (combat.forfeited && loser.kind != Kind::King) {
            add(Topic::Fight, 15, [&](Narrator& to, const Text& when) {
                to.tell(Phrase{"On %1, %3 forfeited a combat to %2."}, {when, to.fighter(winner), to.fighter(loser)});
            });
        } else if (loser.kind == Kind::King) {
            considerFallOfKing(combat, winner, loser);
        } else if (combat.kind == CombatKind::Rogue) {
            considerRogue(combat);
        } else if (m_facts.eventAt<event::QueenCaptured>(m_step)) {
            add(Topic::Queen, 62, [&](Narrator& to, const Text& when) {
                to.tellOneOf({Phrase{"On %1, %2 captured %3."}, Phrase{"%3 was led away captive on %1, beaten by %2."}},
                             {when, to.fighter(winner), to.inRank(loser)});
            });
        } else if (m_facts.eventAt<event::Imprisoned>(m_step)) {
            add(Topic::Prisoner, 36, [&](Narrator& to, const Text& when) {
                to.tellOneOf({Phrase{"On %1, %2 took %3 prisoner."}, Phrase{"%3 became the prisoner of %2 on %1."}},
                             {when, to.fighter(winner), to.fighter(loser)});
            });
        } else if (m_facts.match.steps()[m_step].after.prompt() != Prompt::Mercy) {
            considerFight(combat, winner, loser, isFirst);
        }
    }

    void considerFight(const event::CombatDecided& combat, const Piece& winner, const Piece& loser, bool isFirst) {
        const bool isUpset = winner.kind == Kind::Pawn && loser.kind != Kind::Pawn;
        const auto* won = m_facts.eventAt<event::SquareWon>(m_step);
        add(Topic::Fight,
            isFirst   ? 66
            : isUpset ? 38
                      : 24,
            [&, isFirst, won](Narrator& to, const Text& when) {
                const Values values{when, to.fighter(winner), to.fighter(loser),
                                    square(won ? won->square : winner.square)};
                if (isFirst) return to.tell(Phrase{"The first clash came on %1, when %2 beat %3."}, values);
                if (combat.kind == CombatKind::Passage)
                    return to.tellOneOf({Phrase{"A Knight’s request for passage came to blows on %1, and %2 beat %3."},
                                         Phrase{"On %1, %2 had the better of %3 in a quarrel over passage."}},
                                        values);
                if (won)
                    return to.tellOneOf(
                        {Phrase{"On %1, %2 attacked %3 and won %4."}, Phrase{"%2 took %4 from %3 on %1."},
                         Phrase{"%1 went to %2, who beat %3 for %4."}},
                        values);
                to.tellOneOf({Phrase{"On %1, %2 beat off an attack by %3."},
                              Phrase{"%3 attacked on %1, and lost to %2."}, Phrase{"%2 stood firm against %3 on %1."}},
                             values);
            });
    }

    void considerRogue(const event::CombatDecided& combat) {
        add(Topic::Rogue, 76, [&combat](Narrator& to, const Text& when) {
            to.tell(combat.winner == Side::Attacker ? Phrase{"On %1, %2 went Rogue and hunted down %3."}
                                                    : Phrase{"On %1, %2 went Rogue, hunted %3, and died for it."},
                    {when, to.fighter(combat.fighters[Side::Attacker]), to.fighter(combat.fighters[Side::Defender])});
        });
    }

    static void tellCrowning(Narrator& to, const event::Crowned& crowned) {
        const bool isPawn = crowned.heir.kind == Kind::Pawn;
        const Values values{isPawn ? to.inRank(crowned.heir) : to.fighter(crowned.heir), to.team(crowned.team)};
        to.noteJoined(crowned.heir, crowned.team);
        if (crowned.heir.team != crowned.team)
            return to.tellOneOf({Phrase{"The crown went across the field to %1, who changed sides to be King of %2."},
                                 Phrase{"%1 then went over to %2, as King."}},
                                values);
        if (isPawn)
            return to.tellOneOf({Phrase{"So it was that %1 rose to be King."}, Phrase{"The crown came down to %1."}},
                                values);
        to.tellOneOf({Phrase{"The crown passed to %1."}, Phrase{"%1 took up the crown."}}, values);
    }

    // However he fell, his heir is told with him.
    void addFallOfKing(const Piece& king, const Telling& fall) {
        const auto [crowned, crownedAt] = following<event::Crowned>();
        const bool isHis = crowned && crowned->team == king.team;
        const int interest =
            (std::exchange(m_hasLostKing, true) ? 66 : 92) + (isHis && crowned->heir.kind == Kind::Pawn ? 22 : 0);
        add(Topic::King, interest,
            [fall, isHis, crowned = crowned, crownedAt = crownedAt](Narrator& to, const Text& when) {
                fall(to, when);
                to.goTo(isHis ? crownedAt : to.step());
                if (isHis) tellCrowning(to, *crowned);
            });
    }

    void considerFallOfKing(const event::CombatDecided& combat, const Piece& winner, const Piece& king) {
        addFallOfKing(king, [&](Narrator& to, const Text& when) {
            const std::optional<Text> margin = marginOf(combat, to);
            const Values values{when, to.fighter(winner), to.inRank(king), margin.value_or(Text{})};
            if (combat.forfeited) return to.tell(Phrase{"On %1, %3 forfeited a combat to %2."}, values);
            if (combat.kind == CombatKind::Rogue)
                return to.tell(Phrase{"On %1, %2 went Rogue and hunted down %3."}, values);
            if (!margin) return to.tell(Phrase{"%3 fell to %2 on %1."}, values);
            to.tellOneOf({Phrase{"On %1, %2 felled %3, %4."}, Phrase{"%3 fell to %2 on %1."},
                          Phrase{"%1 was the end of %3, beaten %4 at the hands of %2."}},
                         values);
        });
    }

    // These two are told only if the chronicler has marked them, or there is little else.
    void consider(const event::CombatBegan& began) {
        add(Topic::Move, -Beat::always / 2, [&began](Narrator& to, const Text& when) {
            to.tell(Phrase{"On %1, %2 squared up to %3."},
                    {when, to.fighter(began.fighters[Side::Attacker]), to.fighter(began.fighters[Side::Defender])});
        });
    }

    void consider(const event::Substituted& change) {
        add(Topic::Move, -Beat::always / 2, [&change](Narrator& to, const Text& when) {
            to.tell(Phrase{"On %1, %2 came on as a substitute."}, {when, to.fighter(change.piece)});
        });
    }

    // 12.1 It may have overturned the latest combat, which is then not told.
    void considerRuling(const action::PlayStands& ruling) {
        std::size_t fought = m_step;
        while (fought > 0 && !m_facts.eventAt<event::CombatDecided>(fought)) --fought;
        const auto* combat = m_facts.eventAt<event::CombatDecided>(fought);
        const auto touchesCombat = [&](const auto& change) {
            if constexpr (requires { change.piece; })
                return combat && (change.piece == combat->fighters[Side::Attacker].home ||
                                  change.piece == combat->fighters[Side::Defender].home);
            return false;
        };
        if (std::ranges::none_of(ruling.changes,
                                 [&](const action::Change& change) { return std::visit(touchesCombat, change); }))
            return;
        std::erase_if(m_beats, [&](const Beat& beat) { return beat.step == fought; });
        add(Topic::Note, 80, [&ruling](Narrator& to, const Text& when) {
            to.tell(Phrase{"On %1 the marshal corrected the board: %2"}, {when, herald::quoted(ruling.reason)});
        });
    }

    void consider(const event::Spared& spared) {
        const auto freed = std::ranges::count_if(m_facts.match.steps()[m_step].events, [](const Event& each) {
            return std::holds_alternative<event::Freed>(each);
        });
        add(Topic::Mercy, 60 + 6 * static_cast<int>(freed), [&spared, freed](Narrator& to, const Text& when) {
            to.tell(freed == 1 ? Phrase{"On %1, %2 beat %3 but showed mercy, and a prisoner went free."}
                               : Phrase{"On %1, %2 beat %3 but showed mercy, and %4 prisoners went free."},
                    {when, to.fighter(spared.by), to.inRank(spared.rook), to.count(freed)});
        });
    }

    void consider(const event::Killed& killed) {
        if (killed.piece.kind == Kind::King && !m_facts.eventAt<event::CombatDecided>(m_step)) {
            return addFallOfKing(killed.piece, [&killed](Narrator& to, const Text& when) {
                to.tell(killed.by ? Phrase{"On %1, %2 struck down %3."} : Phrase{"%3 was lost on %1."},
                        {when, killed.by ? to.fighter(*killed.by) : Text{}, to.inRank(killed.piece)});
            });
        }
        if (killed.cause == event::Cause::Taken) {
            constexpr std::array interests{0, 70, 48, 38, 38, 18, 0};
            add(Topic::Fight, interests[static_cast<std::size_t>(killed.piece.kind)],
                [&killed](Narrator& to, const Text& when) {
                    to.tellOneOf({Phrase{"On %1, %2 took %3 on %4."}, Phrase{"%3 fell to %2 on %1."},
                                  Phrase{"%1 saw %2 capture %3."}, Phrase{"%2 accounted for %3 on %1."}},
                                 {when, to.fighter(*killed.by), to.fighter(killed.piece), square(killed.piece.square)});
                });
        }
        if (killed.cause != event::Cause::NoMercy) return;
        const auto dead =
            std::ranges::count_if(m_facts.match.steps()[m_step].events,
                                  [](const Event& each) { return std::holds_alternative<event::Killed>(each); }) -
            1;
        add(Topic::Mercy, 64 + 6 * static_cast<int>(dead), [&killed, dead](Narrator& to, const Text& when) {
            to.tell(dead == 1 ? Phrase{"%2 showed no mercy on %1: %3 died, and a prisoner too."}
                              : Phrase{"%2 showed no mercy on %1: %3 died, and so did %4 prisoners."},
                    {when, to.fighter(*killed.by), to.inRank(killed.piece), to.count(dead)});
        });
    }

    void consider(const event::RansomNoted& ransom) {
        std::string& terms = m_terms[ransom.queen.team];
        if (ransom.step != RansomStep::Paid || !isBlank(ransom.remark))
            terms = ransom.step == RansomStep::Withdrawn ? "" : ransom.remark;
        if (ransom.step != RansomStep::Paid) return;
        add(Topic::Ransom, isBlank(terms) ? 56 : 90, [&ransom, terms](Narrator& to, const Text& when) {
            to.tellOneOf({Phrase{"%2 was ransomed on %1."}, Phrase{"A ransom freed %2 on %1."}},
                         {when, to.inRank(ransom.queen)});
            if (!isBlank(terms)) to.tellOf(ransom.queen, herald::phrase::priceOfFreedom, herald::quoted(terms));
        });
        terms.clear();
    }

    void consider(const event::Challenged& challenge) {
        if (!challenge.won) return;
        add(Topic::Ransom, 72, [&challenge](Narrator& to, const Text& when) {
            to.tell(Phrase{"A bard’s challenge won back %2 on %1."}, {when, to.inRank(challenge.queen)});
        });
    }

    void consider(const event::Promoted& promoted) {
        add(Topic::Promotion, 54, [&promoted](Narrator& to, const Text& when) {
            to.tellOneOf(
                {Phrase{"On %1, %2 crossed the board and became a %3."}, Phrase{"%2 was promoted to %3 on %1."}},
                {when, to.fighter(promoted.pawn), to.kind(promoted.kind)});
        });
    }

    void consider(const event::Converted& converted) {
        add(Topic::Prisoner, 45, [&converted](Narrator& to, const Text& when) {
            to.tellOneOf({Phrase{"On %1, %2 converted %3."}, Phrase{"%3 was won over by %2 on %1."}},
                         {when, to.fighter(converted.bishop), to.fighter(converted.target)});
        });
    }

    void consider(const event::Noted& noted) {
        constexpr std::size_t longest = 160;
        if (noted.isPrivate || isBlank(noted.text) || countCharacters(noted.text) > longest) return;
        add(Topic::Note, 50, [&noted](Narrator& to, const Text& when) {
            to.tell(Phrase{"On %1 it was noted: %2"}, {when, herald::quoted(noted.text)});
        });
    }

    void considerRuns() {
        // By who fought. An unnamed fighter is another person for each piece.
        std::map<std::pair<std::string, std::optional<Home>>, std::vector<const review::FoughtCombat*>> runs;
        const auto end = [&](std::vector<const review::FoughtCombat*>& run) {
            if (std::ssize(run) >= shortestRun && run.front()->turnNumber < run.back()->turnNumber)
                addRun(*run.front(), *run.back(), std::ssize(run));
            run.clear();
        };
        for (const review::FoughtCombat& combat : m_facts.figures.combats) {
            if (combat.kind == CombatKind::Gambit) continue;
            for (const Side side : bothSides) {
                const Home home = combat.pieces[side].home;
                const std::string& name = m_facts.match.steps()[combat.step].after.lineup->fighter(home);
                auto& run = runs[{name, name.empty() ? std::optional{home} : std::nullopt}];
                side == combat.winner ? run.push_back(&combat) : end(run);
            }
        }
        for (auto& [fighter, run] : runs) end(run);
    }

    void addRun(const review::FoughtCombat& first, const review::FoughtCombat& last, std::int64_t wins) {
        m_step = first.step;
        // Wins that are far apart make less of a run.
        const int interest = 36 + 11 * static_cast<int>(wins) - (last.turnNumber - first.turnNumber) * 2 / 3;
        add(Topic::Run, interest, [&first, &last, wins](Narrator& to, const Text& when) {
            const Piece& piece = first.pieces[first.winner];
            const bool isAnother = to.hasTold(herald::phrase::wonInARow);
            to.tellOneOf({Phrase{"From %1 to %3, nobody could get the better of %2."},
                          Phrase{"Another run, from %1 to %3, belonged to %2."},
                          Phrase{"Between %1 and %3 there was no stopping %2."}},
                         {when, to.fighter(piece), to.turn(last.turnNumber)});
            to.tellOf(piece, isAnother ? herald::phrase::wonWithoutLoss : herald::phrase::wonInARow, to.count(wins));
        });
    }

    void considerLead() {
        const std::vector<review::ChartPoint> points = review::chart(m_facts.match);
        const auto leadAt = [](const review::ChartPoint& point) {
            return std::abs(point.standing[Team::White] - point.standing[Team::Black]);
        };
        const review::ChartPoint widest = std::ranges::max(points, {}, leadAt);
        if (leadAt(widest) < leadAt(points.front()) + 3 || widest.step == m_facts.last) return;
        m_step = widest.step;
        add(Topic::Lead, 40 + 5 * leadAt(widest), [widest](Narrator& to, const Text& when) {
            const auto [fewer, more] = std::ranges::minmax(widest.standing.values);
            to.tell(Phrase{"The gap was widest after %1, when %2 had %3 pieces standing to %4."},
                    {when, to.team(widest.standing[Team::White] == more ? Team::White : Team::Black), to.count(more),
                     to.count(fewer, more)});
        });
    }

    void considerBlunder(const review::Swing& swing) {
        m_step = swing.step;
        add(Topic::Blunder, 85, [&swing](Narrator& to, const Text& when) {
            const std::string better =
                prompts::adviceLabel(to.match(), swing.step - 1, *record::readAction(swing.better),
                                     [&to](std::string_view pattern) { return to.translated(pattern); });
            to.tellOneOf({Phrase{"%2 went wrong on %1, where the computer preferred %3."},
                          Phrase{"On %1, %2 missed %3, and lost ground."}},
                         {when,
                          to.team(to.match().steps()[swing.step - 1].after.game->decider().team),
                          {{better, herald::Span::Role::Quotation}}});
        });
    }

    const Facts& m_facts;
    Beats& m_beats;
    std::size_t m_step = 0;
    bool m_hasFought = false;
    bool m_hasLostKing = false;
    ByTeam<std::string> m_terms;  // Of the offer that stands.
};

}  // namespace

std::optional<Text> marginOf(const event::CombatDecided& combat, const Narrator& narrator) {
    if (combat.forfeited || combat.wins[combat.winner] < 2) return std::nullopt;
    return narrator.words(Phrase{"by %1 rounds to %2"}, {narrator.count(combat.wins[combat.winner]),
                                                         narrator.count(combat.wins[other(combat.winner)])});
}

void addPlay(const Facts& facts, Beats& beats) { Collector{facts, beats}.collect(); }

}  // namespace layon::story
