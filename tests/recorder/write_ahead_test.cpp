#include <deque>
#include <map>

#include "app/recorder/write_ahead.h"
#include "tests/recorder/test_field.h"

using namespace layon;
using namespace layon::test;

namespace {

// A browser's storage, which answers when the test says.
class SlowStore : public WriteAhead {
public:
    void keep(const std::vector<const Match*>& matches, std::function<void(const db::Done&)> then) override {
        Write& write = m_writes.emplace_back(Write{{}, std::move(then)});
        for (const Match* match : matches)
            write.records[match->setup().id] = record::write(*match, record::Audience::Marshal);
    }

    void release(const std::string& matchId) override { records.erase(matchId); }
    void unhurried(const std::function<void()>& write) override { write(); }
    bool isArchiveLent() const override { return isLent; }

    std::vector<std::string> leftBehind() const override {
        std::vector<std::string> texts;
        texts.reserve(records.size());
        for (const auto& [id, text] : records) texts.push_back(text);
        return texts;
    }

    // The oldest write reaches the disk, but nobody hears of it yet.
    void land() {
        for (const auto& [id, text] : m_writes.at(0).records) records[id] = text;
    }

    void answer(const db::Done& done = {}) {
        if (done) land();
        const Write write = m_writes.at(0);
        m_writes.pop_front();
        write.then(done);
    }

    void fail() { answer(db::Failed{{db::Fault::DiskFull, "Full"}}); }
    std::size_t waiting() const { return m_writes.size(); }

    std::map<std::string, std::string> records;
    bool isLent = false;

private:
    struct Write {
        std::map<std::string, std::string> records;
        std::function<void(const db::Done&)> then;
    };
    std::deque<Write> m_writes;
};

struct WithStore {
    SlowStore store;
};

struct BrowserField : WithStore, TestField {
    BrowserField() { recorder->writeAheadTo(store); }
};

}  // namespace

TEST_CASE_METHOD(BrowserField, "A tap is neither shown nor announced until the store has it") {
    std::vector<std::string> heard;
    QObject listener;
    QObject::connect(&*recorder, &Recorder::recorded, [&] { heard.emplace_back("recorded"); });
    recorder->onceSaved(tap({"move e2 e4"}), &listener,
                        [&](const db::Done& saved) { heard.emplace_back(saved ? "saved" : "not"); });
    CHECK(shown() == 0);
    CHECK(saved() == 0);
    CHECK(heard.empty());

    store.answer();
    CHECK(heard == std::vector<std::string>{"recorded", "saved"});
    CHECK(shown() == 1);
    CHECK(saved() == 1);
    CHECK(store.records.empty());
}

TEST_CASE_METHOD(BrowserField, "The rules refuse a tap at once, and the store never sees it") {
    CHECK(failure(tap({"move e2 e4", "move e4 e5"})).refusal.has_value());
    CHECK(store.waiting() == 0);
    CHECK(shown() == 0);
}

TEST_CASE_METHOD(BrowserField, "While a tap is being saved, another answer is refused and HOLD takes its turn") {
    must(tap({"move e2 e4"}));
    CHECK(failure(tap({"move d2 d4"})).message.contains("still being saved"));
    must(tap({"hold"}));
    must(tap({"hold"}));
    store.answer();
    store.answer();
    CHECK(store.waiting() == 0);
    CHECK(saved() == 2);
    CHECK(recorder->match().now().heldSince.has_value());
}

TEST_CASE_METHOD(BrowserField, "A tap that the store fails changes nothing, and can be tried again") {
    must(tap({"move e2 e4"}));
    store.fail();
    CHECK(recorder->saveFailure().value().fault == db::Fault::DiskFull);
    CHECK(recorder->failedTap().size() == 1);
    CHECK(shown() + saved() == 0);

    must(recorder->retry());
    store.answer();
    CHECK_FALSE(recorder->saveFailure());
    CHECK(saved() == 1);
}

TEST_CASE_METHOD(BrowserField, "A write that lands, but is reported as failed, leaves no record behind") {
    must(tap({"move e2 e4"}));
    store.land();
    store.fail();
    CHECK(store.records.empty());
}

TEST_CASE_METHOD(BrowserField, "Unsaved play counts as saved only when the store has caught up with all of it") {
    must(tap({"move e2 e4"}));
    store.fail();
    recorder->playOnUnsaved();
    must(tap({"move d7 d5"}));
    CHECK(shown() == 2);

    store.answer();
    CHECK(recorder->backlog().unsavedActions() == 2);
    store.answer();
    CHECK_FALSE(recorder->backlog().isOpen());
    CHECK(saved() == 2);
}

TEST_CASE_METHOD(BrowserField, "A match starts only once the store has it") {
    must(recorder->begin({.id = "next"}));
    CHECK(recorder->holds("m"));
    store.fail();
    CHECK(recorder->holds("m"));
    must(recorder->retry());
    store.answer();
    CHECK(recorder->holds("next"));
}

TEST_CASE_METHOD(BrowserField, "What the store has and the archive lacks is taken up at the next start") {
    const bool isNewMatch = GENERATE(false, true);
    must(isNewMatch ? recorder->begin({.id = "next"}) : tap({"move e2 e4"}));
    store.land();
    kill();
    store.answer();

    recorder.emplace(*archive, time);
    recorder->writeAheadTo(store);
    const Recorder::Recovery recovery = recorder->takeUpSpareCopies();
    CHECK(recovery.lastMatch == (isNewMatch ? "next" : "m"));
    CHECK_FALSE(recovery.wasUnsaved);
    CHECK(must(db::summaryOf(*archive, recovery.lastMatch)).actions == (isNewMatch ? 0 : 1));
    CHECK(store.records.empty());
}

TEST_CASE_METHOD(BrowserField, "A sighting does not disturb a job that has the archive") {
    const auto changes = [&] { return archive.sql().value("SELECT total_changes()").number(); };
    const auto before = changes();
    store.isLent = true;
    recorder->markSeen();
    CHECK(changes() == before);
    store.isLent = false;
    recorder->markSeen();
    CHECK(changes() > before);
}
