#pragma once

#include "app/recorder/recorder.h"
#include "tests/support/manual_time.h"
#include "tests/support/test_archive.h"

namespace layon::test {

// A recorder with a match "m" that waits for White's first move.
struct TestField {
    TestField() { must(recorder->begin(replayed("id \"m\"\noption gambit off\nfighter e2 \"Bram\"").setup())); }

    db::Done tap(std::initializer_list<std::string_view> lines) {
        Actions actions;
        for (const std::string_view line : lines) actions.push_back(record::readAction(line).value());
        return recorder->record(actions);
    }

    // A killed program saves nothing on its way out.
    void kill() {
        archive.sql().run("PRAGMA query_only = ON");
        recorder.reset();
        archive.sql().run("PRAGMA query_only = OFF");
    }

    void reopen() {
        recorder.emplace(*archive, time);
        must(recorder->open(recorder->unfinishedMatch().value()));
    }

    std::size_t shown() const { return recorder->match().actionCount(); }
    std::size_t saved() const { return must(db::summaryOf(*archive, "m")).actions; }
    ClockReading clock() const { return recorder->match().now().clock(recorder->now()).value(); }

    TestArchive archive;
    ManualTime time;
    std::optional<Recorder> recorder{std::in_place, *archive, time};
};

}  // namespace layon::test
