#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/review/figures.h"

// The figures of several matches together.
namespace layon::review {

struct Standing {
    int place = 0;  // Teams that are level share one.
    std::string team;
    int wins = 0;
    int draws = 0;
    int losses = 0;
    Tally tally;
};

struct Participant {
    std::string name;
    std::string personId;
    std::vector<std::string> teams;
    Tally tally;
};

enum class Feat : std::uint8_t { CombatsWon, KingsFelled, PrisonersTaken };

struct Honour {
    Feat feat = Feat::CombatsWon;
    std::int64_t count = 0;
    std::vector<std::string> holders;  // Ties share it.
};

struct OccasionFigures {
    std::vector<Standing> standings;  // By wins, then fewer losses, then draws, then combats won.
    std::vector<Participant> fighters;
    std::vector<Participant> leaders;
    std::vector<Honour> honours;  // Only those that someone has earned.
    std::vector<Pledge> pledges;
};

// Practice matches stay out, and so do unnamed fighters. An unfinished match gives its deeds, but no result.
// Each of `teams` has a standing, even if it has yet to play.
OccasionFigures figuresOfOccasion(std::span<const Match> matches, std::span<const std::string> teams = {},
                                  const Translate& translate = {});

// What each named person did in one match, whether they fought or led.
std::vector<Participant> participantsOf(const Match& match, std::size_t skipped = 0);

}  // namespace layon::review
