#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/roster/people.h"
#include "app/roster/sheet.h"

namespace layon::roster::test {

using Lines = std::vector<std::string>;

// What comes of reading some bytes with the guessed layout.
struct Verdict {
    std::string refusal;
    Reading reading;
    Lines names;
    Lines badRows;  // "4: It has no name"

    explicit Verdict(std::string_view bytes) {
        const Result<Reading> read = readSheet(bytes).and_then([](const Sheet& sheet) -> Result<Reading> {
            if (sheet.guess.doubt) return Refused{*sheet.guess.doubt};
            return readPeople(sheet.grid, sheet.guess.layout);
        });
        if (!read) refusal = explain(read.error());
        reading = read.value_or(Reading{});
        for (const Entry& entry : reading.people) names.push_back(entry.person.name);
        for (const BadRow& bad : reading.badRows)
            badRows.push_back(std::to_string(bad.row) + ": " + explain(bad.cause));
    }

    // The printed rows, without the header.
    std::string rows() const {
        const std::string csv = writePublicCsv(reading.people);
        return csv.substr(csv.find('\n') + 1);
    }

    bool isRefusedFor(std::string_view cause) const { return refusal.find(cause) != std::string::npos; }
};

inline std::string sample(const std::string& name) {
    return readRosterFile(QString::fromStdString("rosters/" + name)).value();
}

}  // namespace layon::roster::test
