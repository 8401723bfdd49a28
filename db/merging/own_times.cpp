#include "db/merging/own_times.h"

namespace layon::db {

OwnTimes ownTimesAt(Connection& sql, Num match) {
    OwnTimes times;
    for (const Row& row : sql.rows("SELECT step, at_ms FROM own_times WHERE match_num = ?", {match}))
        times[row[0].count()] = row[1].isNull() ? std::nullopt : std::optional{row[1].time()};
    return times;
}

void keepOwnTimes(Connection& sql, Num match, const OwnTimes& times) {
    for (const auto& [step, at] : times)
        sql.run("INSERT OR REPLACE INTO own_times (match_num, step, at_ms) VALUES (?, ?, ?)",
                {match, step, at ? Value{*at} : Value{}});
}

OwnTimes ownTimesOfRecord(const Match& match) {
    OwnTimes times;
    Millis noted{};
    for (std::size_t step = 1; step <= match.actionCount(); ++step) {
        const Entry& entry = match.steps()[step].entry;
        if (std::holds_alternative<action::Note>(entry.action))
            noted = entry.at;
        else if (entry.at == noted && noted > Millis{})
            times[step] = std::nullopt;
    }
    return times;
}

std::optional<Millis> ownTimeOf(const Match& match, const OwnTimes& times, std::size_t step) {
    const auto own = times.find(step);
    return own == times.end() ? match.steps()[step].entry.at : own->second;
}

}  // namespace layon::db
