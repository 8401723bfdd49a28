#include "app/gui/roster/import_preview.h"

#include <algorithm>

#include "app/gui/roster/roster_words.h"
#include "app/roster/store.h"
#include "app/translation/translation.h"

namespace layon::gui {
namespace {

using roster::Column;
using roster::RowKind;

std::vector<SheetColumn> columnsOf(const roster::Preview& read) {
    std::vector<SheetColumn> columns;
    for (const auto& [column, letters, heading, meaning, samples] : read.columns) {
        QStringList shown;
        for (const std::string& sample : samples) shown += qstring(sample).simplified();
        columns.push_back(
            {static_cast<int>(column),
             heading.empty() ? ImportPreview::tr("Column %1").arg(qstring(letters)) : qstring(heading).simplified(),
             static_cast<int>(meaning), ImportPreview::meaningInWords(meaning), meaning != Column::Unused,
             RosterWords::joined(shown)});
    }
    return columns;
}

QString fateOf(const roster::RowReading& row) {
    const QString where = qstring(row.where);
    if (row.kind == RowKind::Person) return qstring(row.entry.person.name);
    if (row.kind == RowKind::Skipped) return ImportPreview::tr("%1 is skipped").arg(where);
    if (row.kind == RowKind::Label || row.kind == RowKind::NotAName)
        return ImportPreview::tr("%1 is not a name").arg(where);
    return ImportPreview::tr("%1 is left out").arg(where);
}

SheetRow sheetRowOf(roster::RowReading row) {
    const auto& [number, person, team, role, signUp] = row.entry;
    QStringList parts;
    if (row.kind == RowKind::Person) {
        parts = {qstring(team),
                 role ? RosterWords::of(*role) : QString{},
                 qstring(person.title),
                 qstring(person.group),
                 qstring(person.pronouns),
                 qstring(person.pronunciation),
                 qstring(person.boast)};
        row.cells.clear();
    }
    for (const std::string& remark : row.remarks) parts += qstring(remark);
    if (parts.isEmpty() && !row.cells.empty()) parts += qstring(row.cells.front().text).simplified();
    return {fateOf(row), RosterWords::joined(parts), std::move(row)};
}

std::vector<SheetRow> rowsOf(const roster::Preview& read) {
    std::vector<SheetRow> rows;
    rows.reserve(read.questions.size() + read.rows.size());
    for (const roster::Question& question : read.questions)
        rows.push_back({sentence(question.words), ImportPreview::tr("Tap to answer"), {}, question});
    const auto add = [&](RowKind kind) {
        for (const roster::RowReading& row : read.rows)
            if (row.kind == kind) rows.push_back(sheetRowOf(row));
    };
    add(RowKind::LeftOut);
    for (const std::string& remark : read.remarks) rows.push_back({{}, sentence(remark)});
    for (const RowKind kind :
         {RowKind::Person, RowKind::Skipped, RowKind::Superseded, RowKind::Label, RowKind::NotAName})
        add(kind);
    return rows;
}

db::Failed unreadRoster(const Refusal& refusal) {
    return db::Failed{{db::Fault::Refused, RosterWords::of(refusal.why)}};
}

db::Attempt<roster::Preview> readingOf(db::Archive& archive, const RosterSource& source, const std::string& occasionId,
                                       const db::Progress& progress) {
    const Result<roster::Sheets> sheets = roster::readSheets(source.bytes, source.choices.asList, progress);
    if (!sheets) return unreadRoster(sheets.error());
    return roster::previewFor(archive, occasionId, *sheets, source.choices, qtTranslate());
}

}  // namespace

QString ImportPreview::meaningInWords(Column meaning) {
    switch (meaning) {
    case Column::Name: return tr("Society name");
    case Column::Title: return tr("Title");
    case Column::Pronunciation: return tr("Pronunciation");
    case Column::Boast: return tr("Boast");
    case Column::Pronouns: return tr("Pronouns");
    case Column::Group: return tr("Group");
    case Column::Team: return tr("Team");
    case Column::Role: return tr("Role");
    case Column::ModernName: return tr("Modern name (private)");
    case Column::Authorisation: return tr("Authorisation (private)");
    case Column::Weapon: return tr("Weapon (private)");
    case Column::Minor: return tr("Minor (private)");
    case Column::WantedPiece: return tr("Wanted piece (private)");
    case Column::Notes: return tr("Notes (private)");
    case Column::SignedIn: return tr("Signed in (private)");
    case Column::Waiver: return tr("Waiver (private)");
    case Column::ArmourInspected: return tr("Armour inspected (private)");
    case Column::WeaponsInspected: return tr("Weapons inspected (private)");
    case Column::Consent: return tr("Parent’s consent (private)");
    case Column::Withdrawn: return tr("Withdrawn (private)");
    case Column::Time: return tr("Time of the answer");
    case Column::Unused: return tr("Not imported");
    }
    return {};
}

db::Attempt<ImportPreview> previewRoster(const jobs::Workplace& place, RosterSource source,
                                         const std::string& occasionId) {
    if (!source.path.isEmpty()) {
        Result<std::string> bytes = roster::readRosterFile(std::exchange(source.path, {}));
        if (!bytes) return unreadRoster(bytes.error());
        source.bytes = std::move(*bytes);
    }
    const db::Attempt<roster::Preview> read = readingOf(*place.archive, source, occasionId, place.progress);
    if (!read) return db::failureOf(read);

    ImportPreview preview;
    if (!read->doubt.empty())
        preview.doubt = ImportPreview::tr("%1. Tap the column that holds the society name.").arg(qstring(read->doubt));
    preview.sheets = read->sheets;
    preview.people = static_cast<int>(read->count(RowKind::Person));
    preview.badRows = static_cast<int>(read->count(RowKind::LeftOut));
    for (const roster::RowReading& row : read->rows)
        if (row.place.sheet == read->rows.front().place.sheet &&
            !std::ranges::binary_search(preview.rowsWithText, row.place.row))
            preview.rowsWithText.push_back(row.place.row);
    preview.headerRow = read->headerRow;
    preview.columns = columnsOf(*read);
    preview.rows = rowsOf(*read);
    source.choices = read->choices;
    preview.source = std::move(source);
    return preview;
}

db::Attempt<std::size_t> storeRoster(const jobs::Workplace& place, const RosterSource& source,
                                     const std::string& occasionId) {
    const db::Attempt<roster::Preview> read = readingOf(*place.archive, source, occasionId, db::unwatched);
    if (!read) return db::failureOf(read);
    return roster::storePreview(*place.archive, occasionId, *read, place.progress).map_error([](db::Failure why) {
        why.message = RosterWords::of(why);
        return why;
    });
}

}  // namespace layon::gui

#include "moc_import_preview.cpp"
