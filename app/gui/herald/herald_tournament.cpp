#include "app/gui/herald/herald_tournament.h"

#include "app/gui/shell/current_tournament.h"
#include "app/translation/translation.h"
#include "core/match/match.h"
#include "db/tournaments.h"

namespace layon::gui {

HeraldTournament::HeraldTournament(App& app, QObject* parent) : QObject{parent}, m_app{app} {
    connect(&app, &App::archiveChanged, this, &HeraldTournament::forget);
    connect(&app, &App::matchChanged, this, &HeraldTournament::forget);
    connect(&app.door(), &ArchiveDoor::changed, this, &HeraldTournament::forget);
    connect(&app, &App::recorded, this, [this](std::size_t firstStep) {
        const Match& match = *m_app.match();
        if (match.prompt() == Prompt::Over || match.steps()[firstStep - 1].after.prompt() == Prompt::Over) forget();
    });
}

const HeraldTournament::Programme& HeraldTournament::programme() {
    if (m_isMirror || std::exchange(m_isMade, true)) return m_programme;
    m_programme.reset();
    const std::string id = currentTournament(m_app.door());
    if (id.empty()) return m_programme;
    if (const auto stored = db::loadTournament(m_app.door().read(), id))
        m_programme =
            tournament::programmeOf({stored->tournament, stateOf(stored->tournament), qtTranslate()}, stored->ownField);
    return m_programme;
}

void HeraldTournament::follow(const std::string& id) {
    setCurrentTournament(m_app.door(), id);
    forget();
}

void HeraldTournament::mirror(Programme programme) {
    m_isMirror = true;
    m_programme = std::move(programme);
    emit changed();
}

void HeraldTournament::forget() {
    if (std::exchange(m_isMade, false)) emit changed();
}

}  // namespace layon::gui

#include "moc_herald_tournament.cpp"
