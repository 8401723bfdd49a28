#include "app/phones/page_state.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>
#include <map>

#include "app/phones/field_state.h"
#include "app/phones/json.h"
#include "core/catalog/words.h"
#include "core/herald/chronicle.h"
#include "core/herald/names.h"
#include "core/herald/posting.h"

namespace layon::phones {
namespace {

QJsonArray cardsOf(const Setup& setup, const std::vector<herald::Named>& people, const Translate& translate) {
    return arrayOf(people, [&](const herald::Named& person) {
        return QJsonObject{
            {"team", string(spell(person.team))},
            {"drawing", person.piece ? drawingOf(*person.piece) : string(spell(person.team) + "-shield")},
            {"role", Captions::role(setup, person, translate)},
            {"name", string(person.name)},
            {"square", person.piece && person.piece->onBoard() ? string(spell(person.piece->square)) : QString{}},
            {"pronunciation", string(person.pronunciation)},
            {"pronouns", string(person.pronouns)}};
    });
}

QJsonObject callOf(const Setup& setup, const herald::Call& call, const Translate& translate) {
    return {{"heading", string(call.heading)},
            {"cry", spansOf(call.cry)},
            {"brief", spansOf(call.brief)},
            {"aside", spansOf(call.aside)},
            {"salutes", spansOf(call.salutes)},
            {"directions", arrayOf(call.directions, spansOf)},
            {"people", cardsOf(setup, call.people, translate)},
            {"candidates", cardsOf(setup, call.candidates, translate)}};
}

// For "I am…" and a leader: every piece, with what its fighter should do, and where it may go.
QJsonArray postingsOf(const Match& match, const View& view, const FieldState& field, const Translate& translate) {
    std::map<Square, QJsonArray> moves;
    for (const Action& listed : view.prompt == Prompt::Move ? match.now().game->listedActions() : Actions{})
        if (const auto* move = std::get_if<action::Move>(&listed);
            move && !moves[move->from].contains(string(spell(move->to))))
            moves[move->from] << string(spell(move->to));

    return arrayOf(view.pieces, [&](const PieceView& piece) {
        const herald::Posting posting = herald::postingOf(match, view, piece, translate);
        QJsonObject json = field.piece(piece);
        json["square"] = piece.onBoard() ? string(spell(piece.square)) : QString{};
        json["where"] = string(posting.where);
        json["whose"] = string(posting.whose);
        json["task"] = string(posting.task);
        json["moves"] = piece.onBoard() ? moves[piece.square] : QJsonArray{};
        json["yetToFight"] = piece.onBoard() && field.hasYetToFight(piece.home);
        return json;
    });
}

// What a leader may ask the marshal.
QJsonArray leadersFactsOf(const Match& match, const View& view, Team team, const Translate& translate) {
    const TeamView& own = view.teams[team];
    QJsonArray facts;
    const auto add = [&](const QString& title, const QString& detail) {
        facts << QJsonObject{{"title", title}, {"detail", detail}};
    };
    const auto nameOf = [&](Home home) {
        return string(
            herald::fighterName(match, *match.now().lineup, view[home], herald::NameForm::Untitled, translate));
    };
    if (view.crownsPass) {
        add(Captions::tr("Successor"), own.successor ? nameOf(*own.successor) : Captions::tr("None is named"));
        add(Captions::tr("Next to be crowned"),
            own.heir ? nameOf(own.heir->piece) : Captions::tr("Whoever the herald proclaims"));
    }
    for (const auto& [title, count] : {std::pair{Captions::tr("Ransoms left"), own.ransoms},
                                       std::pair{Captions::tr("Substitutions left"), own.substitutions}})
        if (count) add(title, Captions::tr("%1 of %2").arg(std::max(0, count->limit - count->used)).arg(count->limit));
    return facts;
}

QJsonObject clockOf(const Match& match, const herald::Bulletin& bulletin, Millis now) {
    QJsonObject json{{"owner", string(bulletin.clockOwner)},
                     {"purpose", string(bulletin.clockPurpose)},
                     {"held", match.now().heldSince && match.prompt() != Prompt::Over},
                     {"stopped", match.now().clock().value_or(ClockReading{}).stopped}};
    if (const auto reading = match.now().clock(now)) {
        json["remaining"] = static_cast<qint64>(reading->remaining.count());
        json["length"] = static_cast<qint64>(reading->length.count());
    }
    return json;
}

// The introductions are offered until the first move has been made.
QJsonValue ceremonyOf(const Match& match, const View& view, const herald::Voice& voice,
                      herald::Introductions introductions) {
    const bool isOver = view.prompt == Prompt::Over;
    if (!isOver && (view.turnNumber > 1 || view.lastMove)) return {};
    const auto verses =
        isOver ? herald::closing(match, voice) : herald::opening(match, match.actionCount(), introductions, voice);
    const bool comesFirst =
        view.prompt == Prompt::Gambit && !view.teams[Team::White].gambit && !view.teams[Team::Black].gambit;
    return QJsonObject{{"title", isOver ? Captions::tr("Closing") : Captions::tr("Introductions")},
                       {"comesFirst", comesFirst},
                       {"verses", arrayOf(verses, [](const herald::Verse& verse) { return spansOf(verse.text); })}};
}

}  // namespace

QByteArray pageState(const Match& match, const herald::Bulletin& bulletin, Millis now, const herald::Voice& voice,
                     herald::Introductions introductions, const QJsonValue& tournament) {
    const Setup& setup = match.setup();
    const View& view = bulletin.view;
    const FieldState field{match, match.actionCount(), view, voice.translate};
    const auto teamOf = [&](Team team) {
        QJsonObject json = field.team(team);
        json["progress"] = Captions::progress(match, bulletin, team);
        json["facts"] = leadersFactsOf(match, view, team, voice.translate);
        json["toMove"] = view.prompt == Prompt::Move && view.turn == team;
        return json;
    };
    const auto earlier = [](const herald::Call& call) {
        return QJsonObject{{"time", string(herald::matchTime(call.at))}, {"text", string(herald::written(call.brief))}};
    };
    const QJsonObject state{
        {"title", string(setup.title)},
        {"teams", arrayOf(bothTeams, teamOf)},
        {"call", callOf(setup, bulletin.call, voice.translate)},
        {"before", arrayOf(bulletin.before, earlier)},
        {"clock", clockOf(match, bulletin, now)},
        {"squares", field.squares()},
        {"step", static_cast<qint64>(bulletin.call.step)},
        {"patter", arrayOf(bulletin.patter, spansOf)},
        {"pieces", postingsOf(match, view, field, voice.translate)},
        {"rules", arrayOf(rulesInBrief(setup.game, match.now().options->values(), voice.translate), string)},
        {"ceremony", ceremonyOf(match, bulletin.view, voice, introductions)}};
    return QJsonDocument{QJsonObject{{"match", state}, {"tournament", tournament}}}.toJson(QJsonDocument::Compact);
}

QByteArray idlePageState(const QJsonValue& tournament) {
    return QJsonDocument{QJsonObject{{"match", QJsonValue{}}, {"tournament", tournament}}}.toJson(
        QJsonDocument::Compact);
}

QString Captions::role(const Setup& setup, const herald::Named& person, const Translate& translate) {
    //: %1 is a kind of piece or a role, %2 the team.
    return tr("%1 · %2").arg(string(person.role), string(herald::teamName(setup, person.team, translate)));
}

QString Captions::standing(const herald::Bulletin& bulletin, Team team) {
    return tr("%n standing", nullptr, bulletin.view.teams[team].standing);
}

QString Captions::progress(const Match& match, const herald::Bulletin& bulletin, Team team) {
    if (const auto& home = bulletin.view.teams[team].piecesHome)
        return tr("%1 of %2 home").arg(home->used).arg(home->limit);
    if (!match.game().has.combats) return {};
    const int won = bulletin.combatsWon[team];
    return won == 1 ? tr("1 combat won") : tr("%n combats won", nullptr, won);
}

}  // namespace layon::phones
