#pragma once

#include <QByteArray>
#include <QString>
#include <string>
#include <tuple>

#include "core/record/record.h"
#include "db/archive.h"
#include "db/progress.h"

namespace layon::reports {

enum class Format : std::uint8_t { Pdf, Html, Csv, Png };
constexpr auto spellings(Format) { return std::array{"pdf", "html", "csv", "png"}; }

enum class CsvTable : std::uint8_t { Fighters, Combats };
constexpr auto spellings(CsvTable) { return std::array{"fighters", "combats"}; }

// The report itself, or a sheet to print. The marshal's report is always private.
enum class Sheet : std::uint8_t {
    Report,
    Lineup,
    Badges,
    Scoresheet,
    Briefing,
    Markers,
    Marshal,
    Draw,
    Story,
    Replay,
    Herald
};
constexpr auto spellings(Sheet) {
    return std::array{"report",  "lineup", "badges", "scoresheet", "briefing", "markers",
                      "marshal", "draw",   "story",  "replay",     "herald"};
}

enum class Paper : std::uint8_t { A4, Letter };
constexpr auto spellings(Paper) { return std::array{"a4", "letter"}; }

// What is usual where the device is.
Paper localPaper();

struct Request {
    std::string matchId;  // One of these two.
    std::string occasionId;
    Format format = Format::Pdf;
    CsvTable table = CsvTable::Fighters;
    Sheet sheet = Sheet::Report;
    Paper paper = Paper::A4;
    record::Audience audience = record::Audience::Public;
    std::string tournamentId;  // For its draw, which is otherwise that of the match or the event's latest.
    int field = 0;             // For its hand-over file.

    int step = -1;  // For a picture, which is otherwise of the result.

    // For a job.
    auto fields() {
        return std::tie(matchId, occasionId, format, table, sheet, paper, audience, tournamentId, field, step);
    }
};

struct File {
    QString name;  // Safe on every platform.
    QByteArray bytes;
    std::vector<std::string> unreadable;  // Why each match that it lacks could not be read.
};

using db::Progress;

// A PDF or a PNG needs a QGuiApplication, and art::loadFonts().
db::Attempt<File> makeReport(db::Archive& archive, const Request& request, const Progress& progress = db::unwatched);

// The .layon records of the match or the event.
db::Attempt<File> makeRecord(db::Archive& archive, const Request& request);

// A tournament's hand-over file, and how many people it leaves out.
db::Attempt<std::pair<File, std::size_t>> makeHandOver(db::Archive& archive, const Request& request);

// The records of matches in hand.
File recordOf(const std::string& title, const std::vector<const Match*>& matches, record::Audience audience);

// Those of the match or the event that are standard chess, as PGN.
db::Attempt<File> makePgn(db::Archive& archive, const Request& request);
bool hasPgn(db::Archive& archive, const Request& request);

struct OccasionMatches {
    std::vector<Match> matches;           // Outside the bin, in the order played.
    std::vector<std::string> unreadable;  // Why each of the others could not be read.
    std::vector<std::string> teams;       // The event's own.
};

// Of copies whose play differs, figures count one. A record has them all.
enum class Copies : std::uint8_t { Counted, All };

db::Attempt<OccasionMatches> matchesOfOccasion(db::Archive& archive, const std::string& occasionId,
                                               const Progress& progress = db::unwatched,
                                               Copies copies = Copies::Counted);

}  // namespace layon::reports
