// Alpha-beta, deepened a turn at a time. A chance node is the mean of its outcomes.
#include "core/engine/search.h"

#include <algorithm>
#include <numeric>

#include "core/engine/memory.h"

namespace layon::engine {
namespace {

constexpr int unbounded = 2 * won;
constexpr int deepest = 40;
constexpr int longestExchange = 8;

// Without it, two engines would wait for ever rather than risk an even fight.
constexpr int boldness = 70;

struct Window {
    int alpha = -unbounded;
    int beta = unbounded;

    Window operator-() const { return {-beta, -alpha}; }
    Window narrowest() const { return {alpha, alpha + 1}; }
    bool isNarrow() const { return beta - alpha == 1; }
};

// At any other prompt the turn is half done, and is played on before it is judged.
bool isBetweenTurns(const Game& game) {
    const Prompt prompt = game.prompt();
    return prompt == Prompt::Move || prompt == Prompt::Portal || prompt == Prompt::Gambit;
}

int signOf(Team team) { return team == Team::White ? 1 : -1; }

// Each score is for the team that is named with it. `depth` is in turns, and `ply` counts actions from the root.
class Search {
public:
    Search(const Game& root, const Effort& effort) : m_root(root), m_effort(effort), m_memory(effort.nodes) {}

    Finding run() {
        Finding finding;
        const bool isTeams = !m_root.outcome() && m_root.decider().is == Decider::Is::Team;
        if (isTeams) listCandidates();
        finding.lead = m_root.outcome() ? 0 : m_root.evaluation();
        for (int depth = 1; depth <= deepest && !isDecided(finding.lead); ++depth) {
            const int lead = isTeams ? leadAtRoot(depth) : value(m_root, Team::White, depth - 1, 0, {});
            if (m_isSpent) break;
            finding.lead = lead;
            finding.depth = depth;
        }
        if (isTeams) finding.best = m_candidates.front().choice.action;
        finding.nodes = m_nodes;
        return finding;
    }

private:
    struct Candidate {
        Choice choice;
        int bias = 0;
    };

    void listCandidates() {
        Dice dice{m_effort.seed, static_cast<std::uint64_t>(m_root.turnNumber())};
        for (Choice& choice : m_root.choices()) {
            int bias = static_cast<int>(dice.below(static_cast<std::size_t>(m_effort.blur) + 1));
            const std::unique_ptr<Game> next = m_root.clone();
            if (choice.strikes() && next->play(choice.action, m_events) && !next->outcome() &&
                next->decider().is != Decider::Is::Team)
                bias += boldness + m_effort.blur / 3;
            else if (!choice.strikes())
                bias += choice.promise * (1 + m_effort.blur / 100);
            m_candidates.push_back({std::move(choice), bias});
        }
        std::ranges::stable_sort(m_candidates, std::greater{},
                                 [](const Candidate& each) { return each.choice.promise + each.bias; });
    }

    // The best so far is kept first, so an unfinished depth still counts for what it found.
    int leadAtRoot(int depth) {
        const Team team = m_root.decider().team;
        int best = -unbounded;
        int lead = 0;
        for (auto each = m_candidates.begin(); each != m_candidates.end(); ++each) {
            const std::unique_ptr<Game> next = after(m_root, each->choice.action);
            if (!next) break;
            const auto biased = [&](int score) { return isDecided(score) ? score : score + each->bias; };
            const Window window{isDecided(best) ? best : best - each->bias, unbounded};
            const int score = tryOut(*next, team, depth - 1, 1, window, each == m_candidates.begin(), 0);
            if (m_isSpent) break;
            if (biased(score) <= best) continue;
            best = biased(score);
            lead = signOf(team) * score;
            std::rotate(m_candidates.begin(), each, each + 1);
        }
        return lead;
    }

    // Null if the rules refuse it, or the effort is spent.
    std::unique_ptr<Game> after(const Game& game, const Action& action) {
        constexpr std::size_t betweenLooks = 1024;
        m_isSpent = m_isSpent || m_nodes >= m_effort.nodes ||
                    (m_nodes % betweenLooks == 0 && m_effort.isStopped && m_effort.isStopped());
        if (m_isSpent) return nullptr;
        ++m_nodes;
        std::unique_ptr<Game> next = game.clone();
        m_events.clear();
        return next->play(action, m_events) ? std::move(next) : nullptr;
    }

    int value(const Game& game, Team team, int depth, int ply, Window window) {
        if (const std::optional<Outcome>& outcome = game.outcome())
            return !outcome->winner ? 0 : outcome->winner == team ? won - ply : ply - won;
        const Decider decider = game.decider();
        if (decider.is != Decider::Is::Team) return expected(game, decider, team, depth, ply, window);
        return decider.team == team ? bestFor(game, team, depth, ply, window)
                                    : -bestFor(game, decider.team, depth, ply, -window);
    }

    int expected(const Game& game, const Decider& decider, Team team, int depth, int ply, Window window) {
        const Choices choices = game.choices();
        double sum = 0;
        double weights = 0;
        for (const Choice& choice : choices) {
            const std::unique_ptr<Game> next = after(game, choice.action);
            if (!next) return 0;
            if (choices.size() == 1) return value(*next, team, depth, ply + 1, window);
            const double weight = m_effort.odds.weightOf(choice, decider);
            sum += weight * chanceOf(value(*next, team, depth, ply + 1, {}), game.clearLead());
            weights += weight;
        }
        return scoreOf(sum / weights, game.clearLead());
    }

    // A choice after the first is expected to be worse, and is searched in full only once a glance says otherwise.
    int tryOut(const Game& next, Team team, int depth, int ply, Window window, bool isFirst, int reduction) {
        if (isFirst || (!next.outcome() && next.decider().is != Decider::Is::Team && reduction == 0))
            return value(next, team, depth, ply, window);
        int score = value(next, team, depth - reduction, ply, window.narrowest());
        if (score > window.alpha && reduction > 0) score = value(next, team, depth, ply, window.narrowest());
        return score > window.alpha && score < window.beta ? value(next, team, depth, ply, window) : score;
    }

    int bestFor(const Game& game, Team team, int depth, int ply, Window window) {
        if (!isBetweenTurns(game)) return bestOf(game, game.choices(), team, depth, ply, window, -unbounded);
        const Outlook outlook = game.outlook();
        if (outlook.isLevel) return 0;
        if (outlook.isPressed && depth >= 0 && ply < 2 * deepest) ++depth;
        if (depth <= 0) return settled(game, outlook, team, depth, ply, window);

        const Recalled recalled = m_memory.recall(outlook.position, ply);
        if (window.isNarrow() && recalled.settles(depth, window.alpha, window.beta)) return recalled.score;
        const int standing = outlook.isPressed || !window.isNarrow() ? -unbounded : signOf(team) * game.evaluation();
        if (depth <= 5 && !isDecided(window.beta) && standing - 75 * depth >= window.beta) return standing;
        return bestTurn({game, outlook, team, depth, ply, standing, recalled.best}, window);
    }

    // At the horizon a team may leave things as they are, or strike.
    int settled(const Game& game, const Outlook& outlook, Team team, int depth, int ply, Window window) {
        if (outlook.isPressed && depth > -longestExchange)
            return bestOf(game, game.choices(), team, depth - 1, ply, window, -unbounded);
        const int standing = signOf(team) * game.evaluation();
        if (standing >= window.beta || depth <= -longestExchange) return standing;
        Choices strikes = game.strikes();
        std::erase_if(strikes, [&](const Choice& each) {
            return standing + each.promise - Choice::strike + 220 <= window.alpha;
        });
        return bestOf(game, strikes, team, depth - 1, ply, window, standing);
    }

    int bestOf(const Game& game, const Choices& choices, Team team, int depth, int ply, Window window, int best) {
        Order order{choices};
        while (const std::optional<std::size_t> index = best < window.beta ? order.next() : std::nullopt) {
            window.alpha = std::max(window.alpha, best);
            if (const std::unique_ptr<Game> next = after(game, choices[*index].action))
                best = std::max(best, value(*next, team, depth, ply + 1, window));
        }
        return m_isSpent ? 0 : best;
    }

    struct Turn {
        const Game& game;
        Outlook outlook;
        Team team;
        int depth;
        int ply;
        int standing;  // Or -unbounded, where nothing may be passed over.
        std::optional<std::size_t> bestBefore;
    };

    int bestTurn(const Turn& turn, Window window) {
        const Choices choices = turn.game.choices();
        const int firstAlpha = window.alpha;
        const bool mayPrune = turn.standing != -unbounded && !isDecided(window.alpha);
        const bool isHopeless = mayPrune && turn.depth <= 3 && turn.standing + 40 + 90 * turn.depth <= window.alpha;
        Order order = m_memory.orderOf(choices, turn.team, turn.ply, turn.bestBefore);
        int best = -unbounded;
        std::size_t bestIndex = 0;
        for (int tried = 0; const std::optional<std::size_t> index = order.next(); ++tried) {
            const Choice& choice = choices[*index];
            const bool isLate = tried > 0 && !choice.strikes();
            if (isLate && mayPrune && turn.depth <= 3 && tried > 4 + 4 * turn.depth * turn.depth) break;
            const std::unique_ptr<Game> next = after(turn.game, choice.action);
            if (!next) return 0;
            const bool isQuiet = isLate && !next->outcome() && !turn.outlook.isPressed && !next->outlook().isPressed;
            if (isQuiet && isHopeless) continue;

            const int reduction = !isQuiet || turn.depth < 3 || tried < 3 ? 0 : tried >= 8 && turn.depth > 3 ? 2 : 1;
            const int score = tryOut(*next, turn.team, turn.depth - 1, turn.ply + 1, window, tried == 0, reduction);
            if (m_isSpent) return 0;
            if (score > best) std::tie(best, bestIndex) = std::pair{score, *index};
            window.alpha = std::max(window.alpha, score);
            m_memory.learn(choice, turn.team, turn.ply, turn.depth, score >= window.beta);
            if (score >= window.beta) break;
        }
        const Bound bound = best >= window.beta ? Bound::AtLeast : best <= firstAlpha ? Bound::AtMost : Bound::Exact;
        m_memory.keep(turn.outlook.position, turn.ply,
                      {best, turn.depth, bound, bound == Bound::AtMost ? turn.bestBefore : bestIndex});
        return best;
    }

    const Game& m_root;
    const Effort& m_effort;
    Memory m_memory;
    std::vector<Candidate> m_candidates;
    Events m_events;  // Nobody hears them.
    std::size_t m_nodes = 0;
    bool m_isSpent = false;
};

}  // namespace

Effort effortAt(int level, std::uint64_t seed) {
    constexpr std::array<std::pair<std::size_t, int>, highestLevel> levels{
        {{200, 600}, {800, 220}, {3'500, 80}, {15'000, 30}, {70'000, 6}}};
    const auto [nodes, blur] = levels[static_cast<std::size_t>(std::clamp(level, 1, highestLevel) - 1)];
    return {nodes, blur, seed};
}

Finding search(const Game& game, const Effort& effort) { return Search{game, effort}.run(); }

bool acceptsDraw(const Game& game, Team team) {
    constexpr int longGame = 60;
    return signOf(team) * search(game, {.nodes = 1000}).lead < (game.turnNumber() > longGame ? 30 : -120);
}

}  // namespace layon::engine
