#include "app/gui/roster/roster_import_controller.h"

#include <QClipboard>
#include <QGuiApplication>
#include <algorithm>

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

bool RosterImportController::mayBeList() const { return isAsList() || (m_preview && m_preview->isInDoubt); }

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
    if (!m_preview || header > lastHeader()) return;
    roster::Choices choices = m_preview->source.choices;
    choices.headerRow = header < 0 ? 0 : m_preview->rowsWithText[header];
    choose(choices);
}

void RosterImportController::setMeaning(int column, int meaning) {
    if (!m_preview || column < 0) return;
    roster::Choices choices = m_preview->source.choices;
    const roster::ColumnChoice chosen{static_cast<std::size_t>(column), static_cast<Column>(meaning)};
    std::erase_if(choices.columns, [&](const roster::ColumnChoice& each) {
        return each.column == chosen.column || (each.meaning == chosen.meaning && chosen.meaning != Column::Unused);
    });
    choices.columns.push_back(chosen);
    choose(choices);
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

void RosterImportController::read(const RosterSource& source) {
    if (!start(tr("Reading… %1%"))) return;
    m_job.run<previewRoster>(jobs::Access::Reads, {source, m_occasionId.toStdString()},
                             [this](const db::Attempt<ImportPreview>& preview) {
                                 preview ? show(*preview, preview->problem) : show({}, preview.error().message);
                             });
}

void RosterImportController::choose(const roster::Choices& choices) {
    read({.bytes = m_preview->source.bytes, .choices = choices});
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
