#pragma once

#include "core/match/member.h"
#include "core/record/record.h"
#include "core/tournament/seats.h"

// A tournament as text: the head of a hand-over file, after which come the records of its matches. The archive keeps
// its lines too (docs/record-format.md).
namespace layon::tournament {

inline constexpr int handOverVersion = 1;

// People go by their ids here, so that a corrected name reads right. Of two with stamps, the later stands.
struct KeptSeats {
    Seed entrant = 0;
    std::int64_t stamp = 0;
    Seats seats;
};

struct Enrolment {
    std::string personId;
    std::string teamId;
    std::int64_t stamp = 0;
    Role role = Role::Fighter;
};

// A value of a person, a team or the event, with the time at which it was typed in.
struct Detail {
    std::string id;
    std::string name;
    std::int64_t stamp = 0;
    std::string text;
};

struct HandOver {
    Plan plan;
    std::vector<Ruling> rulings;
    std::vector<KeptSeats> lineups;

    std::optional<Occasion> occasion;
    int field = 0;  // Whose tablet it is for, if anyone's.
    std::vector<Person> people;
    std::vector<Enrolment> roster;
    std::vector<Detail> details;
};

bool looksLikeHandOver(std::string_view text);

std::string writeHandOver(const HandOver& handOver, record::Audience audience);

// The head ends with this line, so that a file that was cut short is noticed.
inline constexpr std::string_view endOfHead = "matches";

// With their line ends.
std::string linesOf(const Plan& plan);
std::string lineOf(const Ruling& ruling);
std::string lineOf(const KeptSeats& lineup);

// Takes the head off `text`, and counts its lines.
record::Read<HandOver> readHandOver(std::string_view& text, std::size_t& lines);

}  // namespace layon::tournament
