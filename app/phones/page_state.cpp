#include "app/phones/page_state.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>

#include "app/phones/json.h"
#include "core/herald/chronicle.h"
#include "core/herald/names.h"
#include "core/prompts/picture.h"

namespace layon::phones {
namespace {

QString drawingOf(const Piece& piece) { return string(spell(piece.team) + '-' + spell(piece.kind)); }

QJsonArray spansOf(const herald::Text& text) {
    return arrayOf(text, [](const herald::Span& span) {
        QJsonObject json{{"text", string(span.text)}};
        if (span.isName()) json["name"] = span.team ? string(spell(*span.team)) : "neutral";
        if (!span.pronunciation.empty()) json["pronunciation"] = string(span.pronunciation);
        return json;
    });
}

QJsonArray cardsOf(const Setup& setup, const std::vector<herald::Named>& people, const Translate& translate) {
    return arrayOf(people, [&](const herald::Named& person) {
        return QJsonObject{
            {"team", string(spell(person.team))},
            {"drawing", person.piece ? drawingOf(*person.piece) : string(spell(person.team) + "-shield")},
            {"role", Captions::role(setup, person, translate)},
            {"name", string(person.name)},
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

QJsonArray badgesOf(const prompts::SquarePicture& square) {
    QJsonArray badges;
    for (const prompts::Badge& badge : square.badges) {
        // The square itself shows these.
        if (badge.sign == prompts::Sign::Cleared || badge.sign == prompts::Sign::Check) continue;
        const bool isBelowAnother = badge.corner == prompts::Corner::TopLeft && badge.place > 0;
        badges << QJsonObject{{"drawing", string(spell(badge.sign))},
                              {"corner", isBelowAnother ? "left" : string(spell(badge.corner))},
                              {"number", badge.number}};
    }
    return badges;
}

QJsonObject squareOf(const Match& match, const prompts::SquarePicture& square, int turn, const Translate& translate) {
    QJsonObject json{{"name", string(spell(square.square))}, {"mark", string(spell(square.news))}};
    if (square.portal) json["portal"] = static_cast<int>(*square.portal);
    if (square.promotes) json["promotes"] = string(spell(*square.promotes));
    if (square.bearing) json["bearing"] = *square.bearing + turn;
    if (const PieceView* const piece = square.piece) {
        const std::string name =
            herald::fighterName(match, *match.now().lineup, *piece, herald::NameForm::Untitled, translate);
        json["piece"] = QJsonObject{{"drawing", drawingOf(*piece)},
                                    {"team", string(spell(piece->team))},
                                    {"name", string(name)},
                                    {"cleared", square.plate == prompts::Plate::Cleared},
                                    {"badges", badgesOf(square)}};
    }
    return json;
}

// As read from the near end: the far rank first.
QJsonArray squaresOf(const Match& match, const View& view, const Translate& translate) {
    const prompts::BoardPicture picture = prompts::pictureOf(view);
    const bool isTurned = picture.nearTeam == Team::Black;
    QJsonArray squares;
    for (int row = 0; row < 8; ++row) {
        for (int column = 0; column < 8; ++column) {
            const Square square = isTurned ? Square{7 - column, row} : Square{column, 7 - row};
            squares << squareOf(match, picture.squares[square.index()], isTurned ? 180 : 0, translate);
        }
    }
    return squares;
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
    return QJsonObject{{"title", isOver ? Captions::tr("Closing") : Captions::tr("Introductions")},
                       {"verses", arrayOf(verses, [](const herald::Verse& verse) { return spansOf(verse.text); })}};
}

}  // namespace

QByteArray pageState(const Match& match, const herald::Bulletin& bulletin, Millis now, const herald::Voice& voice,
                     herald::Introductions introductions, const QJsonValue& tournament) {
    const Setup& setup = match.setup();
    const auto teamOf = [&](Team team) {
        return QJsonObject{{"team", string(spell(team))},
                           {"name", string(herald::teamName(setup, team, voice.translate))},
                           {"tincture", string(spell(colourOf(setup, team)))},
                           {"standing", Captions::standing(bulletin, team)},
                           {"progress", Captions::progress(match, bulletin, team)}};
    };
    const auto earlier = [](const herald::Call& call) {
        return QJsonObject{{"time", string(herald::matchTime(call.at))}, {"text", string(herald::written(call.brief))}};
    };
    const QJsonObject state{{"title", string(setup.title)},
                            {"teams", arrayOf(bothTeams, teamOf)},
                            {"call", callOf(setup, bulletin.call, voice.translate)},
                            {"before", arrayOf(bulletin.before, earlier)},
                            {"clock", clockOf(match, bulletin, now)},
                            {"squares", squaresOf(match, bulletin.view, voice.translate)},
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
