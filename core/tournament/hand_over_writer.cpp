#include "core/text/quote.h"
#include "core/tournament/hand_over.h"
#include "core/tournament/words.h"

namespace layon::tournament {
namespace {

std::string writtenAs(std::initializer_list<std::string> words) {
    std::string line;
    for (const std::string& word : words)
        if (!word.empty()) line += (line.empty() ? "" : " ") + word;
    return line;
}

// A record's set-up begins with its version and its game.
std::string setupLinesOf(const Setup& setup, int skipped, record::Audience audience = record::Audience::Public) {
    const std::string lines = record::writeSetup(setup, audience);
    std::string_view rest = lines;
    for (int line = 0; line < skipped; ++line) record::takeLine(rest);
    return spell(rest);
}

std::string subjectOf(const Ruling& ruling) {
    const Scorecard& claim = ruling.claim;
    switch (ruling.kind) {
    case Ruling::Kind::Result: break;
    case Ruling::Kind::Clearing: return numberOf(claim.pairing);
    case Ruling::Kind::Withdrawal:
    case Ruling::Kind::Return: return numberOf(ruling.entrant);
    case Ruling::Kind::Undo: return {};
    }
    const std::string match =
        writtenAs({quote(claim.matchId), spell(claim.combats[Team::White]), spell(claim.combats[Team::Black]),
                   spell(claim.kings[Team::White]), spell(claim.kings[Team::Black])});
    return writtenAs({numberOf(claim.pairing), numberOf(claim.sides[Team::White]), numberOf(claim.sides[Team::Black]),
                      spell(claim.score), spell(claim.basis), claim.basis == Basis::Match ? match : ""});
}

}  // namespace

std::string lineOf(const Ruling& ruling) {
    std::string line = writtenAs({"ruling", quote(ruling.id), spell(ruling.stamp), spell(ruling.kind),
                                  subjectOf(ruling), ruling.overrules.empty() ? "" : "overrules"});
    for (const std::string& id : ruling.overrules) line += ' ' + quote(id);
    return line + '\n';
}

std::string lineOf(const KeptSeats& lineup) {
    std::string line = writtenAs({"lineup", numberOf(lineup.entrant), spell(lineup.stamp)});
    for (const auto& [place, person] : lineup.seats) line.append(" ").append(place).append(" ").append(quote(person));
    return line + '\n';
}

std::string linesOf(const Plan& plan) {
    const Terms& terms = plan.terms;
    std::string text = "tournament " + spell(handOverVersion) + '\n';
    text += setupLinesOf({.game = terms.game, .options = terms.options, .title = plan.title, .id = plan.id}, 1);
    text += writtenAs({"format", spell(terms.format), terms.isOfPeople ? "people" : "teams"}) + '\n';
    text += "fields " + spell(terms.fields) + "\ntie-breaks";
    for (const TieBreak tieBreak : terms.tieBreaks) text += ' ' + spell(tieBreak);
    text += '\n';
    for (const Entrant& entrant : plan.entrants)
        text += writtenAs({"entrant", quote(entrant.name), quote(entrant.id)}) + '\n';
    return text;
}

std::string writeHandOver(const HandOver& handOver, record::Audience audience) {
    std::string text = linesOf(handOver.plan);
    const auto add = [&](std::initializer_list<std::string> words) { text += writtenAs(words) + '\n'; };
    if (handOver.field > 0) add({"for-field", spell(handOver.field)});
    text += setupLinesOf({.occasion = handOver.occasion, .people = handOver.people}, 2, audience);
    for (const Enrolment& each : handOver.roster)
        add({"member", quote(each.personId), quote(each.teamId), spell(each.stamp), spell(each.role)});
    for (const Detail& each : handOver.details)
        add({"detail", quote(each.id), each.name, spell(each.stamp), quote(each.text)});
    for (const KeptSeats& lineup : handOver.lineups) text += lineOf(lineup);
    for (const Ruling& ruling : handOver.rulings) text += lineOf(ruling);
    add({spell(endOfHead)});
    return text;
}

}  // namespace layon::tournament
