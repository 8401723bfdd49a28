#include <algorithm>
#include <random>
#include <set>

#include "db/erase.h"
#include "db/journal.h"
#include "db/occasions.h"
#include "db/sign_up.h"
#include "tests/db/tablets.h"

using namespace layon;
using namespace layon::test;

namespace {

using Texts = std::set<std::string>;

// Everyone is known to the test by their pronunciation, which it never corrects.
constexpr std::array fighters{"Bran", "Edda", "Cai"};
constexpr std::array matchIds{"first", "second"};

std::string joined(const std::multiset<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    return text;
}

class Day {
public:
    explicit Day(std::uint32_t seed) : m_random{seed} {
        for (const TestArchive& tablet : m_tablets) {
            tablet.sql().run("PRAGMA synchronous = OFF");
            const std::string event = must(db::saveOccasion(*tablet, {.name = "Fair"})).id;
            std::vector<db::Applicant> sheet;
            sheet.reserve(fighters.size());
            for (const std::string name : fighters)
                sheet.push_back({{.name = name, .pronunciation = name, .modernName = "Modern " + name},
                                 name == "Bran" ? "Marsh" : "Fen",
                                 {},
                                 {.notes = "About " + name}});
            must(db::takeSheet(*tablet, event, sheet));
            for (const std::string id : matchIds)
                tablet.store("game chess\nid \"" + id +
                             "\"\nevent \"Fair\"\nteam white \"Marsh\"\nfighter e2 \"Bran\"");
        }
    }

    void act() {
        const TestArchive& tablet = m_tablets[below(3)];
        const std::array deeds{&Day::play,    &Day::play,         &Day::annotate,  &Day::annotate,
                               &Day::correct, &Day::correctEvent, &Day::eraseNote, &Day::erasePerson,
                               &Day::bin,     &Day::choose,       &Day::merge,     &Day::sendRecord};
        (this->*deeds[below(deeds.size())])(tablet);
    }

    void checkTheEnd() {
        // The bin is each tablet's own, and what is in it does not travel.
        for (const TestArchive& tablet : m_tablets)
            for (const db::MatchSummary& match : must(db::listMatches(*tablet, {.binned = true})))
                must(db::setBinned(*tablet, match.id, false));
        std::vector<std::pair<std::size_t, std::size_t>> ways{{0, 1}, {1, 0}, {0, 2}, {2, 0}, {1, 2}, {2, 1}};
        for (int round = 0; round < 2; ++round) {
            for (std::size_t left = ways.size(); left > 0; --left) {
                std::swap(ways[left - 1], ways[below(left)]);
                CHECK(mergeInto(m_tablets[ways[left - 1].first], m_tablets[ways[left - 1].second]).isEmpty());
            }
        }

        const std::string agreed = describe(m_tablets[0]);
        INFO(agreed);
        for (const TestArchive& tablet : m_tablets) {
            CHECK(describe(tablet) == agreed);
            CHECK(must(db::listMatches(*tablet, {.withSetAside = false})).size() == matchIds.size());
            CHECK(must(db::listPeople(*tablet)).size() == fighters.size());
        }
        for (const std::string& text : m_written) CHECK(holds(agreed, text) == !m_erased.contains(text));
        for (const std::string& text : m_erased) CHECK_FALSE(holds(agreed, text));
    }

private:
    std::size_t below(std::size_t bound) { return m_random() % bound; }
    std::string fresh(const std::string& stem) { return stem + ' ' + std::to_string(++m_count) + '.'; }

    std::optional<Match> anyMatch(const TestArchive& tablet) {
        const std::vector<db::MatchSummary> matches = must(db::listMatches(*tablet, {.inOrderStored = true}));
        return matches.empty() ? std::nullopt : std::optional{tablet.load(matches[below(matches.size())].id)};
    }

    Person anyone(const TestArchive& tablet) { return must(db::listPeople(*tablet)).at(below(fighters.size())); }

    // As the recorder would: through the match's own journal.
    void record(const TestArchive& tablet, const std::string& id, const Action& action) {
        db::Journal journal = must(db::Journal::claim(*tablet, id));
        Match match = must(journal.load());
        REQUIRE(match.play({action, match.now().at + std::chrono::seconds{below(30)}}));
        must(journal.save(match));
    }

    void play(const TestArchive& tablet) {
        const std::optional<Match> match = anyMatch(tablet);
        if (!match || match->prompt() == Prompt::Over) return;
        record(tablet, match->setup().id,
               below(5) == 0 ? Action{action::End{Team::White, "Time"}} : match->listedActions().at(below(2)));
    }

    void annotate(const TestArchive& tablet) {
        if (const std::optional<Match> match = anyMatch(tablet))
            record(tablet, match->setup().id, action::Note{*m_written.insert(fresh("Note")).first, below(3) > 0});
    }

    void correct(const TestArchive& tablet) {
        Person person = anyone(tablet);
        person.*std::array{&Person::name, &Person::title, &Person::group}[below(3)] = fresh("Word");
        must(db::correctPerson(*tablet, person));
    }

    void correctEvent(const TestArchive& tablet) {
        Occasion event = must(db::listOccasions(*tablet)).at(0).occasion;
        const std::string team = must(db::teamsOf(*tablet, event.id)).at(below(2)).name;
        event.name = fresh("Fair");
        switch (below(3)) {
        case 0: must(db::saveOccasion(*tablet, event)); break;
        case 1: must(db::saveTeam(*tablet, event.id, {fresh("Team"), static_cast<Tincture>(below(8))}, team)); break;
        default: must(db::signIn(*tablet, event.id, {{anyone(tablet), team, static_cast<Role>(below(6))}}));
        }
    }

    void eraseNote(const TestArchive& tablet) {
        const std::optional<Match> match = anyMatch(tablet);
        for (std::size_t step = 1; match && step <= match->actionCount(); ++step) {
            const auto* note = std::get_if<action::Note>(&match->steps()[step].entry.action);
            if (!note || !note->isPrivate || note->text.empty() || below(2) == 0) continue;
            m_erased.insert(note->text);
            return must(db::erasePrivateNote(*tablet, match->setup().id, step));
        }
    }

    void erasePerson(const TestArchive& tablet) {
        const Person person = anyone(tablet);
        m_erased.insert({"Modern " + person.pronunciation, "About " + person.pronunciation});
        must(db::erasePrivateDetails(*tablet, person.id));
    }

    void bin(const TestArchive& tablet) {
        if (const std::optional<Match> match = anyMatch(tablet))
            must(db::setBinned(*tablet, match->setup().id, below(3) == 0));
    }

    void choose(const TestArchive& tablet) {
        const std::optional<Match> match = anyMatch(tablet);
        if (match && must(db::copiesOf(*tablet, match->setup().id)).size() > 1)
            must(db::chooseCopy(*tablet, match->setup().id));
    }

    void merge(const TestArchive& tablet) {
        if (const TestArchive& other = m_tablets[below(3)]; &other != &tablet) mergeInto(tablet, other);
    }

    // Between tablets that have met: a record alone carries no correction of a name.
    void sendRecord(const TestArchive& tablet) {
        const TestArchive& other = m_tablets[below(3)];
        const std::optional<Match> match = anyMatch(other);
        if (!match || !db::personWithId(*tablet, match->setup().people.at(0).id) ||
            !db::occasionWithId(*tablet, match->setup().occasion->id) ||
            match->setup().teams[Team::White].name != "Marsh")
            return;
        tablet.store(record::write(*match, below(2) == 0 ? record::Audience::Public : record::Audience::Marshal));
    }

    // All but the ids, and the order and times of what was merged in.
    static std::string describe(const TestArchive& tablet) {
        std::multiset<std::string> lines;
        for (const db::OccasionSummary& event : must(db::listOccasions(*tablet))) {
            lines.insert("event " + event.occasion.name);
            for (const db::OccasionTeam& team : must(db::teamsOf(*tablet, event.occasion.id)))
                lines.insert("team " + team.name + ' ' + (team.colour ? spell(*team.colour) : ""));
            const auto signUps = must(db::signUpsOf(*tablet, event.occasion.id));
            for (const auto& [person, team, role] : must(db::rosterOf(*tablet, event.occasion.id)))
                lines.insert(joined({person.name + '/' + person.title + '/' + person.group + '/' + person.modernName +
                                     '/' + team + '/' + spell(role) + '/' + signUps.at(person.id).notes}));
        }
        for (const db::MatchSummary& summary : must(db::listMatches(*tablet))) {
            const Match match = tablet.load(summary.id);
            std::string play = summary.id.substr(0, 5) + ' ' + std::to_string(static_cast<int>(summary.rivalry)) + ' ' +
                               summary.teams[Team::White] + ' ' + match.setup().fighters.begin()->second;
            std::multiset<std::string> notes;
            for (const Step& step : std::span{match.steps()}.subspan(1)) {
                const auto* note = std::get_if<action::Note>(&step.entry.action);
                if (!note) play += ", " + spell(step.entry.action);
                if (note && !note->text.empty()) notes.insert("  " + spell(step.entry.action));
            }
            lines.insert(play + '\n' + joined(notes));
        }
        return joined(lines);
    }

    std::mt19937 m_random;
    std::array<TestArchive, 3> m_tablets;
    Texts m_written;
    Texts m_erased;
    int m_count = 0;
};

}  // namespace

TEST_CASE("Three archives agree after merges in any order, with every note and nothing erased", "[property]") {
    const std::uint32_t seed = GENERATE(range(1U, 9U));
    CAPTURE(seed);
    Day day{seed};
    for (int deed = 0; deed < 50; ++deed) day.act();
    day.checkTheEnd();
}
