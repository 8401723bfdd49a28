#include "core/story/story.h"

#include <fstream>
#include <regex>
#include <sstream>

#include "tests/core/story/facts.h"
#include "tests/support/catch.h"
#include "tests/support/invented_matches.h"
#include "tests/support/matchers.h"
#include "tests/support/test_match.h"

namespace layon::test {
namespace {

const std::vector<std::string> inventedNames{"Aldith",   "Bran",   "Cuthred", "Dagny",  "Edda",    "Fulk",   "Gisela",
                                             "Hamo",     "Isolde", "Jocelin", "Kenna",  "Leofric", "Maud",   "Njal",
                                             "Oda",      "Piers",  "Quenby",  "Ranulf", "Sunniva", "Tostig", "Una",
                                             "Valerian", "Wenna",  "Xanthe",  "Ylva",   "Zoltan",  "Avice",  "Botolf",
                                             "Cecily",   "Drogo",  "Elfleda", "Finn",   "Godiva",  "Hrafn"};

std::string pronounOf(const std::string& given) {
    return std::array{"She", "He", "They"}.at(
        static_cast<std::size_t>(std::ranges::find(inventedNames, given) - inventedNames.begin()) % 3);
}

Setup inventedSetup(const std::string& game = "sca") {
    Setup setup{.game = game, .teams = {{TeamSetup{"Marsh"}, TeamSetup{"Fell"}}}};
    for (const std::string& given : inventedNames) {
        const std::size_t index = setup.people.size();
        setup.people.push_back(
            {.name = given + std::array{" of Ash", " the Bold", " Thornley", " atte Well"}.at(index % 4),
             .title = std::array{"Lady", "Lord", ""}.at(index % 3),
             .pronouns = std::array{"she/her", "he/him", "they/them"}.at(index % 3),
             .modernName = "Secret"});
    }
    auto next = setup.people.begin();
    for (const Team team : bothTeams) setup.teams[team].leader = next++->name;
    const Match bare = *startMatch(Setup{.game = game});
    for (const Piece& piece : bare.now().game->board().pieces()) setup.fighters[piece.home] = next++->name;
    return setup;
}

std::vector<std::string> split(const std::string& text, char at) {
    std::vector<std::string> parts;
    std::istringstream stream{text};
    for (std::string part; std::getline(stream >> std::ws, part, at);) parts.push_back(part);
    return parts;
}

std::vector<std::string> sentencesOf(const story::Story& story) {
    std::vector<std::string> sentences{herald::written(story.headline)};
    for (const story::Paragraph& paragraph : story.paragraphs)
        for (const herald::Text& sentence : paragraph.sentences) sentences.push_back(herald::written(sentence));
    for (const herald::Text& honour : story.honours) sentences.push_back(herald::written(honour));
    return sentences;
}

std::string wholeOf(const story::Story& story) {
    std::string whole;
    for (const std::string& sentence : sentencesOf(story)) whole += sentence + ' ';
    return whole;
}

void checkForm(const story::Story& story) {
    const std::vector<std::string> sentences = sentencesOf(story);
    const std::size_t words = split(wholeOf(story), ' ').size();
    const auto diagrams =
        std::ranges::count_if(story.paragraphs, [](const story::Paragraph& each) { return each.diagram.has_value(); });
    CHECK((words >= 200 && words <= 350));
    CHECK((diagrams == 2 || diagrams == 3));
    CHECK(std::set(sentences.begin(), sentences.end()).size() == sentences.size());
    CHECK(wholeOf(story).find("Secret") == std::string::npos);
}

// Reads a story's sentences in order, as plain text, and checks what each claims.
class FactChecker {
public:
    explicit FactChecker(const Match& match)
        : m_facts{match}, m_people{match.setup().people}, m_lastTurn{match.view().turnNumber} {}

    void check(std::string sentence) {
        INFO(sentence);
        if (sentence.starts_with("The final combat")) m_turn = std::to_string(m_lastTurn);
        sentence = withValuesPlain(sentence);
        std::smatch found;
        if (static const std::regex turn{R"([Tt]urn (\d+))"}; std::regex_search(sentence, found, turn)) {
            m_turn = found[1];
            sentence = found.prefix().str() + '@' + found.suffix().str();
        }
        static const std::regex crossed{R"((<\w+>) \(by then (\w+)’s (\w+)\))"};
        sentence = std::regex_replace(sentence, crossed, "the $2 $3 $1");
        for (static const std::regex rank{R"([Tt]he (Marsh|Fell) ([A-Z]\w+) <(\w+)>)"};
             std::regex_search(sentence, found, rank);) {
            checkFact(found.format("is " + m_turn + " $1 $2 $3"));
            sentence = found.prefix().str() + found.format("<$3>") + found.suffix().str();
        }

        std::vector<std::string> values;
        static const std::regex value{R"(<(\w+)>|\b(Marsh|Fell|[a-h]?\d+)\b)"};
        for (std::sregex_iterator each{sentence.begin(), sentence.end(), value}, end; each != end; ++each)
            values.push_back(each->format("$1$2"));
        const std::string pattern = std::regex_replace(sentence, value, "_");
        INFO(pattern);
        REQUIRE(claims().contains(pattern));
        for (const std::string& claim : split(claims().at(pattern), ';')) {
            std::string fact;
            for (const std::string& word : split(claim, ' '))
                fact += ' ' + (word == "@"      ? m_turn
                               : word[0] == '$' ? values.at(std::stoul(word.substr(1)) - 1)
                                                : word);
            checkFact(fact.substr(1));
        }
    }

private:
    static const std::map<std::string, std::string>& claims() {
        static const auto all = [] {
            std::map<std::string, std::string> read;
            std::ifstream file{"core/story/claims.txt"};
            for (std::string line; std::getline(file, line);)
                if (const std::size_t arrow = line.find(" =>"); arrow != std::string::npos)
                    read[line.substr(0, arrow)] = line.substr(arrow + 3);
            return read;
        }();
        return all;
    }

    static void replaceAll(std::string& text, const std::string& old, const std::string& with) {
        for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size()))
            text.replace(at, old.size(), with);
    }

    // Each number is in digits. Each person, and a kind that they were or became, is between < and >.
    std::string withValuesPlain(std::string sentence) {
        static const std::regex token{R"(\w+)"};
        static const std::regex kind{R"((became a|promoted to|match as a) (\w+))"};
        static const std::vector<std::string> numbers =
            split("none one two three four five six seven eight nine ten eleven twelve", ' ');
        replaceAll(sentence, "an hour", "1 hours");
        replaceAll(sentence, "a minute", "1 minutes");
        for (const Person& person : m_people)
            replaceAll(sentence, person.title.empty() ? person.name : person.title + ' ' + person.name,
                       split(person.name, ' ').front());
        if (!m_named.empty() && sentence.starts_with(pronounOf(m_named.front()) + ' '))
            sentence.replace(0, sentence.find(' '), m_named.front());

        m_named.clear();
        std::string plain;
        std::smatch found;
        for (; std::regex_search(sentence, found, token); sentence = found.suffix()) {
            const auto number = std::ranges::find(numbers, found.str());
            const bool isName = std::ranges::count(inventedNames, found.str()) > 0;
            if (isName) m_named.push_back(found.str());
            plain += found.prefix().str() + (isName                    ? '<' + found.str() + '>'
                                             : number != numbers.end() ? std::to_string(number - numbers.begin())
                                                                       : found.str());
        }
        return std::regex_replace(plain + sentence, kind, "$1 <$2>");
    }

    void checkFact(const std::string& fact) const {
        INFO(fact);
        CHECK(m_facts.hold(fact));
    }

    MatchFacts m_facts;
    std::vector<Person> m_people;
    int m_lastTurn;
    std::string m_turn = "0";
    std::vector<std::string> m_named;  // By the sentence before.
};

std::string longRecord() {
    std::ostringstream record;
    record << std::ifstream{"records/long-match.layon"}.rdbuf();
    return record.str();
}

std::vector<std::size_t> diagramsOf(const story::Story& story) {
    std::vector<std::size_t> steps;
    for (const story::Paragraph& paragraph : story.paragraphs)
        if (paragraph.diagram) steps.push_back(paragraph.diagram->step);
    return steps;
}

}  // namespace

TEST_CASE("Every name, number and outcome in the stories of 100 matches is in their records", "[story][property]") {
#ifdef __SANITIZE_ADDRESS__  // All of them would take five minutes.
    constexpr std::uint64_t matches = 4;
#else
    constexpr std::uint64_t matches = 100;
#endif
    for (std::uint64_t seed = 0; seed < matches; ++seed) {
        const TestMatch match{record::write(inventedMatch(seed, inventedSetup()), record::Audience::Marshal)};
        const story::Story story =
            story::storyOf(*match, seed % 10 == 0 ? review::chancesOf(*match) : review::Chances{});
        INFO("seed " << seed << ": " << story::editableText(story));
        checkForm(story);
        FactChecker checker{*match};
        for (const std::string& sentence : sentencesOf(story)) checker.check(sentence);
    }
}

TEST_CASE("Each table game has a story", "[story]") {
    for (const std::string game : {"chess", "corner", "no-rooks", "transport", "reality", "tri-and-go", "rpg"}) {
        Match match = *startMatch(Setup{.game = game});
        REQUIRE(engine::playToTheEnd(match, {.players = {{engine::computerAt(2, 1), engine::computerAt(1, 1)}},
                                             .pace = engine::paceOf(match, *match.now().options),
                                             .seed = 1}));
        const story::Story story = story::storyOf(match, {});
        INFO(story::editableText(story));
        checkForm(story);
    }
}

TEST_CASE("A story tells what mattered", "[story]") {
    const TestMatch match{longRecord()};
    const story::Story story = story::storyOf(*match, review::chancesOf(*match));
    checkForm(story);
    for (const char* wanted : {"Pawn William the Tall rose to be King.", "She won seven combats in a row.",
                               "The price of her freedom was “A sonnet in praise of the captors.”",
                               "Most combats won: Ulfhild the Red (16)"})
        CHECK_THAT(wholeOf(story), Catch::Matchers::ContainsSubstring(wanted));
}

TEST_CASE("The chronicler's stars, notes, diagrams and text are taken up, and nothing private is", "[story]") {
    TestMatch match{longRecord()};
    const auto has = [&](const std::string& words) {
        return wholeOf(story::storyOf(*match, {})).find(words) != std::string::npos;
    };
    std::size_t step = 1;
    while (match->steps()[step].after.game->turnNumber() < 3) ++step;
    const std::string after = " after " + std::to_string(match->steps()[step].played);

    CHECK_FALSE(has("Bjorn"));
    match.play("mark star" + after, "note \"A bold start\"" + after, "note private \"Secret\"" + after,
               "mark diagram" + after);
    CHECK(has("Sir Bjorn Oakenshield moved to g6. The chronicler wrote: “A bold start.”"));
    CHECK_FALSE(has("Secret"));
    CHECK(diagramsOf(story::storyOf(*match, {})).front() == step);
    checkForm(story::storyOf(*match, {}));

    match.play(R"(story 1 "Ours\n\nIt rained.\n\nThey fought.")");
    const TestMatch copy{record::write(*match, record::Audience::Public)};
    CHECK(story::editableText(story::storyOf(*copy, {})) == "Ours\n\nIt rained.\n\nThey fought.\n\n");
    CHECK(diagramsOf(story::storyOf(*copy, {})).front() == step);
    match.play(R"(story 2 "")");
    CHECK(has("A bold start"));
}

TEST_CASE("A story tells odd things as they happened", "[story]") {
    const std::string fight =
        "fighter e2 \"Ann\"\nfighter d7 \"Bob\"\nfighter e8 \"Rex\"\noption gambit off\nmove e2 e4\nmove d7 d5\nmove "
        "e4 d5\n";
    const std::string kings =
        "position 4k3/p7/8/8/8/8/4Q3/4K3 w - - 0 1\nfighter e2 \"Ann\"\nfighter e8 \"Rex\"\noption gambit off\noption "
        "victory first-king\n";
    const auto check = [](const std::string& record, const std::string& told, const std::string& untold) {
        const std::string story = wholeOf(story::storyOf(*TestMatch{record}, {}));
        CHECK_THAT(story, Catch::Matchers::ContainsSubstring(told));
        CHECK_THAT(story, !Catch::Matchers::ContainsSubstring(untold));
    };
    check(fight + "layon\ninterfere e8\nstrike attacker e8 killed\nround attacker\nresume",
          "struck down the Black King Rex. The crown passed to", "felled the");
    check(kings + "move e2 e8\nforfeit defender", "the Black King Rex forfeited a combat to", "fells");
    check(fight + "layon\nround attacker\nresume\nplay-stands \"Wrong winner\" @d7 on d5 and @e2 killed",
          "the marshal corrected the board: “Wrong winner.”", "first clash");
    check("option gambit off\nmove e2 e4\nsubstitute h7 \"New\"\nmove a7 a6\nnote \"Cheers\" after 2",
          "New came on as a substitute. The chronicler wrote: “Cheers.”", "stood out");
    check("game tri-and-go\nmove c1 c3", "White’s Triangle going to c3", "from c1");

    const TestMatch twice{fight + "layon\nround attacker\nmark diagram after 3\nmark diagram after 5"};
    CHECK(diagramsOf(story::storyOf(*twice, {})) == std::vector<std::size_t>{3, 5});
}

TEST_CASE("A match that has hardly begun has a story too", "[story]") {
    CHECK(herald::written(story::storyOf(*TestMatch{}, {}).headline) == "White against Black: the story so far");
    CHECK_THAT(wholeOf(story::storyOf(*TestMatch{"end black \"Rain\""}, {})),
               Catch::Matchers::ContainsSubstring("the reason given was “Rain.”"));
}

}  // namespace layon::test
