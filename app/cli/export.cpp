#include <algorithm>
#include <array>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/state_json.h"
#include "core/pgn/pgn.h"
#include "core/record/record.h"
#include "db/matches.h"

namespace layon::cli {
namespace {

struct Format {
    QStringView name;
    Checked (*write)(const Match&, record::Audience);
    std::string_view onlyGame;  // Empty if it holds any.
};

Checked writeRecord(const Match& match, record::Audience audience) {
    print(record::write(match, audience));
    return {};
}

Checked writeState(const Match& match, record::Audience) {
    printJson(stateOf(match));
    return {};
}

Checked writeGame(const Match& match, record::Audience audience) {
    return pgn::write(match, audience).map([](const std::string& game) { print(game); });
}

constexpr std::array formats{Format{u"layon", writeRecord}, Format{u"json", writeState},
                             Format{u"pgn", writeGame, pgn::gameName}};

db::Attempt<QStringList> everyId(db::Archive& archive, const Format& format) {
    const auto matches = db::listMatches(archive, {.inOrderStored = true});
    if (!matches) return db::failureOf(matches);
    QStringList ids;
    for (const db::MatchSummary& match : *matches) {
        const QString id = QString::fromStdString(match.id);
        if (format.onlyGame.empty() || match.game == format.onlyGame)
            ids.append(id);
        else
            tell(id, 0, "Left out, since this format cannot hold its game");
    }
    return ids;
}

}  // namespace

Status exportMatches(const Call& call) {
    const QString name = call.value("format", "layon");
    const auto format = std::ranges::find(formats, QStringView{name}, &Format::name);
    if (format == formats.end()) return wrongCall("There is no format " + name);
    const record::Audience audience = call.has("private") ? record::Audience::Marshal : record::Audience::Public;

    const std::unique_ptr<db::Archive> archive = openArchive(call);
    if (!archive) return Status::Refused;
    const db::Attempt<QStringList> ids = call.arguments.isEmpty() ? everyId(*archive, *format) : call.arguments;
    if (!ids) return fail(ids.error().message);

    Status status = Status::Success;
    for (const QString& id : *ids) {
        const db::Attempt<Match> match = db::loadMatch(*archive, id.toStdString());
        if (!match)
            status = fail(match.error().message);
        else if (const Checked written = format->write(*match, audience); !written)
            status = failAt(id, 0, written.error());
    }
    return status;
}

}  // namespace layon::cli
