#include "core/record/setup_reader.h"

#include <algorithm>

#include "core/catalog/catalog.h"
#include "core/match/free_text.h"
#include "core/record/record.h"
#include "core/record/times.h"
#include "core/record/words.h"
#include "core/text/text.h"

namespace layon::record {
namespace {

using Draft = SetupReader::Draft;

template <Checked (*check)(std::string_view)>
std::string checkedText(Words& words) {
    std::string text = words.text();
    words.require(check(text));
    return text;
}

// An id is printed on a line and typed as an argument.
Checked checkDate(std::string_view date) {
    if (!isDate(date)) return refuse("“%1” is not a date such as 2026-09-12", noRule, excerpt(date));
    return {};
}

Checked checkStart(std::string_view time) {
    if (!isDateAndTime(time))
        return refuse("“%1” is not a date such as 2026-09-12 or 2026-09-12T14:05:00+01:00", noRule, excerpt(time));
    return {};
}

constexpr auto name = checkedText<checkName>;
constexpr auto title = checkedText<checkTitle>;
constexpr auto id = checkedText<checkId>;

void readVersion(Words& words, Draft&) {
    const int version = words.count();
    if (version > formatVersion)
        words.require(refuse("This record is in format version %1, which is newer than this Lay On reads (version %2)",
                             noRule, version, formatVersion));
    if (version == 0) words.require(refuse("There is no format version 0"));
}

void readGame(Words& words, Draft& draft) {
    draft.setup.game = words.keyword();
    words.require(gameNamed(draft.setup.game).map([](const GameInfo*) {}));
}

void readOption(Words& words, Draft& draft) {
    const std::string option = words.keyword();
    draft.setup.options[option] = words.keyword();
    draft.optionLines[option] = draft.line;
}

void readPosition(Words& words, Draft& draft) {
    draft.setup.position = words.verbatim();
    while (!words.atEnd()) draft.setup.position += ' ' + words.verbatim();
    draft.positionLine = draft.line;
}

void readAbsent(Words& words, Draft& draft) {
    const Home piece{words.square()};
    draft.setup.absent.insert(piece);
    draft.absentLines[piece] = draft.line;
}

void readFighter(Words& words, Draft& draft) {
    const Home piece{words.square()};
    draft.setup.fighters[piece] = name(words);
    draft.fighterLines[piece] = draft.line;
}

template <std::string TeamSetup::* member>
void readTeamName(Words& words, Draft& draft) {
    TeamSetup& team = draft.setup.teams[words.oneOf<Team>()];
    team.*member = name(words);
}

void readColour(Words& words, Draft& draft) {
    TeamSetup& team = draft.setup.teams[words.oneOf<Team>()];
    team.colour = words.oneOf<Tincture>();
}

void readOriginal(Words& words, Draft& draft) {
    draft.setup.original = Original{id(words), static_cast<std::size_t>(words.count())};
}

void readOccasion(Words& words, Draft& draft) {
    Occasion occasion{name(words)};
    // clang-format off
    while (!words.atEnd()) {
        if (words.accept("id")) occasion.id = id(words);
        else if (words.accept("date")) occasion.date = checkedText<checkDate>(words);
        else if (words.accept("place")) occasion.place = title(words);
        else if (words.accept("marshal")) occasion.marshal = title(words);
        else words.misfit();
    }
    // clang-format on
    draft.setup.occasion = std::move(occasion);
}

// The later of two lines about one thing stands, in the place of the first.
template <typename T>
void setOrAdd(std::vector<T>& list, std::map<std::string, std::size_t>& places, const std::string& key, T value) {
    const auto [place, isNew] = places.emplace(key, list.size());
    if (isNew) list.emplace_back();
    list[place->second] = std::move(value);
}

void readPerson(Words& words, Draft& draft) {
    Person person{name(words)};
    // clang-format off
    while (!words.atEnd()) {
        if (words.accept("id")) person.id = id(words);
        else if (words.accept("title")) person.title = title(words);
        else if (words.accept("say")) person.pronunciation = title(words);
        else if (words.accept("pronouns")) person.pronouns = title(words);
        else if (words.accept("group")) person.group = title(words);
        else if (words.accept("boast")) person.boast = title(words);
        else if (words.accept("modern")) person.modernName = title(words);
        else words.misfit();
    }
    // clang-format on
    const std::string key = nameKey(person.name);
    setOrAdd(draft.setup.people, draft.placeInPeople, key, std::move(person));
}

void readTag(Words& words, Draft& draft) {
    const std::string tag = name(words);
    setOrAdd(draft.setup.tags, draft.placeInTags, tag, {tag, checkedText<checkNote>(words)});
}

struct SetupGrammar {
    std::string_view form;  // Its first word is the keyword.
    void (*read)(Words&, Draft&);
};

// clang-format off
constexpr SetupGrammar setupGrammars[] = {
    {"layon VERSION", readVersion},
    {"game NAME", readGame},
    {"option NAME VALUE", readOption},
    {"position FEN", readPosition},
    {"absent SQUARE", readAbsent},
    {"title \"title\"", [](Words& w, Draft& d) { d.setup.title = title(w); }},
    {"team white|black \"name\"", readTeamName<&TeamSetup::name>},
    {"leader white|black \"name\"", readTeamName<&TeamSetup::leader>},
    {"herald white|black \"name\"", readTeamName<&TeamSetup::herald>},
    {"bard white|black \"name\"", readTeamName<&TeamSetup::bard>},
    {"fighter SQUARE \"name\"", readFighter},
    {"id \"id\"", [](Words& w, Draft& d) { d.setup.id = id(w); }},
    {"started \"date\"", [](Words& w, Draft& d) { d.setup.started = checkedText<checkStart>(w); }},
    {"played-on \"id\" ACTIONS", readOriginal},
    {"event \"name\", then any of id, date, place and marshal, each with quoted text", readOccasion},
    {"person \"name\", then any of id, title, say, pronouns, group, boast and modern, each with quoted text", readPerson},
    {"colour white|black azure|gules|vert|purpure|tenne|sable|or|argent", readColour},
    {"style armoured|rapier|padded", [](Words& w, Draft& d) { d.setup.style = w.oneOf<CombatStyle>(); }},
    {"checked badges|tokens|no-live-steel|no-missiles|leaders",
     [](Words& w, Draft& d) { d.setup.checked.insert(w.oneOf<SafetyCheck>()); }},
    {"practice", [](Words&, Draft& d) { d.setup.practice = true; }},
    {"tag \"name\" \"value\"", readTag},
};
// clang-format on

const SetupGrammar* takeKeyword(Words& words) {
    const auto* grammar = std::ranges::find_if(setupGrammars, [&](const SetupGrammar& each) {
        return words.accept(each.form.substr(0, each.form.find(' ')));
    });
    return grammar == std::end(setupGrammars) ? nullptr : grammar;
}

}  // namespace

Checked checkId(std::string_view id) {
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    if (id.empty() || id.size() > 64 || id.front() == '-' || id.find_first_not_of(allowed) != std::string_view::npos)
        return refuse("An id is 1 to 64 letters, digits, hyphens or underscores");
    return {};
}

bool SetupReader::isSetupLine(Words words) {
    const SetupGrammar* grammar = takeKeyword(words);
    return grammar && (grammar->read != readVersion || !words.atEnd());  // `layon` alone is the marshal's call.
}

Checked SetupReader::read(Words& words, std::size_t line) {
    const SetupGrammar* grammar = takeKeyword(words);
    m_draft.line = line;
    grammar->read(words, m_draft);
    return words.finish(grammar->form);
}

Read<Match> SetupReader::start() const {
    const Setup& setup = m_draft.setup;
    const Result<const GameInfo*> game = gameNamed(setup.game);
    if (!game) return tl::unexpected{RefusedLine{m_draft.line, game.error()}};

    std::optional<RefusedLine> earliest;
    const auto judge = [&](std::size_t line, const auto& result) {
        if (!result && (!earliest || line < earliest->line)) earliest = RefusedLine{line, result.error()};
    };
    for (const auto& [option, line] : m_draft.optionLines)
        if (!earliest || line < earliest->line)
            judge(line, checkOption((*game)->options, option, setup.options.at(option)));
    const Result<Position> position = startingPosition(**game, setup);
    judge(m_draft.positionLine, position);
    if (position) {
        for (const auto& [piece, line] : m_draft.absentLines) judge(line, mayBeAbsent(**game, position->board, piece));
        for (const auto& [piece, line] : m_draft.fighterLines)
            judge(line, mayBeFighter(setup, position->board, piece, setup.fighters.at(piece)));
    }
    if (earliest) return tl::unexpected{*earliest};

    // All that is left to go wrong is what the game itself asks of a position.
    return Match::start(**game, setup).map_error([&](const Refusal& refusal) {
        return RefusedLine{m_draft.positionLine, refusal};
    });
}

}  // namespace layon::record
