#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "app/roster/preview.h"

namespace layon::roster::test {

using Lines = std::vector<std::string>;

// What comes of reading some bytes.
struct Verdict {
    std::string refusal;  // Or the doubt.
    Preview preview;
    std::vector<Entry> people;
    Lines names;
    Lines badRows;  // "4: It has no name"
    Lines remarks;  // On the other rows in the same form, then on the whole.
    std::vector<std::size_t> passedOver;

    explicit Verdict(std::string_view bytes, const Choices& choices = {}) {
        const Result<Preview> read = readSheets(bytes, choices.asList).and_then([&](const Sheets& sheets) {
            return previewOf(sheets, choices);
        });
        preview = read.value_or(Preview{});
        refusal = read ? preview.doubt : explain(read.error());
        people = preview.people();
        for (const Entry& entry : people) names.push_back(entry.person.name);
        for (const RowReading& row : preview.rows) {
            if (row.kind == RowKind::NotAName) passedOver.push_back(row.place.row);
            for (const std::string& remark : row.remarks)
                (row.kind == RowKind::LeftOut ? badRows : remarks)
                    .push_back(std::to_string(row.place.row) + ": " + remark);
        }
        remarks.insert(remarks.end(), preview.remarks.begin(), preview.remarks.end());
    }

    // The printed rows, without the header.
    std::string rows() const {
        const std::string csv = writePublicCsv(people);
        return csv.substr(csv.find('\n') + 1);
    }

    bool isRefusedFor(std::string_view cause) const { return refusal.find(cause) != std::string::npos; }

    bool says(std::string_view words) const {
        return std::ranges::any_of(remarks,
                                   [&](const std::string& each) { return each.find(words) != std::string::npos; });
    }
};

inline std::string sample(const std::string& name) {
    return readRosterFile(QString::fromStdString("rosters/" + name)).value();
}

}  // namespace layon::roster::test
