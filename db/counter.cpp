#include "db/counter.h"

#include <QCryptographicHash>

#include "core/match/pairing_tag.h"
#include "core/review/standings.h"
#include "db/tables/copies.h"

namespace layon::db {
namespace {

// No id has a space in it, so none of these subjects is a person.
constexpr auto originalSubject = "original match";
std::string sinceSubject(const std::string& personId) { return personId + " since"; }
std::string pairingSubject(const std::string& tournamentId) { return "pairing " + tournamentId; }

void enterTally(Figures& figures, const std::string& subject, const review::Tally& tally) {
    for (std::size_t index = 0; index < tally.values.size(); ++index)
        if (const std::int64_t value = tally.values[index]; value != 0)
            figures[subject][spell(static_cast<review::Figure>(index))] = value;
}

void enterPairing(Figures& figures, const Match& match, const PairingTag& tag) {
    auto& values = figures[pairingSubject(tag.tournamentId)];
    values["number"] = static_cast<std::int64_t>(tag.pairing);
    const review::MatchFigures counted = review::figuresOf(match);
    for (const Team side : bothTeams) {
        values[spell(side)] = static_cast<std::int64_t>(tag.seeds[side]);
        values[spell(side) + " combats"] = counted.teams[side].combatsWon();
        values[spell(side) + " kings"] = counted.teams[side][review::Figure::KingsFelled];
    }
}

Figures countMatch(const Match& match) {
    Figures figures;
    for (const review::Participant& person : review::participantsOf(match))
        if (!person.personId.empty()) enterTally(figures, person.personId, person.tally);
    if (const std::optional<Original>& original = match.setup().original) {
        figures[originalSubject][original->id] = 1;
        for (const review::Participant& person : review::participantsOf(match, original->actions))
            if (!person.personId.empty()) enterTally(figures, sinceSubject(person.personId), person.tally);
    }
    if (const std::optional<PairingTag> tag = pairingOf(match.setup())) enterPairing(figures, match, *tag);
    return figures;
}

}  // namespace

Counter usualCounter() { return {2, countMatch}; }

std::optional<review::Tally> tallyOf(const CountedMatch& match, const std::string& personId, bool sinceOriginal) {
    const auto own = match.figures.find(sinceOriginal ? sinceSubject(personId) : personId);
    if (own == match.figures.end()) return std::nullopt;
    review::Tally tally;
    for (const auto& [name, value] : own->second)
        if (const std::optional<review::Figure> figure = parse<review::Figure>(name)) tally[*figure] = value;
    return tally;
}

std::string originalOf(const CountedMatch& match) {
    const auto original = match.figures.find(originalSubject);
    return original == match.figures.end() ? "" : original->second.begin()->first;
}

std::optional<tournament::Scorecard> claimOf(const CountedMatch& match, const std::string& tournamentId) {
    using tournament::Score;
    const auto found = match.figures.find(pairingSubject(tournamentId));
    if (found == match.figures.end()) return std::nullopt;
    const auto& values = found->second;
    const MatchSummary& summary = match.summary;
    tournament::Scorecard claim{
        .pairing = static_cast<std::size_t>(values.at("number")),
        .score = summary.bothForfeit ? Score::Neither : parse<Score>(summary.result).value_or(Score::InPlay),
        .matchId = summary.id};
    for (const Team side : bothTeams) {
        claim.sides[side] = static_cast<tournament::Seed>(values.at(spell(side)));
        claim.combats[side] = static_cast<int>(values.at(spell(side) + " combats"));
        claim.kings[side] = static_cast<int>(values.at(spell(side) + " kings"));
    }
    // Devices may know one copy by different ids, and a match whose result has been changed claims its pairing anew.
    // Stored rulings name this digest, so what goes into it can never change.
    std::string told = rootOf(summary.id) + ' ' + spell(claim.score);
    for (const auto& [name, value] : values) told += ' ' + spell(value);
    claim.id = QCryptographicHash::hash(QByteArray::fromStdString(told), QCryptographicHash::Sha256)
                   .toHex()
                   .left(12)
                   .toStdString();
    return claim;
}

}  // namespace layon::db
