#include "app/gui/setup/game_catalog.h"

#include <algorithm>

#include "app/gui/faces/piece_spot.h"
#include "app/gui/shell/said.h"
#include "core/catalog/catalog.h"
#include "core/catalog/words.h"

namespace layon::gui {
namespace {

std::span<const OptionSpec> specsOf(const QString& name) {
    const auto game = gameNamed(name.toStdString());
    return game ? std::span{(*game)->options} : std::span<const OptionSpec>{};
}

OptionCard cardOf(const OptionSpec& spec) {
    const OptionWords words = wordsOfOption(spec.name);
    OptionCard card{.name = qstring(spec.name),
                    .title = said(words.title),
                    .meaning = said(words.meaning),
                    .rule = qstring(spec.rule),
                    .standard = qstring(spec.standard),
                    .least = spec.allowsZero ? 0 : spec.least,
                    .most = spec.most,
                    .inSeconds = words.inSeconds,
                    .decidesMatch = words.decidesMatch,
                    .beforePlayOnly = spec.beforePlayOnly};
    for (const std::string_view value : spec.words) {
        const auto choice = std::ranges::find(words.choices, value, &ChoiceWords::value);
        card.values << qstring(value);
        card.labels << qstring(optionValueLabel(spec.name, value, qtTranslate()));
        card.meanings << (choice == words.choices.end() ? QString{} : said(choice->meaning));
    }
    return card;
}

bool isRound(int number, bool inSeconds) {
    if (inSeconds) return number % (number <= 60 ? 5 : number <= 180 ? 15 : number <= 600 ? 60 : 300) == 0;
    return number % (number <= 20 ? 1 : number <= 100 ? 5 : 50) == 0;
}

}  // namespace

QStringList GameCatalog::names() const {
    QStringList names;
    for (const GameInfo& game : games()) names << qstring(game.name);
    return names;
}

QVariantList GameCatalog::liveries() {
    QVariantList liveries;
    for (const Tincture colour : everyValueOf<Tincture>()) liveries << QVariant::fromValue(Livery{colour});
    return liveries;
}

GameCard GameCatalog::game(const QString& name) const {
    const auto game = gameNamed(name.toStdString());
    if (!game) return {};
    const GameWords words = wordsOfGame((*game)->name);
    return {name, said(words.title), said(words.summary), (*game)->has.combats, (*game)->has.absentees};
}

QVariantList GameCatalog::arrayOf(const QString& game) const {
    const auto match = startMatch({.game = game.toStdString()});
    return match ? spotsOf(match->setup(), match->now().game->board()) : QVariantList{};
}

QVariantList GameCatalog::optionsOf(const QString& game) const {
    QVariantList cards;
    for (const OptionSpec& spec : specsOf(game)) {
        const OptionCard card = cardOf(spec);
        cards.insert(card.decidesMatch ? 0 : cards.size(), QVariant::fromValue(card));
    }
    return cards;
}

QString GameCatalog::valueLabel(const QString& option, const QString& value) const {
    return qstring(optionValueLabel(option.toStdString(), value.toStdString(), qtTranslate()));
}

QString GameCatalog::refusalOf(const QString& game, const QString& option, const QString& value) const {
    const Checked checked = checkOption(specsOf(game), option.toStdString(), value.toStdString());
    return checked ? QString{} : said(checked.error().why);
}

int GameCatalog::stepped(const QString& game, const QString& option, int value, bool up) const {
    const std::string name = option.toStdString();
    const auto specs = specsOf(game);
    const auto spec = std::ranges::find(specs, name, &OptionSpec::name);
    if (spec == specs.end()) return value;

    const bool inSeconds = wordsOfOption(name).inSeconds;
    const int step = up ? 1 : -1;
    for (int next = value + step; next >= 0 && next <= spec->most; next += step) {
        const bool isStop = isRound(next, inSeconds) || next == spec->least || next == spec->most;
        if (isStop && checkOption(specs, name, std::to_string(next))) return next;
    }
    return value;
}

}  // namespace layon::gui

#include "moc_game_catalog.cpp"
