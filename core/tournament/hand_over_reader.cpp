#include <algorithm>
#include <charconv>

#include "core/match/free_text.h"
#include "core/match/limits.h"
#include "core/record/words.h"
#include "core/text/text.h"
#include "core/tournament/hand_over.h"

namespace layon::tournament {
namespace {

using record::Words;

std::int64_t takeStamp(Words& words) {
    constexpr std::size_t mostDigits = 15;
    const std::string word = words.verbatim();
    std::int64_t stamp = -1;
    const char* const end = word.data() + word.size();
    if (word.size() > mostDigits || std::from_chars(word.data(), end, stamp).ptr != end || stamp < 0)
        words.require(refuse("“%1” is not a time in milliseconds", noRule, excerpt(word)));
    return stamp;
}

std::string takeId(Words& words, bool mayBeEmpty = false) {
    std::string id = words.text();
    if (!mayBeEmpty || !id.empty()) words.require(record::checkId(id));
    return id;
}

// Written from 1.
std::size_t takeIndex(Words& words, std::size_t most) {
    const auto number = static_cast<std::size_t>(words.count());
    if (number >= 1 && number <= most) return number - 1;
    words.require(refuse("This tournament has no entrant or match %1", noRule, std::to_string(number)));
    return 0;
}

int takeFigure(Words& words) {
    const int count = words.count();
    if (static_cast<std::size_t>(count) > limits::actions) words.require(limits::tooManyActions());
    return count;
}

void readClaim(Words& words, Scorecard& claim, std::size_t entrants) {
    for (Seed& seed : claim.sides.values) seed = takeIndex(words, entrants);
    claim.score = words.oneOf<Score>();
    claim.basis = words.oneOf<Basis>();
    if (claim.basis != Basis::Match) return;
    claim.matchId = takeId(words);
    for (ByTeam<int>* counts : {&claim.combats, &claim.kings})
        for (int& count : counts->values) count = takeFigure(words);
}

void readRuling(Words& words, HandOver& read) {
    const std::size_t entrants = read.plan.entrants.size();
    Ruling& ruling = read.rulings.emplace_back();
    ruling.id = takeId(words);
    ruling.stamp = takeStamp(words);
    ruling.kind = words.oneOf<Ruling::Kind>();
    if (ruling.kind <= Ruling::Kind::Clearing)
        ruling.claim.pairing = takeIndex(words, entrants * entrants);
    else if (ruling.kind != Ruling::Kind::Undo)
        ruling.entrant = takeIndex(words, entrants);
    if (ruling.kind == Ruling::Kind::Result) readClaim(words, ruling.claim, entrants);
    if (words.accept("overrules"))
        while (!words.atEnd()) ruling.overrules.push_back(takeId(words));
}

void readLineup(Words& words, HandOver& read) {
    KeptSeats& lineup =
        read.lineups.emplace_back(KeptSeats{takeIndex(words, read.plan.entrants.size()), takeStamp(words)});
    while (!words.atEnd()) {
        const std::string place = words.keyword();
        lineup.seats[place] = takeId(words, true);
    }
}

void readFormat(Words& words, HandOver& read) {
    read.plan.terms.format = words.oneOf<Format>();
    read.plan.terms.isOfPeople = words.either("people", "teams");
}

void readTieBreaks(Words& words, HandOver& read) {
    read.plan.terms.tieBreaks.clear();
    while (!words.atEnd()) read.plan.terms.tieBreaks.push_back(words.oneOf<TieBreak>());
}

void readHandOverVersion(Words& words, HandOver&) {
    if (const int version = words.count(); version > handOverVersion)
        words.require(
            refuse("This tournament is in format version %1, which is newer than this Lay On reads (version %2)",
                   noRule, version, handOverVersion));
}

void readDetail(Words& words, HandOver& read) {
    read.details.push_back({takeId(words), words.keyword(), takeStamp(words), words.text()});
    words.require(checkNote(read.details.back().text));
}

struct HandOverGrammar {
    std::string_view form;  // Its first word is the keyword.
    void (*read)(Words&, HandOver&);
};

// clang-format off
constexpr HandOverGrammar handOverGrammars[] = {
    {"tournament VERSION", readHandOverVersion},
    {"format round-robin|double-round-robin|knockout|double-elimination teams|people", readFormat},
    {"fields COUNT", [](Words& w, HandOver& h) { h.plan.terms.fields = w.count(); }},
    {"tie-breaks and then any of head-to-head, combats, kings and deciding-match", readTieBreaks},
    {"for-field NUMBER", [](Words& w, HandOver& h) { h.field = w.count(); }},
    {R"(entrant "name" "id")", [](Words& w, HandOver& h) { h.plan.entrants.push_back({w.text(), takeId(w)}); }},
    {R"(member "id" "team's id" TIME ROLE)",
     [](Words& w, HandOver& h) { h.roster.push_back({takeId(w), takeId(w, true), takeStamp(w), w.oneOf<Role>()}); }},
    {R"(detail "id" NAME TIME "text")", readDetail},
    {R"(lineup SEED TIME, then each place with "id")", readLineup},
    {R"(ruling "id" TIME KIND, then what it rules)", readRuling},
};
// clang-format on

Checked readLine(std::string_view line, std::size_t number, HandOver& read, record::SetupReader& setup) {
    if (!isUtf8(line) || line.find('\0') != std::string_view::npos)
        return refuse("This line is not UTF-8 text. Save the file as UTF-8");
    Words words{line};
    if (words.atEnd()) return words.finish({});
    if (record::SetupReader::isSetupLine(words)) return setup.read(words, number);
    for (const auto& [form, take] : handOverGrammars) {
        if (!words.accept(form.substr(0, form.find(' ')))) continue;
        take(words, read);
        return words.finish(form);
    }
    return refuse("A tournament has no such line");
}

}  // namespace

bool looksLikeHandOver(std::string_view text) {
    while (!text.empty())
        if (Words words{record::takeLine(text)}; !words.atEnd()) return words.accept("tournament");
    return false;
}

record::Read<HandOver> readHandOver(std::string_view& text, std::size_t& lines) {
    const auto refused = [&](const Refusal& refusal) { return tl::unexpected{record::RefusedLine{lines, refusal}}; };
    HandOver read;
    record::SetupReader setupReader;
    for (lines = 1;; ++lines) {
        if (text.empty())
            return refused(refuse("The file has been cut short. Save it again on the other tablet").value());
        const std::string_view line = record::takeLine(text);
        if (Words{line}.accept(endOfHead)) break;
        if (const Checked taken = readLine(line, lines, read, setupReader); !taken) return refused(taken.error());
    }
    const record::Read<Match> match = setupReader.start();
    if (!match) return tl::unexpected{match.error()};
    const Setup& setup = match->setup();
    read.plan.id = setup.id;
    read.plan.title = setup.title;
    read.plan.terms.game = setup.game;
    read.plan.terms.options = setup.options;
    read.occasion = setup.occasion;
    read.people = setup.people;
    if (setup.id.empty()) return refused(refuse("The tournament has no id").value());
    if (read.field > read.plan.terms.fields)
        return refused(refuse("This tournament has no field %1", noRule, read.field).value());
    if (const Checked checked = checkPlan(read.plan); !checked) return refused(checked.error());
    return read;
}

}  // namespace layon::tournament
