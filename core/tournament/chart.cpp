#include "core/tournament/chart.h"

#include <algorithm>
#include <map>

namespace layon::tournament {
namespace {

constexpr int boxHeight = 60;
constexpr int half = boxHeight / 2;
constexpr int headingHeight = 36;

class Draughtsman {
public:
    Draughtsman(const Teller& teller, const std::vector<Queue>& queues)
        : m_teller{teller}, m_pairings{teller.state.pairings} {
        for (const Queue& queue : queues)
            if (!queue.waitsFor) m_called.push_back(queue.pairings.front());
    }

    Chart draw() && {
        const Format format = m_teller.tournament.plan.terms.format;
        m_chart.title = m_teller.said(isLeague(format) ? Phrase{"Cross-table"} : Phrase{"Bracket"});
        if (isLeague(format)) drawCrossTable(format == Format::DoubleRoundRobin);
        drawTree(Stage::Decider, Phrase{"For first place"});
        drawTree(Stage::Winners,
                 format == Format::Knockout ? std::nullopt : std::optional{Phrase{"Winners’ side, and the final"}});
        drawTree(Stage::Losers, Phrase{"Losers’ side"});
        return std::move(m_chart);
    }

private:
    static constexpr int nameWidth = 220;
    static constexpr int cellWidth = 64;
    static constexpr int tabWidth = 40;
    static constexpr int matchWidth = 232;
    static constexpr int gutter = 24;
    static constexpr int rowPitch = boxHeight + 8;

    void add(Box box) {
        m_chart.width = std::max(m_chart.width, box.area.x + box.area.width);
        m_chart.height = std::max(m_chart.height, box.area.y + box.area.height);
        m_chart.boxes.push_back(std::move(box));
    }

    void label(const std::string& text, Area area, Stress stress, bool isCentred = true) {
        add({area, Ground::None, {{text, {0, 0, area.width, area.height}, stress, isCentred}}});
    }

    Box boxOf(std::size_t index, Area area) const {
        const bool isLit = m_pairings[index].isDisputed || std::ranges::count(m_called, index) > 0;
        return {area, isLit ? Ground::Lit : Ground::Card, {}, index};
    }

    // Its number over its field.
    void addNumber(Box& box, int width) const {
        const bool hasField = m_teller.tournament.plan.terms.fields > 1;
        const std::string number = m_teller.said(Phrase{"#%1", {numberOf(*box.pairing)}});
        box.lettering.push_back({number, {0, hasField ? 4 : half / 2, width, half}, Stress::Quiet, true});
        const std::string field = m_teller.said(Phrase{"F%1", {spell(m_pairings[*box.pairing].fixture.field)}});
        if (hasField) box.lettering.push_back({field, {0, half - 4, width, half}, Stress::Quiet, true});
    }

    static std::string scoreOf(const Pairing& pairing, Seed seed) {
        if (!pairing.result) return pairing.isDisputed ? "?" : "";
        return pairing.result->winner() == seed ? "1" : pairing.result->score == Score::Draw ? "½" : "0";
    }

    // Twice round, a row has the matches that it plays as White.
    void drawCrossTable(bool isTwice) {
        const auto cellAt = [](std::size_t row, std::size_t column) {
            return Area{nameWidth + static_cast<int>(column) * cellWidth,
                        headingHeight + static_cast<int>(row) * boxHeight, cellWidth, boxHeight};
        };
        const auto head = [&](const std::string& text, std::size_t column) {
            label(text, {cellAt(0, column).x, 0, cellWidth, headingHeight}, Stress::Quiet);
        };
        const std::size_t entrants = m_teller.state.standings.size();
        if (isTwice) label(m_teller.said(Phrase{"As White"}), {0, 0, nameWidth, headingHeight}, Stress::Quiet, false);
        head(m_teller.said(Phrase{"Points"}), entrants);
        head(m_teller.said(Phrase{"Place"}), entrants + 1);
        const bool isBlank =
            std::ranges::none_of(m_pairings, [](const Pairing& each) { return each.result.has_value(); });
        for (const Standing& standing : m_teller.state.standings) {
            const Seed seed = standing.entrant;
            const int y = cellAt(seed, 0).y;
            head(std::to_string(seed + 1), seed);
            add({{0, y, nameWidth, boxHeight},
                 Ground::Card,
                 {{std::to_string(seed + 1), {0, 0, 32, boxHeight}, Stress::Quiet, true},
                  {m_teller.name(seed), {32, 0, nameWidth - 36, boxHeight}, Stress::Strong}}});
            add({cellAt(seed, seed), Ground::Shaded});
            for (std::size_t column = entrants; const std::string& total : {pointsOf(standing), spell(standing.place)})
                add({cellAt(seed, column++),
                     Ground::Card,
                     {{isBlank ? "" : total, {0, 0, cellWidth, boxHeight}, Stress::Strong, true}}});
        }
        for (std::size_t index = 0; index < m_pairings.size() && m_pairings[index].fixture.stage == Stage::League;
             ++index) {
            for (const Team side : bothTeams) {
                if (isTwice && side == Team::Black) continue;
                const Seed seed = *m_pairings[index].side(side);
                Box box = boxOf(index, cellAt(seed, *m_pairings[index].side(other(side))));
                if (const std::string score = scoreOf(m_pairings[index], seed); score.empty())
                    addNumber(box, cellWidth);
                else
                    box.lettering.push_back({score, {0, 0, cellWidth, boxHeight}, Stress::Strong, true});
                add(std::move(box));
            }
        }
    }

    // The finals are drawn at the end of the winners' side. A second that is known not to be needed is left out.
    bool isIn(Stage tree, std::size_t index) const {
        const Pairing& pairing = m_pairings[index];
        if (!pairing.isNeeded && m_teller.state.champion) return false;
        return pairing.fixture.stage == tree || (tree == Stage::Winners && pairing.fixture.stage >= Stage::Final);
    }

    void drawTree(Stage tree, const std::optional<Phrase>& heading) {
        m_columns.clear();
        std::optional<std::size_t> last;
        for (std::size_t index = 0; index < m_pairings.size(); ++index) {
            if (!isIn(tree, index)) continue;
            m_columns.emplace(m_pairings[index].fixture.round, static_cast<int>(m_columns.size()));
            last = index;
        }
        if (!last) return;
        const int top = m_chart.height + (m_chart.height > 0 ? 8 : 0);
        if (heading)
            label(m_teller.said(*heading), {0, top, matchWidth + 3 * gutter, headingHeight}, Stress::Strong, false);
        m_nextRow = m_chart.height;
        drawBranch(tree, *last);
    }

    // A match stands level with those that feed it.
    Area drawBranch(Stage tree, std::size_t index) {
        const Pairing& pairing = m_pairings[index];
        std::vector<Area> feeders;
        std::array<bool, 2> isFed{};
        for (const std::size_t side : {0U, 1U}) {
            const Source& source = pairing.fixture.sources[side];
            isFed[side] = source.kind == Source::Kind::Winner && isIn(tree, source.index);
            if (isFed[side]) feeders.push_back(drawBranch(tree, source.index));
        }
        const int y = feeders.empty() ? std::exchange(m_nextRow, m_nextRow + rowPitch)
                                      : (feeders.front().y + feeders.back().y) / 2;
        const Area area{m_columns[pairing.fixture.round] * (matchWidth + gutter), y, matchWidth, boxHeight};
        const int turn = area.x - gutter / 2;
        for (const Area& feeder : feeders) {
            add({{feeder.x + matchWidth, feeder.y + half - 1, turn - feeder.x - matchWidth, 2}, Ground::Line});
            add({{turn - 1, std::min(feeder.y, y) + half - 1, 2, std::abs(feeder.y - y) + 2}, Ground::Line});
        }
        if (!feeders.empty()) add({{turn, y + half - 1, gutter / 2, 2}, Ground::Line});

        Box box = boxOf(index, area);
        addNumber(box, tabWidth);
        for (const std::size_t side : {0U, 1U}) addEntrant(box, side, isFed[side]);
        add(std::move(box));
        return area;
    }

    // Where a line shows who will come, the room is left for a pen.
    void addEntrant(Box& box, std::size_t side, bool isFed) const {
        constexpr int scoreWidth = 24;
        const Pairing& pairing = m_pairings[*box.pairing];
        const Area line{tabWidth, side == 0 ? 2 : half - 2, matchWidth - tabWidth - scoreWidth, half};
        if (const std::optional<Seed> seed = pairing.entrants[side]) {
            const Stress stress = pairing.result && pairing.result->winner() == seed ? Stress::Strong : Stress::Plain;
            box.lettering.push_back({m_teller.name(*seed), line, stress});
            box.lettering.push_back(
                {scoreOf(pairing, *seed), {line.x + line.width, line.y, scoreWidth, half}, stress, true});
        } else if (!isFed) {
            const Source& source = pairing.fixture.sources[side];
            const std::vector number{numberOf(source.index)};
            const Phrase whence =
                source.kind == Source::Kind::Winner ? Phrase{"Winner of #%1", number} : Phrase{"Loser of #%1", number};
            box.lettering.push_back(
                {m_teller.said(pairing.isNeeded ? whence : Phrase{"If needed"}), line, Stress::Quiet});
        }
    }

    const Teller& m_teller;
    const std::vector<Pairing>& m_pairings;
    std::vector<std::size_t> m_called;
    Chart m_chart;
    std::map<int, int> m_columns;  // Of each round in the tree being drawn.
    int m_nextRow = 0;
};

}  // namespace

Chart chartOf(const Teller& teller, const std::vector<Queue>& queues) { return Draughtsman{teller, queues}.draw(); }

}  // namespace layon::tournament
