#pragma once

#include <QString>

namespace layon::db {
struct MatchSummary;
}

// How a stored match is named in a list.
namespace layon::gui {

// Its title, or else "Marsh against Fen".
QString headingOf(const db::MatchSummary& match);

// "Marsh against Fen · SCA live chess · 2026-09-12", without what the heading has said.
QString particularsOf(const db::MatchSummary& match);

// Empty unless it has a copy whose play differs.
QString rivalryOf(const db::MatchSummary& match);

// "25 min", "2 h 10": to five minutes, from a quarter of an hour.
QString roughLength(int seconds);

}  // namespace layon::gui
