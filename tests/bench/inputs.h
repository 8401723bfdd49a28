#pragma once

#include <QStringList>
#include <string>

#include "core/match/match.h"
#include "db/archive.h"

// All that is measured is made here, from seeds. The names are invented.
namespace layon::bench {

// A live chess match between 32 named fighters that waits for a move after at least that many actions. However long it
// is, it has had about a dozen combats.
Match matchOf(std::size_t actions);

// A new archive whose match is on the field, as if the app had just been closed.
void leaveOnField(const QString& archivePath, const Match& match);

struct Tap {
    QString objectName;
    bool records = false;
};

// The taps of that many turns, of which every other is a capture if it can be. `match` is played on.
std::vector<Tap> tapsThrough(Match& match, int turns);

// Ten finished matches to an event, and a new person for every two matches. Whatever its size, the veteran is in fifty.
void fillArchive(db::Archive& archive, std::size_t matches);
inline const std::string veteran = "Ysolde Farwanderer";

// Random games of standard chess, of up to eighty plies.
std::string pgnOf(int games);

}  // namespace layon::bench
