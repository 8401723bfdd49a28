#include <sys/wait.h>

#include <QDeadlineTimer>
#include <QThread>
#include <cmath>
#include <csignal>
#include <random>

#include "tests/faults/desktop.h"
#include "tests/faults/soak.h"

using namespace layon::test;

namespace {

// One tap of two actions. Undo takes both back and Redo records both again, so the screen shows by turns one of two
// pictures, and the journal grows by two each time.
constexpr int actionsInATap = 2;
const std::string played = "id \"m\"\ngame chess\nmove e2 e4\n+ move d7 d5\n";
const std::string undone = played + "undo\n+ undo\n";

class Field : public Desktop {
public:
    Field() { writeBytes(path("match.layon"), played); }

    std::unique_ptr<QProcess> open(int taps) const {
        auto app = launch(taps == 0 ? QStringList{"match.layon"} : QStringList{});
        REQUIRE(comesToShow(taps, longEnoughMs));
        focus(*app);
        return app;
    }

    bool shows(int taps) const { return m_pictures.which(screen()) == taps % 2; }

    bool comesToShow(int taps, int patienceMs) const {
        for (const QDeadlineTimer deadline{patienceMs}; !deadline.hasExpired(); QThread::msleep(20))
            if (shows(taps)) return true;
        return false;
    }

    // The field ignores an answer that comes too soon after the last.
    std::unique_ptr<QProcess> tapAfter(int taps) const {
        QThread::msleep(800);
        return press(taps % 2 == 0 ? "ctrl+z" : "ctrl+shift+z");
    }

    // A key that was ignored is pressed again. One too many records nothing: there is only one tap to undo or redo.
    void tapUntilShown(int taps) const {
        const QDeadlineTimer deadline{longEnoughMs};
        do {
            REQUIRE_FALSE(deadline.hasExpired());
            finish(*tapAfter(taps));
        } while (!comesToShow(taps + 1, 5000));
    }

    int storedTaps() const {
        const int actions = run({"list", "--json"}).json()["actions"].toInt();
        REQUIRE(actions % actionsInATap == 0);
        return (actions / actionsInATap) - 1;
    }

private:
    QImage pictureOf(const std::string& record, const QString& name) const {
        writeBytes(path(name + ".layon"), record);
        const auto app = launch({name + ".layon", "--archive", name + ".sqlite", "--screenshot", name + ".png"});
        REQUIRE(finish(*app).out == "field move\n");
        return QImage{path(name + ".png")};
    }

    TwoPictures m_pictures{pictureOf(played, "played"), pictureOf(undone, "undone")};
};

// The app goes no further, and its window stays to be looked at.
void freeze(const QProcess& app) {
    const auto id = static_cast<pid_t>(app.processId());
    REQUIRE(id > 0);
    siginfo_t stopped{};
    REQUIRE(::kill(id, SIGSTOP) == 0);
    REQUIRE(waitid(P_PID, id, &stopped, WSTOPPED | WEXITED | WNOWAIT) == 0);
    REQUIRE(stopped.si_code == CLD_STOPPED);
}

}  // namespace

TEST_CASE_METHOD(Field, "A killed app has every tap that it showed, and at most one more", "[kill]") {
    const int kills = countFrom("LAYON_APP_KILLS", 3);
    std::mt19937 random{soakSeed()};
    Outcomes outcomes;
    int taps = 0;

    for (int kill = 0; kill < kills; ++kill) {
        INFO("kill " << kill);
        const auto app = open(taps);
        for (auto earlier = 1 + (random() % 2); earlier > 0; --earlier) tapUntilShown(taps++);

        // From 4 ms to 400 ms after the key is sent, as often short as long.
        const auto key = tapAfter(taps);
        QThread::usleep(std::lround(4000 * std::pow(100, static_cast<double>(random() % 1000) / 1000)));
        freeze(*app);
        finish(*key);
        const int shown = shows(taps + 1) ? taps + 1 : taps;
        app->kill();
        REQUIRE(finish(*app).status == -1);

        REQUIRE(run({"check"}).status == 0);
        const int stored = storedTaps();
        REQUIRE(stored >= shown);
        REQUIRE(stored <= taps + 1);
        outcomes.add(stored == taps ? "before the tap was saved" : stored > shown ? "saved, not yet shown" : "shown");
        taps = stored;
    }
    outcomes.print(std::to_string(kills) + " kills of layon");
}

TEST_CASE_METHOD(Field, "A second launch says so, and leaves the match to the first") {
    const auto first = open(0);
    tapUntilShown(0);

    const Ran second = finish(*launch({"--screenshot", "second.png"}));
    CHECK(second.out == "home\n");
    CHECK(holds(second.err, "already open in another window"));

    const Ran withTheMatch = finish(*launch({"match.layon", "--screenshot", "second.png"}));
    CHECK(withTheMatch.out == "home\n");
    CHECK(holds(withTheMatch.err, "one writer"));

    writeBytes(path("other.layon"), "id \"other\"\nend draw \"Rain\"");
    CHECK(finish(*launch({"other.layon", "--screenshot", "second.png"})).out == "review\n");

    focus(*first);
    tapUntilShown(1);
    first->kill();
    finish(*first);
    CHECK(replayed(run({"export", "m"}).out).actionCount() == 6);
    CHECK(run({"check"}).status == 0);

    const Ran alone = finish(*launch({"--screenshot", "alone.png"}));
    CHECK(alone.out == "field move\n");
    CHECK_FALSE(holds(alone.err, "another window"));
}
