#include "app/roster/team_colours.h"

#include <QString>
#include <QStringList>
#include <algorithm>
#include <map>

#include "core/text/spelling.h"
#include "core/text/text.h"

namespace layon::roster {
namespace {

// "Red", "The Red Army" and "Gules" are all gules.
std::optional<Tincture> colourNamedIn(const std::string& name) {
    using enum Tincture;
    static const std::map<QString, Tincture> plainWords = {
        {"blue", Azure},  {"red", Gules}, {"green", Vert}, {"purple", Purpure}, {"orange", Tenne},
        {"black", Sable}, {"gold", Or},   {"yellow", Or},  {"white", Argent},   {"silver", Argent}};
    const std::string key = searchKey(name);
    for (const QString& word : QString::fromStdString(key).split(u' '))
        if (const auto known = plainWords.find(word); known != plainWords.end()) return known->second;
    return parse<Tincture>(key);
}

}  // namespace

Tincture freeColour(const std::vector<db::OccasionTeam>& teams) {
    for (const char* word : spellings(Tincture{})) {
        const std::optional<Tincture> colour = parse<Tincture>(word);
        if (std::ranges::find(teams, colour, &db::OccasionTeam::colour) == teams.end()) return *colour;
    }
    return Tincture::Azure;
}

db::Done colourTeams(db::Archive& archive, const std::string& occasionId) {
    const auto stored = db::teamsOf(archive, occasionId);
    if (!stored) return db::failureOf(stored);
    // More teams than colours are no armies: a Team column can hold anything.
    if (stored->size() > spellings(Tincture{}).size()) return {};

    std::vector<db::OccasionTeam> teams = *stored;
    for (db::OccasionTeam& team : teams)
        if (!team.colour) team.colour = colourNamedIn(team.name);
    for (std::size_t index = 0; index < teams.size(); ++index) {
        if ((*stored)[index].colour) continue;
        if (!teams[index].colour) teams[index].colour = freeColour(teams);
        if (db::Done saved = db::saveTeam(archive, occasionId, teams[index]); !saved) return saved;
    }
    return {};
}

}  // namespace layon::roster
