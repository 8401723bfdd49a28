#pragma once

#include "app/reports/document.h"

// The reports of what happened. Only the marshal's have holds, rulings, private notes and modern names.
namespace layon::reports {

Document matchReport(const Match& match, record::Audience audience);

// `opening`, the event's own figures, and then each of its matches.
Document occasionReport(const Occasion& occasion, std::vector<Block> opening, const OccasionMatches& played,
                        record::Audience audience);

// "Harvest Tourney · 2026-09-12 · Eelmarket Green"
std::string occasionLine(const Setup& setup);

}  // namespace layon::reports
