#include "core/catalog/catalog.h"
#include "core/tournament/hand_over.h"
#include "core/tournament/programme.h"
#include "tests/fuzz/match_promises.h"

using namespace layon;
using namespace layon::test;

int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    std::string_view text = textOf(bytes, size);
    std::size_t lines = 0;
    const record::Read<tournament::HandOver> read = tournament::readHandOver(text, lines);
    if (!read) {
        insistOnCause(read.error().refusal);
        return 0;
    }
    const std::string written = writeHandOver(*read, record::Audience::Marshal);
    text = written;
    const record::Read<tournament::HandOver> again = tournament::readHandOver(text, lines);
    insist(again && writeHandOver(*again, record::Audience::Marshal) == written, "it is read as it was written");

    const tournament::Tournament day{read->plan, {}, read->rulings};
    const tournament::State state = stateOf(day);
    const tournament::Teller teller{day, state, {}};
    insist(programmeOf(teller, read->field).places.size() == day.plan.entrants.size(), "every entrant has a place");
    if (const Result<tournament::Ruling> undo = undoing(day)) insist(isUtf8(teller.ruling(*undo)), "Undo has a label");
    std::map<tournament::Seed, tournament::Seats> seats;
    for (const tournament::KeptSeats& lineup : read->lineups) seats[lineup.entrant] = lineup.seats;
    insist(startMatch(setupOf(day.plan, state, 0, seats)).has_value(), "its first match can be started");
    return 0;
}
