// Each input is given to the real program under a cap on memory and CPU time, which it dies of if it passes either.
// The times are printed for docs/reliability.md, and never asserted.
#include <iomanip>

#include "tests/cli/cli.h"
#include "tests/faults/soak.h"
#include "tests/support/workbook.h"

using namespace layon::test;

namespace {

constexpr std::size_t mebibyte = std::size_t{1024} * 1024;

std::string each(std::size_t count, const std::function<std::string(const std::string& number)>& piece) {
    std::string text;
    for (std::size_t number = 1; number <= count; ++number) text += piece(std::to_string(number));
    return text;
}

std::string repeated(std::size_t count, const std::string& piece) {
    return QByteArray::fromStdString(piece).repeated(static_cast<qsizetype>(count)).toStdString();
}

std::string filled(std::size_t bytes, std::string text, const std::string& filler) {
    text += repeated((bytes - text.size()) / filler.size(), filler);
    text.resize(bytes, '\n');
    return text;
}

std::string notes(std::size_t bytes) { return filled(bytes, "", "note \"" + std::string(4000, 'x') + "\"\n"); }

std::string actions(std::size_t count) {
    return "option gambit off\n" + repeated(count / 2, "move e2 e4\nundo\n") + repeated(count % 2, "hold\n");
}

std::string title(std::size_t characters) { return "title \"" + repeated(characters, "Þ") + '"'; }

std::string note(std::size_t characters) { return "note \"" + repeated(characters, "Þ") + '"'; }

std::string people(std::size_t count) {
    return "Name,Group\n" + each(count, [](const std::string& number) { return "Fighter " + number + ",Shire\n"; });
}

std::string wordyRoster(std::size_t bytes) {
    const std::string remark(2000, 'x');
    const auto person = [&](const std::string& number) { return "Fighter " + number + ',' + remark + '\n'; };
    return filled(bytes, "Name,Remarks\n" + each(bytes / 2048, person), "\n");
}

// With 170 further columns, 10,000 people come to 60 MB.
std::string workbookOf(std::size_t count, std::size_t moreColumns) {
    const std::string more = repeated(moreColumns, R"(<c s="1" t="n"><v>1234567890</v></c>)");
    const auto person = [&](const std::string& number) { return row(cell("Fighter " + number) + more); };
    return zipped(workbook(row(cell("Name")) + each(count, person)));
}

std::string workbookUnpackingTo(std::size_t bytes) {
    Parts parts = workbook(row(cell("Name")) + row(cell("Ulf")));
    for (const auto& [name, part] : parts) bytes -= part.size();
    parts["xl/worksheets/sheet2.xml"] += std::string(bytes, ' ');
    return zipped(parts);
}

std::string annotatedGames(std::size_t bytes) {
    const std::string moves = "\"]\n\n1. e4 {" + std::string(32'000, 'x') + "} e5 2. Nf3 Nc6 3. Bb5 a6 1/2-1/2\n\n";
    const auto game = [&](const std::string& number) { return "[Round \"" + number + moves; };
    return filled(bytes, each(bytes / 32'768, game), "\n");
}

std::string variations(std::size_t depth) {
    return "[Event \"Deep\"]\n\n1. e4 " + repeated(depth, "(1. d4 ") + repeated(depth, ")") + " *\n";
}

struct Limit {
    std::string what;
    QStringList command;
    std::size_t most;
    std::function<std::string(std::size_t)> input;
    std::string named;
};

const std::vector<Limit> everyLimit{
    {"A record's bytes", {"import"}, 16 * mebibyte, notes, "16 MiB"},
    {"A record's actions", {"import"}, 100'000, actions, "100,000 actions"},
    {"A title", {"import"}, 200, title, "200 characters"},
    {"A note", {"import"}, 4'000, note, "4,000 characters"},
    {"A roster's bytes", {"roster", "import"}, 16 * mebibyte, wordyRoster, "16 MiB"},
    {"A roster's people", {"roster", "import"}, 10'000, people, "10,000 people"},
    {"A wide workbook's people",
     {"roster", "check"},
     10'000,
     [](auto count) { return workbookOf(count, 170); },
     "10,000 people"},
    {"A workbook, unpacked", {"roster", "check"}, 64 * mebibyte, workbookUnpackingTo, "64 MiB"},
    {"A PGN file's bytes", {"import"}, 64 * mebibyte, annotatedGames, "64 MiB"},
    {"A PGN game's variations", {"import"}, 200, variations, "200 deep"}};

class Capped : public Cli {
public:
    Ran runOn(const QStringList& command, const std::string& input, const std::string& label) const {
        writeBytes(path("input"), input);
        return runCapped(command + QStringList{"input"}, label);
    }

    // `feeder` is a shell command whose output is the program's input.
    Ran runCapped(const QStringList& arguments, const std::string& label, const QString& feeder = "true") const {
        QFile::remove(path());
        const QString script = feeder + R"( | prlimit --as=1073741824 --cpu=30 time -q -o used -f '%U %S %M' "$@")";
        const Ran ran = finish(*spawn("sh", QStringList{"-c", script, "sh", LAYON_CLI} + arguments));
        const QStringList used = QString::fromStdString(bytesOf(path("used"))).split(' ');
        std::cout << std::left << std::setw(56) << label << std::right << std::fixed << std::setprecision(2)
                  << used.value(0).toDouble() + used.value(1).toDouble() << " s" << std::setw(6)
                  << used.value(2).toInt() / 1024 << " MiB\n";
        return ran;
    }

    static void checkRefused(const Ran& ran, const std::string& named) {
        INFO(ran.err.substr(0, 300));
        CHECK(ran.status == 1);
        CHECK(holds(ran.err, named));
    }
};

}  // namespace

TEST_CASE_METHOD(Capped, "Input just past a limit is refused, and the limit is named", "[limits]") {
    for (const Limit& limit : everyLimit) {
        INFO(limit.what);
        checkRefused(runOn(limit.command, limit.input(limit.most + 1), limit.what + ", one too many"), limit.named);
    }
}

TEST_CASE_METHOD(Capped, "Input far past a limit is refused too", "[limits]") {
    const QStringList import{"import"};
    const QStringList roster{"roster", "check"};
    checkRefused(runOn(import, actions(2'000'000), "2,000,000 actions"), "100,000 actions");
    checkRefused(runOn(import, title(8'000'000), "A title of 16 MB"), "200 characters");
    checkRefused(runOn(import, note(8'000'000), "A note of 16 MB"), "4,000 characters");
    checkRefused(runOn(import, variations(8'000'000), "Variations 8,000,000 deep"), "200 deep");
    checkRefused(runOn(roster, people(700'000), "700,000 people"), "10,000 people");
    checkRefused(runOn(roster, workbookOf(900'000, 0), "900,000 people in a workbook"), "10,000 people");
    checkRefused(runOn(roster, "Name\n" + repeated(8'000'000, "Þ"), "A roster's name of 16 MB"), "200 characters");
}

TEST_CASE_METHOD(Capped, "Endless input is refused", "[limits]") {
    checkRefused(runCapped({"replay", "-"}, "An endless record", "yes '# More'"), "16 MiB");
    checkRefused(runCapped({"record"}, "An endless line, as it comes", "tr '\\0' x </dev/zero"), "16 MiB");
    checkRefused(runCapped({"import", "-"}, "An endless PGN file", "yes '[Event \"More\"] 1. e4 *'"), "64 MiB");
    checkRefused(runCapped({"roster", "check", "/dev/stdin"}, "An endless roster", "yes Ulf"), "16 MiB");
}

// Hidden from the quick run, for the time that it takes.
TEST_CASE_METHOD(Capped, "Input up to each limit is read within the caps", "[.][limits]") {
    for (const Limit& limit : everyLimit) {
        INFO(limit.what);
        CHECK(runOn(limit.command, limit.input(limit.most / 4), limit.what + ", a quarter of the limit").status == 0);
        CHECK(runOn(limit.command, limit.input(limit.most), limit.what + ", at the limit").status == 0);
    }
}
