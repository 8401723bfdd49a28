#include "app/gui/rulebook/rulebook_controller.h"

#include <QFile>
#include <algorithm>

#include "app/gui/rulebook/rule_pages.h"
#include "core/catalog/catalog.h"
#include "core/catalog/words.h"
#include "core/text/text.h"

namespace layon::gui {
namespace {

// A tablet's keyboard types curly apostrophes.
QString keyOf(QString text) { return QString::fromStdString(searchKey(text.replace(u'’', '\'').toStdString())); }

QString gameBeginningAt(const QString& rule) {
    const auto game = std::ranges::find(games(), rule.toStdString(),
                                        [](const GameInfo& each) { return wordsOfGame(each.name).firstRule; });
    return game == games().end() || game->has.combats ? QString{} : QString::fromStdString(spell(game->name));
}

}  // namespace

struct RulebookController::Entry : RulePassage {
    QString key;
};

const std::vector<RulebookController::Entry>& RulebookController::book() {
    static const std::vector<Entry> entries = [] {
        std::vector<Entry> read;
        for (const char* page : {":/docs/rules.md", ":/docs/table-games.md"}) {
            QFile file{page};
            if (!file.open(QIODevice::ReadOnly | QIODevice::Text)) continue;
            for (const RulePassage& passage : readRulePage(QString::fromUtf8(file.readAll())))
                read.push_back({passage, keyOf(passage.number + ' ' + passage.chapter + ' ' + passage.plainText)});
        }
        return read;
    }();
    return entries;
}

RulebookController::RulebookController(QObject* parent) : QObject{parent} { filter(); }

void RulebookController::setSearch(const QString& search) {
    if (search == m_search) return;
    m_search = search;
    filter();
    emit searchChanged();
}

void RulebookController::filter() {
    const QStringList words = keyOf(m_search).split(' ', Qt::SkipEmptyParts);
    m_rows.clear();
    for (const Entry& entry : book()) {
        const auto isInEntry = [&](const QString& word) { return entry.key.contains(word); };
        if (std::ranges::all_of(words, isInEntry)) m_rows.push_back(&entry);
    }
    // A rule that is asked for by its number comes before those that cite it.
    std::stable_partition(m_rows.begin(), m_rows.end(),
                          [&](const Entry* entry) { return words.contains(entry->number.toLower()); });
}

QStringList RulebookController::chapters() const {
    QStringList chapters;
    for (const Entry& entry : book()) chapters << entry.chapter;
    chapters.removeDuplicates();
    return chapters;
}

int RulebookController::rowOfRule(const QString& number) const {
    const auto row = std::ranges::find_if(m_rows, [&](const Entry* entry) {
        return !number.isEmpty() && (entry->number == number || entry->number.startsWith(number + '.'));
    });
    return row == m_rows.end() ? -1 : static_cast<int>(row - m_rows.begin());
}

int RulebookController::rowOfChapter(const QString& chapter) const {
    const auto row = std::ranges::find(m_rows, chapter, &Entry::chapter);
    return row == m_rows.end() ? -1 : static_cast<int>(row - m_rows.begin());
}

QVariantList RulebookController::passages() const {
    QVariantList passages;
    QString chapter;
    for (const Entry* entry : m_rows) {
        passages << QVariant::fromValue(RuleRow{entry->number, entry->html, entry->plainText,
                                                entry->chapter == chapter ? QString{} : entry->chapter,
                                                gameBeginningAt(entry->number)});
        chapter = entry->chapter;
    }
    return passages;
}

}  // namespace layon::gui

#include "moc_rulebook_controller.cpp"
