#pragma once

#include <span>

#include "app/reports/document.h"

// The reports of what happened. Only the marshal's have holds, rulings, private notes and modern names.
namespace layon::reports {

Document matchReport(const Match& match, record::Audience audience);

// The event's own figures, then each of its matches.
Document occasionReport(const Occasion& occasion, std::span<const Match> matches,
                        std::span<const std::string> unreadable, record::Audience audience);

// "Harvest Tourney · 2026-09-12 · Eelmarket Green"
std::string occasionLine(const Setup& setup);

}  // namespace layon::reports
