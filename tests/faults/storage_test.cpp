// Storage that really fails in mid-match: a disk with no room, a folder without permission, another program's lock.
#include <linux/capability.h>
#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <QDir>
#include <QEventLoop>
#include <QTimer>

#include "app/recorder/recorder.h"
#include "db/upkeep.h"
#include "tests/cli/cli.h"
#include "tests/support/manual_time.h"

using namespace layon;
using namespace layon::test;

namespace {

// Root may write anywhere, unless it gives that up. Threads that this one starts are bound too.
class BoundByPermissions {
public:
    BoundByPermissions() {
        REQUIRE(syscall(SYS_capget, &m_header, m_before.data()) == 0);
        prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP);  // Or access() would still answer as for root.
        auto bound = m_before;
        bound[0].effective &= ~CAP_TO_MASK(CAP_DAC_OVERRIDE);
        REQUIRE(syscall(SYS_capset, &m_header, bound.data()) == 0);
    }
    ~BoundByPermissions() { syscall(SYS_capset, &m_header, m_before.data()); }
    BoundByPermissions(const BoundByPermissions&) = delete;
    BoundByPermissions& operator=(const BoundByPermissions&) = delete;

private:
    __user_cap_header_struct m_header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> m_before{};
};

// The app's side of a match in which White has moved. The spare copy's first choice of folder is the archive's own.
struct Tablet : Cli {
    void begin(const QString& parent) {
        disk.emplace(parent + "/disk");
        start();
        must(recorder->begin(replayed("id \"m\"\noption gambit off").setup()));
        must(tap("move e2 e4"));
    }

    Recorder::Recovery start() {
        recorder.reset();
        archive.reset();
        archive = must(db::Archive::open(disk->filePath("archive.sqlite")));
        archive->setPatience({});
        recorder.emplace(*archive, time);
        recorder->keepSpareCopyIn({disk->path(), path("spare")});
        return recorder->takeUpSpareCopies();
    }

    db::Done tap(const std::string& line) { return recorder->record({record::readAction(line).value()}); }
    std::size_t shown() const { return recorder->match().actionCount(); }
    std::size_t saved() const { return must(db::loadMatch(*archive, "m")).actionCount(); }
    std::size_t spared() const { return replayed(bytesOf(recorder->backlog().spareCopyPath())).actionCount(); }

    // All that is promised of a fault in mid-match.
    void playThrough(db::Fault fault, const std::function<void()>& clear) {
        int announced = 0;
        const QObject listener;
        QObject::connect(&*recorder, &Recorder::recorded, &listener, [&] { ++announced; });
        const db::Failure told = failure(tap("move d7 d5"));
        INFO(told.message.toStdString());
        CHECK(told.fault == fault);
        CHECK(recorder->saveFailure());
        CHECK(announced == 0);
        CHECK(shown() == 1);

        recorder->playOnUnsaved();
        must(tap("assign a2 \"Ulf\""));
        CHECK(shown() == 3);
        CHECK(saved() == 1);
        CHECK(spared() == 3);

        SECTION("the fault clears") {}
        SECTION("the app is started again before the fault clears") {
            const Recorder::Recovery recovery = start();
            CHECK(recovery.problems.isEmpty());
            must(recorder->open(recovery.lastMatch));
            CHECK(shown() == 3);
            CHECK(recorder->backlog().unsavedActions() == 2);
        }
        clear();
        must(tap("move a2 a3"));
        CHECK_FALSE(recorder->saveFailure());
        CHECK(saved() == 4);
        for (const QString& folder : {disk->path(), path("spare")})
            CHECK(QDir{folder}.entryList({"*.layon"}).isEmpty());
        CHECK(run({"check", "--archive", archive->path()}).status == 0);
    }

    QString whyNoBackup() {
        QEventLoop loop;
        QString cause;
        QObject::connect(&*recorder, &Recorder::backupFailed, &loop, [&](const QString& told) {
            cause = told;
            loop.quit();
        });
        QTimer::singleShot(longEnoughMs, &loop, &QEventLoop::quit);
        must(tap("end draw \"Rain\""));
        loop.exec();
        return cause;
    }

    void allowWriting(bool isAllowed) const {
        const QFile::Permissions writing = isAllowed ? QFile::WriteOwner : QFile::Permissions{};
        for (const QFileInfo& file : QDir{disk->path()}.entryInfoList(QDir::Files))
            QFile::setPermissions(file.filePath(), QFile::ReadOwner | writing);
        QFile::setPermissions(disk->path(), QFile::ReadOwner | QFile::ExeOwner | writing);
    }

    ManualTime time;
    std::optional<QTemporaryDir> disk;
    std::unique_ptr<db::Archive> archive;
    std::optional<Recorder> recorder;
};

void fill(const QString& path) {
    QFile ballast{path};
    REQUIRE(ballast.open(QFile::WriteOnly | QFile::Unbuffered));
    REQUIRE(ballast.write(QByteArray(qsizetype{8} * 1024 * 1024, 'x')) < qint64{8} * 1024 * 1024);
}

}  // namespace

TEST_CASE_METHOD(Tablet, "A disk fills in mid-match", "[.][small-disk]") {
    REQUIRE(qEnvironmentVariableIsSet("LAYON_SMALL_DISK"));
    begin(qEnvironmentVariable("LAYON_SMALL_DISK"));

    SECTION("too far for a backup") { CHECK(whyNoBackup().contains("storage is full")); }
    SECTION("to the brim") {
        archive->connection().run("PRAGMA wal_checkpoint(TRUNCATE)");  // Or closing would free the log's room.
        fill(disk->filePath("ballast"));
        playThrough(db::Fault::DiskFull, [&] { QFile::remove(disk->filePath("ballast")); });
    }
}

TEST_CASE_METHOD(Tablet, "A folder turns read-only in mid-match", "[storage]") {
    const BoundByPermissions bound;
    begin(path(""));
    const auto mend = qScopeGuard([&] { allowWriting(true); });
    allowWriting(false);

    SECTION("files that are open still take actions, but there can be no backup") {
        CHECK(whyNoBackup().contains("cannot be made"));
        CHECK(saved() == 2);
    }
    SECTION("and the app is started there") {
        start();
        must(recorder->open("m"));
        playThrough(db::Fault::ReadOnly, [&] { allowWriting(true); });
    }
}

TEST_CASE_METHOD(Tablet, "Another program locks the archive in mid-match", "[storage]") {
    begin(path(""));
    const auto other = spawn("sqlite3", {"-init", "/dev/null", archive->path()});
    other->write("BEGIN EXCLUSIVE; SELECT 'locked';\n");
    REQUIRE(nextLine(*other) == "locked");
    playThrough(db::Fault::Locked, [&] { finish(*other); });
}
