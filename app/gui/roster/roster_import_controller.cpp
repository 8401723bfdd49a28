#include "app/gui/roster/roster_import_controller.h"

#include <QClipboard>
#include <QGuiApplication>
#include <algorithm>
#include <set>
#include <utility>

#include "app/gui/roster/roster_words.h"
#include "app/platform/files.h"

namespace layon::gui {

using roster::Column;

void RosterImportController::attached() {
    connect(app().browser(), &Browser::pasted, this, &RosterImportController::readPasted);
}

int RosterImportController::people() const { return m_preview ? m_preview->people : 0; }

int RosterImportController::badRows() const { return m_preview ? m_preview->badRows : 0; }

int RosterImportController::header() const {
    if (!m_preview || m_preview->headerRow == 0) return -1;
    return static_cast<int>(std::ranges::find(m_preview->rowsWithText, m_preview->headerRow) -
                            m_preview->rowsWithText.begin());
}

int RosterImportController::lastHeader() const {
    return m_preview ? static_cast<int>(m_preview->rowsWithText.size()) - 1 : -1;
}

QString RosterImportController::headerInWords() const {
    return header() < 0 ? tr("No header") : tr("Header: row %1").arg(m_preview->headerRow);
}

bool RosterImportController::mayBeList() const { return isAsList() || (m_preview && !m_preview->doubt.isEmpty()); }

QVariantList RosterImportController::meanings() {
    QVariantList choices;
    for (const Column meaning : everyValueOf<Column>())
        choices << choiceOf(meaning, ImportPreview::meaningInWords(meaning));
    return choices;
}

void RosterImportController::readFile(const QUrl& file) { read({.path = platform::placeOf(file)}); }

void RosterImportController::readText(const QString& text) { read({.bytes = text.toStdString()}); }

// A browser may ask the user first, so it answers later.
void RosterImportController::readClipboard() {
    if (Browser* browser = app().browser(); browser->isPresent)
        emit browser->pasteWanted();
    else
        readPasted(QGuiApplication::clipboard()->text());
}

void RosterImportController::readPasted(const QString& text) {
    if (!text.isEmpty()) return readText(text);
    if (m_busy) return;
    show({}, app().browser()->isPresent
                 ? tr("No text has been copied, or the browser would not hand it over. Copy the cells or the list, "
                      "tap Paste again, and allow it")
                 : tr("No text has been copied. Copy the cells or the list, then tap Paste again"));
}

void RosterImportController::setAsList(bool asList) {
    if (m_preview) read({.bytes = m_preview->source.bytes, .choices = {.asList = asList}});
}

void RosterImportController::setHeader(int header) {
    if (header > lastHeader()) return;
    mend([&](roster::Choices& choices) { choices.headerRow = header < 0 ? 0 : m_preview->rowsWithText[header]; });
}

void RosterImportController::setMeaning(int column, int meaning) {
    const roster::ColumnChoice chosen{static_cast<std::size_t>(column), static_cast<Column>(meaning)};
    mend([&](roster::Choices& choices) {
        const bool isOneOfSeveral = chosen.meaning == Column::Unused || choices.sideBySide;
        std::erase_if(choices.columns, [&](const roster::ColumnChoice& each) {
            return each.column == chosen.column || (each.meaning == chosen.meaning && !isOneOfSeveral);
        });
        choices.columns.push_back(chosen);
    });
}

QVariantList RosterImportController::joinsFor(int column) const {
    QVariantList joins;
    if (!m_preview) return joins;
    std::set<int> offered;
    for (const SheetColumn& other : m_preview->columns)
        if (other.column == column) offered.insert(other.meaning);
    for (const SheetColumn& other : m_preview->columns) {
        const auto meaning = static_cast<Column>(other.meaning);
        const bool isInParts = meaning == Column::Name || meaning == Column::ModernName || meaning == Column::Notes;
        if (isInParts && offered.insert(other.meaning).second)
            joins << choiceOf(meaning, tr("Add it to “%1”").arg(other.heading), other.meaningInWords);
    }
    return joins;
}

void RosterImportController::join(int column, int meaning) {
    mend([&](roster::Choices& choices) {
        std::erase_if(choices.columns, [&](const auto& each) { return std::cmp_equal(each.column, column); });
        const auto joined = static_cast<Column>(meaning);
        const bool wasGuessed = std::ranges::count(choices.columns, joined, &roster::ColumnChoice::meaning) == 0;
        for (const SheetColumn& other : m_preview->columns)
            if (wasGuessed && other.meaning == meaning)
                choices.columns.push_back({static_cast<std::size_t>(other.column), joined});
        choices.columns.push_back({static_cast<std::size_t>(column), joined});
    });
}

QVariantList RosterImportController::sheets() const {
    QVariantList choices;
    for (int index = 0; m_preview && index < std::ssize(m_preview->sheets); ++index) {
        const auto& [name, isUsed, isHidden, rows] = m_preview->sheets[index];
        const QString detail = (isHidden ? tr("Hidden · Rows: %1") : tr("Rows: %1")).arg(rows);
        choices << QVariant::fromValue(Choice{index, qstring(name), qstring(name), detail, isUsed});
    }
    return choices;
}

// The last one cannot be dropped, so the others would be guessed at.
void RosterImportController::toggleSheet(int sheet) {
    mend([&](roster::Choices& choices) {
        const std::vector<roster::SheetReading>& all = m_preview->sheets;
        std::vector<std::size_t> used;
        for (std::size_t index = 0; index < all.size(); ++index)
            if (all[index].isUsed != std::cmp_equal(index, sheet) && all[index].rows > 0) used.push_back(index);
        if (used.empty()) return;
        const auto first = std::ranges::find_if(all, &roster::SheetReading::isUsed) - all.begin();
        if (std::cmp_not_equal(used.front(), first)) {  // What was said of the columns was said of that sheet.
            choices.columns.clear();
            choices.headerRow.reset();
        }
        choices.sheets = used;
    });
}

void RosterImportController::setSideBySide(bool sideBySide) {
    mend([&](roster::Choices& choices) { choices.sideBySide = sideBySide; });
}

void RosterImportController::forgetChoices() {
    mend([](roster::Choices& choices) { choices = {.recalls = false}; });
}

const SheetRow* RosterImportController::rowAt(int index) const {
    return m_preview && index >= 0 && index < std::ssize(m_preview->rows) ? &m_preview->rows[index] : nullptr;
}

void RosterImportController::store() {
    if (people() == 0 || !start(tr("Importing… %1%"))) return;
    const auto done = [this](const db::Attempt<std::size_t>& newcomers) {
        m_busy = false;
        m_problem = newcomers ? QString{} : tr("Nothing was imported: %1").arg(newcomers.error().message);
        emit changed();
        if (!newcomers) return;
        emit stored(
            tr("People imported: %1. New here: %2. Rows left out: %3.").arg(people()).arg(*newcomers).arg(badRows()));
    };
    m_job.run<storeRoster>(jobs::Access::Changes, {m_preview->source, m_occasionId.toStdString()}, done);
}

void RosterImportController::clear() {
    if (!m_busy) show({}, {});
}

void RosterImportController::read(const RosterSource& source, bool isMending) {
    if (!start(tr("Reading… %1%"))) return;
    m_job.run<previewRoster>(jobs::Access::Reads, {source, m_occasionId.toStdString()},
                             [this, isMending](const db::Attempt<ImportPreview>& preview) {
                                 preview ? show(*preview, preview->doubt)
                                         : show(isMending ? m_preview : std::nullopt, preview.error().message);
                             });
}

// A change that cannot be read leaves the preview, and all that was mended in it, as it was.
void RosterImportController::mend(const std::function<void(roster::Choices&)>& change) {
    if (!m_preview || m_busy) return;
    RosterSource source = m_preview->source;
    change(source.choices);
    read(source, true);
}

bool RosterImportController::start(const QString& progressWords) {
    if (std::exchange(m_busy, true)) return false;
    m_job.onProgress = [this, progressWords](int percent) {
        m_progress = progressWords.arg(percent);
        emit progressed();
    };
    m_job.onProgress(0);
    emit changed();
    return true;
}

void RosterImportController::show(std::optional<ImportPreview> preview, const QString& problem) {
    const bool wasPreviewing = isPreviewing();
    m_preview = std::move(preview);
    m_busy = false;
    m_problem = problem;
    m_columns.show(m_preview ? m_preview->columns : std::vector<SheetColumn>{});
    m_rows.show(m_preview ? m_preview->rows : std::vector<SheetRow>{});
    emit changed();
    if (isPreviewing() != wasPreviewing) emit previewingChanged();
}

}  // namespace layon::gui

#include "moc_roster_import_controller.cpp"
