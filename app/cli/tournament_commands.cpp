#include <QJsonArray>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/state_json.h"
#include "app/translation/translation.h"
#include "core/text/text.h"
#include "core/tournament/programme.h"
#include "db/hand_over.h"
#include "db/tournaments.h"

namespace layon::cli {
namespace {

using tournament::Ruling;
using tournament::Seed;
using tournament::Teller;

// Hands `work` the tournament that the first argument names.
template <typename Work>
Status withTournament(const Call& call, const Work& work) {
    const std::unique_ptr<db::Archive> archive = openArchive(call);
    if (!archive) return Status::Refused;
    const auto stored = db::loadTournament(*archive, call.arguments.first().toStdString());
    if (!stored) return fail(stored.error().message);
    const tournament::State state = stateOf(stored->tournament);
    return work(*archive, *stored, Teller{stored->tournament, state, qtTranslate()});
}

// `make` gives the ruling. Whatever it unsettles is said first.
template <typename Make>
Status rule(const Call& call, const Make& make) {
    return withTournament(call, [&](db::Archive& archive, const db::StoredTournament& stored, const Teller& teller) {
        const Result<Ruling> ruling = make(teller);
        if (!ruling) return fail(QString::fromStdString(explain(ruling.error(), teller.translate)));
        for (const std::string& warning : teller.warnings(*ruling))
            tell("layon-cli", 0, QString::fromStdString(warning));
        if (call.has("dry-run")) return Status::Success;
        const db::Done ruled = db::addRuling(archive, stored.tournament.plan.id, *ruling);
        return ruled ? Status::Success : fail(ruled.error().message);
    });
}

Result<std::size_t> pairingIn(const Call& call) {
    const std::string word = call.arguments[1].toStdString();
    const int number = parseCount(word).value_or(0);
    if (number == 0) return refuse("This tournament has no match %1", noRule, excerpt(word));
    return static_cast<std::size_t>(number) - 1;
}

QJsonValue nameOrNull(const Teller& teller, std::optional<Seed> seed) {
    return textOrNull(seed ? teller.name(*seed) : "");
}

// As the pairing has its sides, which a match may have had the other way round.
QJsonValue resultOf(const tournament::Pairing& pairing, const tournament::Scorecard& claim) {
    if (!claim.winner()) return claim.score == tournament::Score::Draw ? "draw" : "neither";
    return claim.winner() == pairing.side(Team::White) ? "white" : "black";
}

QJsonObject jsonOfPairing(const Teller& teller, std::size_t index) {
    const tournament::Pairing& pairing = teller.state.pairings[index];
    QJsonArray claims;
    for (const tournament::Scorecard& claim : pairing.claims)
        claims << QJsonObject{{"id", textOrNull(claim.id)},
                              {"result", resultOf(pairing, claim)},
                              {"basis", textOrNull(spell(claim.basis))}};
    return {{"id", textOrNull(tournament::numberOf(index))},
            {"round", pairing.fixture.round},
            {"field", pairing.fixture.field},
            {"white", nameOrNull(teller, pairing.side(Team::White))},
            {"black", nameOrNull(teller, pairing.side(Team::Black))},
            {"result", pairing.result ? resultOf(pairing, *pairing.result) : QJsonValue{}},
            {"basis", textOrNull(pairing.result ? spell(pairing.result->basis) : "")},
            {"match", textOrNull(pairing.result ? pairing.result->matchId : pairing.matchInPlay)},
            {"disputed", pairing.isDisputed},
            {"claims", claims}};
}

QJsonObject jsonOfTournament(const Teller& teller, const Occasion& occasion) {
    const tournament::Plan& plan = teller.tournament.plan;
    QJsonArray standings;
    for (const tournament::Standing& each : teller.state.standings)
        standings << QJsonObject{{"team", nameOrNull(teller, each.entrant)},
                                 {"place", each.place},
                                 {"seed", static_cast<int>(each.entrant) + 1},
                                 {"points", each.halfPoints() / 2.0},
                                 {"wins", each.wins},
                                 {"draws", each.draws},
                                 {"losses", each.losses},
                                 {"out", each.isOut},
                                 {"withdrawn", each.hasWithdrawn},
                                 {"tie_break", textOrNull(each.decidedBy ? spell(*each.decidedBy) : "")}};
    QJsonArray pairings;
    for (std::size_t index = 0; index < teller.state.pairings.size(); ++index)
        if (teller.state.pairings[index].isNeeded) pairings << jsonOfPairing(teller, index);
    return {{"id", textOrNull(plan.id)},
            {"title", textOrNull(plan.title)},
            {"event", textOrNull(occasion.name)},
            {"format", textOrNull(spell(plan.terms.format))},
            {"game", textOrNull(plan.terms.game)},
            {"fields", plan.terms.fields},
            {"winner", nameOrNull(teller, teller.state.champion)},
            {"standings", standings},
            {"pairings", pairings}};
}

void printCells(const std::vector<std::string>& cells) {
    QStringList line;
    for (const std::string& cell : cells)
        if (!cell.empty()) line << QString::fromStdString(cell);
    printLine(onOneLine(line.join("  ")).toStdString());
}

void printProgramme(const Teller& teller, const db::StoredTournament& stored) {
    const tournament::Programme programme = programmeOf(teller, stored.ownField);
    printCells({programme.title, programme.terms, stored.occasion.name});
    for (const std::string& cry : programme.summons) printCells({cry});
    printLine("");
    for (const tournament::Listing& each : programme.order) {
        printCells({each.heading, each.meeting, each.news});
        if (each.progress != tournament::Progress::Disputed) continue;
        for (const tournament::Scorecard& claim : teller.state.pairings[each.pairing].claims)
            printCells({" ", claim.id, teller.result(claim), teller.basis(claim)});
    }
    printLine("");
    for (const tournament::PlaceListing& each : programme.places)
        printCells({each.place, each.name, each.record, each.remark});
}

}  // namespace

Status listTournaments(const Call& call) {
    const std::unique_ptr<db::Archive> archive = openArchive(call);
    if (!archive) return Status::Refused;
    const auto plans = db::listTournaments(*archive);
    if (!plans) return fail(plans.error().message);
    for (const tournament::Plan& plan : *plans)
        printCells({plan.id, titleOf(plan, qtTranslate()), std::to_string(plan.entrants.size()) + " entrants"});
    return Status::Success;
}

Status showTournament(const Call& call) {
    return withTournament(call, [&](db::Archive&, const db::StoredTournament& stored, const Teller& teller) {
        if (call.has("json"))
            printJson(jsonOfTournament(teller, stored.occasion));
        else
            printProgramme(teller, stored);
        return Status::Success;
    });
}

Status keyInResult(const Call& call) {
    const QString word = call.arguments[2];
    const auto score = parse<tournament::Score>(word.toStdString());
    if (word != "none" && (!score || score == tournament::Score::InPlay))
        return wrongCall("A result is white, black, draw, neither or none");
    const auto basis = call.has("walkover") ? tournament::Basis::Walkover : tournament::Basis::Paper;
    return rule(call, [&](const Teller& teller) {
        return pairingIn(call).and_then([&](std::size_t pairing) {
            return score ? keyedIn(teller.state, pairing, *score, basis) : cleared(teller.state, pairing);
        });
    });
}

Status chooseResult(const Call& call) {
    return rule(call, [&](const Teller& teller) {
        return pairingIn(call).and_then(
            [&](std::size_t pairing) { return chosen(teller.state, pairing, call.arguments[2].toStdString()); });
    });
}

Status withdrawEntrant(const Call& call) {
    return rule(call, [&](const Teller& teller) -> Result<Ruling> {
        const std::string name = call.arguments[1].toStdString();
        const std::optional<Seed> seed = seedNamed(teller.tournament.plan, name);
        if (!seed) return refuse("%1 is not in this tournament", noRule, excerpt(name));
        return call.has("back") ? comeback(teller.tournament, *seed) : withdrawal(teller.tournament, *seed);
    });
}

Status undoRuling(const Call& call) {
    return rule(call, [](const Teller& teller) {
        Result<Ruling> undo = undoing(teller.tournament);
        if (undo) printCells({teller.ruling(*undo)});
        return undo;
    });
}

Status exportTournament(const Call& call) {
    const int field = parseCount(call.value("field").toStdString()).value_or(0);
    if (call.has("field") && field == 0) return wrongCall("--field is a field's number, from 1");
    const std::unique_ptr<db::Archive> archive = openArchive(call);
    if (!archive) return Status::Refused;
    const auto file = db::handOverFileOf(*archive, call.arguments.first().toStdString(), field,
                                         call.has("private") ? record::Audience::Marshal : record::Audience::Public);
    if (!file) return fail(file.error().message);
    print(file->text);
    if (file->leftOut > 0)
        tell("layon-cli", 0,
             QStringLiteral("People left out, since they are not ready: %1. --private takes them, with their checks")
                 .arg(file->leftOut));
    return Status::Success;
}

}  // namespace layon::cli
