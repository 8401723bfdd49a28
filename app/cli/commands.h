#pragma once

#include "app/cli/command.h"

// Each of these has a row in commands.cpp.
namespace layon::cli {

Status replayRecord(const Call& call);
Status countSequences(const Call& call);
Status suggestAction(const Call& call);
Status simulateMatch(const Call& call);
Status forecastMatch(const Call& call);
Status importFiles(const Call& call);
Status recordLive(const Call& call);
Status listMatches(const Call& call);
Status chooseCopy(const Call& call);
Status exportMatches(const Call& call);
Status checkRoster(const Call& call);
Status importRoster(const Call& call);
Status drawTournament(const Call& call);
Status listTournaments(const Call& call);
Status showTournament(const Call& call);
Status keyInResult(const Call& call);
Status chooseResult(const Call& call);
Status withdrawEntrant(const Call& call);
Status undoRuling(const Call& call);
Status exportTournament(const Call& call);
Status writeReport(const Call& call);
Status backUp(const Call& call);
Status checkArchive(const Call& call);

}  // namespace layon::cli
