#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/state_json.h"
#include "db/matches.h"

namespace layon::cli {
namespace {

std::string markOf(db::Rivalry rivalry) {
    switch (rivalry) {
    case db::Rivalry::None: break;
    case db::Rivalry::CountsForNow: return "counts for now";
    case db::Rivalry::Chosen: return "chosen";
    case db::Rivalry::SetAside: return "set aside";
    }
    return {};
}

QJsonObject jsonOf(const db::MatchSummary& match) {
    return {{"id", textOrNull(match.id)},
            {"game", textOrNull(match.game)},
            {"title", textOrNull(match.title)},
            {"result", textOrNull(match.result)},
            {"actions", static_cast<qint64>(match.actions)},
            {"started", textOrNull(match.started)},
            {"event", textOrNull(match.occasion ? match.occasion->name : "")},
            {"white", textOrNull(match.teams[Team::White])},
            {"black", textOrNull(match.teams[Team::Black])},
            {"practice", match.practice},
            {"copy", textOrNull(markOf(match.rivalry))}};
}

std::string headingOf(const db::MatchSummary& match) {
    const bool namesTeams = !match.teams[Team::White].empty() && !match.teams[Team::Black].empty();
    if (!match.title.empty() || !namesTeams) return match.title;
    return match.teams[Team::White] + " against " + match.teams[Team::Black];
}

std::string lineOf(const db::MatchSummary& match) {
    const auto cell = [](const std::string& text, int width) {
        return QString::fromStdString(text).leftJustified(width);
    };
    const QStringList cells{cell(match.id, 36),
                            cell(match.started.substr(0, 10), 10),
                            cell(match.game, 10),
                            cell(match.result.empty() ? "unfinished" : match.result, 10),
                            QString::number(match.actions).rightJustified(5),
                            cell(headingOf(match), 0),
                            cell(match.rivalry == db::Rivalry::None ? "" : "(copy: " + markOf(match.rivalry) + ')', 0)};
    return onOneLine(cells.join("  ")).trimmed().toStdString();
}

}  // namespace

Status listMatches(const Call& call) {
    const std::unique_ptr<db::Archive> archive = openArchive(call);
    if (!archive) return Status::Refused;
    const auto matches =
        db::listMatches(*archive, {.search = call.arguments.join(' ').toStdString(), .binned = call.has("bin")});
    if (!matches) return fail(matches.error().message);

    for (const db::MatchSummary& match : *matches) {
        if (call.has("json"))
            printJson(jsonOf(match));
        else
            printLine(lineOf(match));
    }
    return Status::Success;
}

Status chooseCopy(const Call& call) {
    const std::unique_ptr<db::Archive> archive = openArchive(call);
    if (!archive) return Status::Refused;
    const db::Done chosen = db::chooseCopy(*archive, call.arguments.first().toStdString());
    return chosen ? Status::Success : fail(chosen.error().message);
}

}  // namespace layon::cli
