#include "app/gui/roster/roster_import.h"

#include <QClipboard>
#include <QGuiApplication>
#include <algorithm>

#include "app/gui/roster/import_preview.h"
#include "app/gui/roster/roster_words.h"
#include "app/gui/shell/app.h"
#include "app/gui/shell/roster_news.h"
#include "app/platform/files.h"
#include "app/roster/store.h"

namespace layon::gui {

using roster::Column;

namespace {

db::Progress countingIn(std::atomic<int>& percent) {
    return [&percent](double done) { percent = qRound(100 * done); };
}

}  // namespace

int RosterImport::people() const { return m_preview ? static_cast<int>(m_preview->reading.people.size()) : 0; }

int RosterImport::badRows() const { return m_preview ? static_cast<int>(m_preview->reading.badRows.size()) : 0; }

int RosterImport::header() const {
    return m_preview && m_preview->layout.header ? static_cast<int>(*m_preview->layout.header) : -1;
}

int RosterImport::lastHeader() const {
    return m_preview ? static_cast<int>(m_preview->sheet->grid.rows().size()) - 1 : -1;
}

QString RosterImport::headerInWords() const {
    if (header() < 0) return tr("No header");
    return tr("Header: row %1").arg(m_preview->sheet->grid.rows()[header()].number);
}

bool RosterImport::mayBeList() const { return m_preview && (m_asList || m_preview->sheet->guess.doubt); }

QStringList RosterImport::meanings() const { return allSpellings<Column>(); }

QString RosterImport::meaningInWords(const QString& meaning) const {
    return ImportPreview::meaningInWords(parse<Column>(meaning.toStdString()).value_or(Column::Unused));
}

void RosterImport::readFile(const QUrl& file) {
    const QString path = platform::placeOf(file);
    read([path] { return roster::readRosterFile(path); }, false);
}

void RosterImport::readText(const QString& text) {
    read([text] { return text.toStdString(); }, false);
}

void RosterImport::readClipboard() {
    const QString text = QGuiApplication::clipboard()->text();
    if (!text.isEmpty())
        readText(text);
    else if (start())
        show(refuse("No text has been copied. Copy the cells or the list, then tap Paste again"));
}

void RosterImport::setAsList(bool asList) { read(m_source, asList); }

void RosterImport::setHeader(int header) {
    if (!m_preview || header > lastHeader()) return;
    roster::Layout layout = m_preview->layout;
    layout.header = header < 0 ? std::nullopt : std::optional<std::size_t>{header};
    lay(layout);
}

void RosterImport::setMeaning(int column, const QString& meaning) {
    if (!m_preview || column < 0 || column >= std::ssize(m_preview->layout.columns)) return;
    roster::Layout layout = m_preview->layout;
    const Column chosen = parse<Column>(meaning.toStdString()).value_or(Column::Unused);
    std::ranges::replace(layout.columns, chosen, Column::Unused);
    layout.columns[column] = chosen;
    lay(layout);
}

void RosterImport::store() {
    if (people() == 0 || !start()) return;
    const auto percent = std::make_shared<Percent>();
    const auto work = [preview = m_preview, eventId = m_eventId.toStdString(), percent](db::Archive& archive) {
        return roster::storePeople(archive, eventId, preview->reading.people, countingIn(*percent));
    };
    m_errands.changeArchive(work, [this](const db::Attempt<std::size_t>& newcomers) {
        m_busy = false;
        m_problem = newcomers ? QString{} : tr("Nothing was imported: %1").arg(RosterWords::of(newcomers.error()));
        emit changed();
        if (!newcomers) return;
        RosterNews::instance().announceCorrection();
        emit stored(
            tr("People imported: %1. New here: %2. Rows left out: %3.").arg(people()).arg(*newcomers).arg(badRows()));
    });
    watch(tr("Importing… %1%"), percent);
}

void RosterImport::clear() {
    if (start()) show(Preview{});
}

void RosterImport::read(std::function<Result<std::string>()> source, bool asList) {
    if (!source || !start()) return;
    m_source = std::move(source);
    m_asList = asList;
    const auto percent = std::make_shared<Percent>();
    const auto work = [source = m_source, asList, percent]() -> Result<Preview> {
        Result<roster::Sheet> read = source().and_then([&](const std::string& bytes) {
            return (asList ? roster::readSheetAsList : roster::readSheet)(bytes, countingIn(*percent));
        });
        if (!read) return refusalOf(read);
        if (read->grid.rows().empty()) return refuse("The roster has no people in it");
        const auto sheet = std::make_shared<const roster::Sheet>(std::move(*read));
        return std::make_shared<const ImportPreview>(sheet, sheet->guess.layout);
    };
    m_errands.run(work, [this](const Result<Preview>& preview) { show(preview); });
    watch(tr("Reading… %1%"), percent);
}

void RosterImport::lay(const roster::Layout& layout) {
    if (!start()) return;
    m_errands.run([sheet = m_preview->sheet, layout] { return std::make_shared<const ImportPreview>(sheet, layout); },
                  [this](const Preview& preview) { show(preview); });
}

bool RosterImport::start() {
    if (std::exchange(m_busy, true)) return false;
    m_progress = tr("Working…");
    emit progressed();
    emit changed();
    return true;
}

void RosterImport::watch(const QString& words, const std::shared_ptr<const Percent>& percent) {
    const auto look = [this, words, percent] {
        m_progress = words.arg(percent->load());
        emit progressed();
    };
    look();
    m_errands.watch(look);
}

void RosterImport::show(const Result<Preview>& preview) {
    const bool wasPreviewing = isPreviewing();
    m_preview = preview.value_or(nullptr);
    m_busy = false;
    m_problem = m_preview ? m_preview->problem : QString{};
    if (!preview) m_problem = RosterWords::of(preview.error().why);
    m_columns.show(m_preview ? m_preview->columns : RowList::Rows{});
    m_rows.show(m_preview ? m_preview->rows : RowList::Rows{});
    emit changed();
    if (isPreviewing() != wasPreviewing) emit previewingChanged();
}

}  // namespace layon::gui

#include "moc_roster_import.cpp"
