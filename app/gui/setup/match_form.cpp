#include "app/gui/setup/match_form.h"

#include "app/gui/faces/piece_spot.h"
#include "app/gui/setup/setup_memory.h"
#include "app/gui/setup/unready.h"
#include "app/gui/shell/match_for_job.h"
#include "app/gui/shell/match_words.h"
#include "app/gui/shell/said.h"
#include "core/catalog/catalog.h"
#include "core/catalog/words.h"
#include "core/engine/forecast.h"
#include "core/lineup/plans.h"
#include "core/text/text.h"
#include "db/occasions.h"

namespace layon::gui {

namespace {

db::Attempt<std::vector<engine::Forecast>> forecastEach(const jobs::Workplace& place, const std::string& setup,
                                                        const std::vector<std::string>& victories) {
    std::vector<engine::Forecast> forecasts;
    for (const std::string& victory : victories) {
        const db::Attempt<Match> match = inJob(std::string{setup}.append("option victory ").append(victory));
        if (!match) return db::failureOf(match);
        forecasts.push_back(engine::forecast(*match, {.isStopped = place.isStopped}));
    }
    return forecasts;
}

}  // namespace

Setup atOccasion(db::Archive& archive, Setup setup, const Occasion& occasion) {
    setup.occasion = occasion;
    for (const db::OccasionTeam& team : db::teamsOf(archive, occasion.id).value_or(std::vector<db::OccasionTeam>{})) {
        for (const Team side : bothTeams) {
            if (!setup.teams[side].name.empty() || nameKey(setup.teams[other(side)].name) == nameKey(team.name))
                continue;
            setup.teams[side].name = team.name;
            if (team.colour && team.colour != setup.teams[other(side)].colour) setup.teams[side].colour = team.colour;
            setup = withLastLineup(archive, setup, side);
        }
    }
    return setup;
}

MatchForm::MatchForm(SetupDraft& draft) : QObject{&draft}, m_draft{draft} {
    connect(&draft, &SetupDraft::changed, this, [this, shown = game()]() mutable {
        if (std::exchange(shown, game()) != game()) emit gameChanged();
        emit changed();
        estimateLengths();
    });
}

void MatchForm::estimateLengths() {
    const Setup& setup = m_draft.setup();
    const auto spec = std::ranges::find(m_draft.game().options, option::victory, &OptionSpec::name);
    if (spec == m_draft.game().options.end()) return;
    Setup bare{setup.game, setup.options, setup.position, setup.absent};
    bare.options.erase(spell(option::victory));
    const std::string text = record::writeSetup(bare, record::Audience::Public);
    if (std::exchange(m_estimated, text) == text) return;

    const std::vector<std::string> victories{spec->words.begin(), spec->words.end()};
    m_job.abandon();
    m_job.run<forecastEach>(jobs::Access::None, {text, victories}, [this, victories](const auto& forecasts) {
        m_lengths.clear();
        for (std::size_t index = 0; forecasts && index < victories.size(); ++index) {
            const engine::Forecast& forecast = (*forecasts)[index];
            m_lengths[qstring(victories[index])] =
                tr("Likely %1 to %2").arg(roughLength(forecast.soonest), roughLength(forecast.latest));
        }
        emit lengthsChanged();
    });
}

QString MatchForm::game() const { return qstring(m_draft.setup().game); }

QString MatchForm::title() const { return qstring(m_draft.setup().title); }

QVariantMap MatchForm::options() const {
    QVariantMap options;
    for (const auto& [name, value] : m_draft.setup().options) options[qstring(name)] = qstring(value);
    return options;
}

QString MatchForm::occasionId() const { return qstring(m_draft.setup().occasion.value_or(Occasion{}).id); }

QString MatchForm::occasionName() const { return qstring(m_draft.setup().occasion.value_or(Occasion{}).name); }

QVariantList MatchForm::spots() const { return spotsOf(m_draft.setup(), m_draft.board()); }

QVariantList MatchForm::styles() const {
    const auto offer = [&](CombatStyle style, const QString& label, const QString& detail) {
        return choiceOf(style, label, detail, m_draft.setup().style == style);
    };
    return {offer(CombatStyle::Armoured, tr("Armoured"), tr("Rattan weapons, under the SCA's combat rules.")),
            offer(CombatStyle::Rapier, tr("Rapier"), tr("Fencing, under the SCA's combat rules.")),
            offer(CombatStyle::Padded, tr("Padded weapons"), tr("For a match that is not a combat tourney."))};
}

QVariantList MatchForm::checks() const {
    const auto offer = [&](SafetyCheck check, const QString& label, const QString& detail) {
        return choiceOf(check, label, detail, m_draft.setup().checked.contains(check));
    };
    return {
        offer(SafetyCheck::Badges, tr("Colours and badges"),
              tr("Every fighter wears the team's colour and the piece's badge.")),
        offer(SafetyCheck::Tokens, tr("Tokens"), tr("Every fighter carries a token that matches the badge.")),
        offer(SafetyCheck::NoLiveSteel, tr("No live steel"), tr("Nobody has brought any onto the field.")),
        offer(SafetyCheck::NoMissiles, tr("No missile weapons"), tr("In normal play nothing is thrown or shot.")),
        offer(SafetyCheck::Leaders, tr("Leaders do not fight"), tr("They may consult anyone but their own pieces."))};
}

bool MatchForm::isSafe() const {
    return m_draft.setup().style && m_draft.setup().checked.size() == spellings(SafetyCheck{}).size();
}

void MatchForm::chooseGame(const QString& name) {
    if (name == game()) return;
    const Setup house = houseSetup(m_draft.owner().door(), name.toStdString());
    const auto match = startMatch(house);
    if (!match) return m_draft.complain(match.error());

    Setup setup = fittedToBoard(m_draft.setup(), match->game(), m_draft.board(), match->now().game->board());
    setup.game = house.game;
    setup.options = house.options;
    setup.style = house.style;
    setup.position.clear();
    setup.checked.clear();
    m_draft.change(setup, tr("Game: %1").arg(qstring(gameTitle(setup.game, qtTranslate()))));
}

void MatchForm::chooseOccasion(const QString& id) {
    Setup setup = m_draft.setup();
    if (id.isEmpty()) {
        setup.occasion.reset();
        m_draft.change(setup, tr("No event"));
    } else if (const auto occasion = db::occasionWithId(m_draft.owner().archive(), id.toStdString())) {
        m_draft.change(atOccasion(m_draft.owner().archive(), setup, *occasion),
                       tr("Event: %1").arg(qstring(occasion->name)));
    } else {
        m_draft.complain(occasion.error().message);
    }
}

void MatchForm::setTitle(const QString& title) {
    Setup setup = m_draft.setup();
    setup.title = title.simplified().toStdString();
    m_draft.change(setup, tr("The title"));
}

void MatchForm::setOption(const QString& name, const QString& value) {
    Setup setup = m_draft.setup();
    setup.options[name.toStdString()] = value.toStdString();
    m_draft.change(setup, said(wordsOfOption(name.toStdString()).title));
}

void MatchForm::chooseStyle(int style) {
    Setup setup = m_draft.setup();
    setup.style = static_cast<CombatStyle>(style);
    m_draft.change(setup, tr("The combat style"));
}

void MatchForm::toggleCheck(int check) {
    Setup setup = m_draft.setup();
    const auto toggled = static_cast<SafetyCheck>(check);
    if (setup.checked.erase(toggled) == 0) setup.checked.insert(toggled);
    m_draft.change(setup, tr("The checklist"));
}

}  // namespace layon::gui

#include "moc_match_form.cpp"
