#include "app/recorder/import.h"

#include <QCoreApplication>
#include <QDir>

#include "app/platform/files.h"
#include "app/recorder/input_file.h"
#include "app/recorder/pgn_input.h"
#include "app/recorder/tournament_watch.h"
#include "core/match/limits.h"
#include "core/pgn/pgn.h"
#include "core/record/record.h"
#include "core/text/text.h"
#include "core/tournament/words.h"
#include "db/disk.h"
#include "db/hand_over.h"

namespace layon {
namespace {

struct Import {
    Q_DECLARE_TR_FUNCTIONS(layon::Import)
};

db::Failed notImported(const QString& message) { return db::Failed{{db::Fault::Refused, message}}; }

// Stores matches a few at a time: one commit each would be slow, and one for all would keep a tap waiting.
class Batch {
public:
    Batch(db::Archive& archive, const ImportListener& listener) : m_archive(archive), m_listener(listener) {}

    bool goesOn() const { return m_outcome && !m_isStopped; }

    void add(record::Read<Match> match, std::size_t linesBefore, double done, bool hasLegalPart = false) {
        if (!match) {
            store();
            tell({db::Failed{db::failureFor(match.error().refusal)}, linesBefore + match.error().line, done,
                  hasLegalPart});
            return;
        }
        m_rows += rowsOfASetup + match->actionCount();
        m_matches.push_back(std::move(*match));
        m_reports.push_back({{}, linesBefore + 1, done});
        if (m_rows >= rowsAtOnce) store();
    }

    db::Done finish() {
        store();
        return m_outcome;
    }

private:
    static constexpr std::size_t rowsOfASetup = 100;
    static constexpr std::size_t rowsAtOnce = 5000;

    void store() {
        if (m_matches.empty() || !goesOn()) return;
        const auto answers = db::mergeMatches(m_archive, m_matches);
        if (!answers) m_outcome = db::failureOf(answers);
        for (std::size_t index = 0; answers && index < answers->size(); ++index) {
            m_reports[index].merged = (*answers)[index];
            tell(m_reports[index]);
        }
        m_matches.clear();
        m_reports.clear();
        m_rows = 0;
    }

    void tell(const Imported& imported) {
        if (!m_listener(imported)) m_isStopped = true;
    }

    db::Archive& m_archive;
    const ImportListener& m_listener;
    std::vector<Match> m_matches;
    std::vector<Imported> m_reports;
    std::size_t m_rows = 0;
    db::Done m_outcome;
    bool m_isStopped = false;
};

// The limit is on each record, so that the export of a whole archive can be read back.
db::Done readRecords(InputFile& file, std::string text, Batch& batch, std::size_t linesBefore = 0) {
    while (batch.goesOn()) {
        const std::vector<record::Part> parts = record::splitRecords(text);
        const bool lastIsCut = !file.hasEnded() && parts.size() > 1;
        std::size_t unused = text.size();
        for (const record::Part& part : std::span{parts}.first(parts.size() - (lastIsCut ? 1 : 0))) {
            unused -= part.text.size();
            if (batch.goesOn())
                batch.add(record::replay(part.text), linesBefore + part.linesBefore, file.shareDone(unused));
        }
        if (!lastIsCut) break;  // The file has ended, or one record has passed the limit.

        linesBefore += parts.back().linesBefore;
        text.erase(0, text.size() - unused);
        if (db::Done read = file.readPast(limits::recordBytes, text); !read) return read;
    }
    return {};
}

db::Done readGames(db::Archive& archive, InputFile& file, std::string text, Batch& batch, bool keepsLegalMoves) {
    return readPgn(archive, file, std::move(text), keepsLegalMoves, [&](pgn::GameRead game) {
        const std::size_t linesBefore = game.match ? game.line - 1 : 0;
        batch.add(std::move(game.match), linesBefore, game.done, game.legalPart.has_value());
        return batch.goesOn();
    });
}

db::Done readTournament(db::Archive& archive, InputFile& file, std::string_view text, Batch& batch,
                        const ImportOptions& options) {
    std::size_t lines = 0;
    const record::Read<tournament::HandOver> head = tournament::readHandOver(text, lines);
    if (!head) {
        batch.add(tl::unexpected{head.error()}, 0, 1);
        return batch.finish();
    }
    db::Done done = db::takeHandOver(archive, *head);
    if (!done) return done;
    const QString title = QString::fromStdString(titleOf(head->plan));
    if (options.tookTournament)
        options.tookTournament(head->plan.id,
                               head->field > 0
                                   ? Import::tr("Taken in: %1, for field %2").arg(title, QString::number(head->field))
                                   : Import::tr("Taken in: %1").arg(title));
    if (!isBlank(text)) done = readRecords(file, std::string{text}, batch, lines);
    const db::Done stored = batch.finish();
    return stored ? done : stored;
}

db::Done readArchive(db::Archive& archive, const QString& place, const ImportListener& listener,
                     const db::RemarkListener& remark) {
    const auto tell = [&](const db::Attempt<db::Merged>& merged, double done) { return listener({merged, 0, done}); };
    if (!platform::isAddress(place)) return db::mergeArchive(archive, place, tell, remark);

    const db::Scratch folder;
    const QString copy = folder.filePath("imported.sqlite");
    if (!folder.isMade()) return notImported(Import::tr("The folder %1 cannot be written").arg(QDir::tempPath()));
    if (const auto fault = platform::faultInCopying(place, copy))
        return notImported(Import::tr("The file cannot be copied to this device: %1").arg(*fault));
    return db::mergeArchive(archive, copy, tell, remark);
}

db::Done readFile(db::Archive& archive, const QString& path, const ImportListener& listener,
                  const ImportOptions& options) {
    db::Attempt<InputFile> file = InputFile::open(path);
    if (!file) return db::failureOf(file);
    db::Attempt<std::string> text = file->readRecord();
    if (!text) return db::failureOf(text);
    if (text->starts_with("SQLite format 3")) return readArchive(archive, path, listener, options.remark);
    if (file->hasEnded() && isBlank(*text)) return notImported(Import::tr("The file is empty"));

    Batch batch{archive, listener};
    if (tournament::looksLikeHandOver(*text)) return readTournament(archive, *file, *text, batch, options);
    const db::Done read = pgn::looksLikePgn(*text)
                              ? readGames(archive, *file, std::move(*text), batch, options.keepsLegalMoves)
                              : readRecords(*file, std::move(*text), batch);
    const db::Done stored = batch.finish();
    return stored ? read : stored;
}

}  // namespace

db::Done importFile(db::Archive& archive, const QString& path, const ImportListener& listener,
                    const ImportOptions& options) {
    if (!options.remark) return readFile(archive, path, listener, options);
    const TournamentWatch watch{archive};
    db::Done done = readFile(archive, path, listener, options);
    watch.tell(options.remark);
    return done;
}

QString remarkOn(const db::Merged& merged) {
    switch (merged.arrival) {
    case db::Arrival::New: return {};
    case db::Arrival::AlreadyThere:
        return merged.binned ? Import::tr("This match is already in the archive's bin")
                             : Import::tr("This match is already in the archive");
    case db::Arrival::Extended:
        return Import::tr("This match was already in the archive. Missing actions added: %1").arg(merged.added);
    case db::Arrival::KeptBoth:
        return Import::tr(
            "This match differs from the one with its id in the archive, so both are kept. Only one counts");
    }
    return {};
}

}  // namespace layon
