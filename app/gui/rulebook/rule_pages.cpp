#include "app/gui/rulebook/rule_pages.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>
#include <QTextTable>
#include <algorithm>

#include "app/gui/shell/said.h"
#include "core/catalog/catalog.h"
#include "core/catalog/words.h"

namespace layon::gui {
namespace {

// Writes a document as the little HTML that the rulebook styles. A ruling may run on from one fragment to the next.
class HtmlWriter {
public:
    explicit HtmlWriter(bool allRuling) : m_depth{allRuling ? 1 : 0} {}

    QString write(const QTextDocument& document) {
        QString html;
        for (auto part = document.rootFrame()->begin(); !part.atEnd(); ++part) {
            if (const auto* table = qobject_cast<QTextTable*>(part.currentFrame()))
                html += writeTable(*table);
            else if (const QTextBlock block = part.currentBlock(); block.textList())
                html += "<ul><li>" + writeBlock(block) + "</li></ul>";
            else if (!block.text().isEmpty())
                html += "<p>" + writeBlock(block) + "</p>";
        }
        return html;
    }

private:
    QString writeTable(const QTextTable& table) {
        QString html = R"(<table width="100%" cellpadding="6">)";
        for (int row = 0; row < table.rows(); ++row) {
            const QString cell = row == 0 ? R"(<th align="left">%1</th>)" : "<td>%1</td>";
            html += "<tr>";
            for (int column = 0; column < table.columns(); ++column)
                html += cell.arg(writeBlock(table.cellAt(row, column).begin().currentBlock()));
            html += "</tr>";
        }
        return html + "</table>";
    }

    QString writeBlock(const QTextBlock& block) {
        QString html;
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QTextCharFormat format = part.fragment().charFormat();
            QString text = writeText(part.fragment().text());
            if (format.fontItalic()) text = "<i>" + text + "</i>";
            html += format.fontWeight() >= QFont::Bold ? "<b>" + text + "</b>" : text;
        }
        return html;
    }

    QString writeText(const QString& text) {
        static const QRegularExpression aroundBrackets{R"((?=\[)|(?<=\]))"};
        QString html;
        for (const QString& piece : text.split(aroundBrackets, Qt::SkipEmptyParts)) {
            if (piece.startsWith('[')) ++m_depth;
            html +=
                m_depth > 0 ? R"(<span class="ruling">)" + piece.toHtmlEscaped() + "</span>" : piece.toHtmlEscaped();
            if (piece.endsWith(']')) --m_depth;
        }
        return html;
    }

    int m_depth;
};

struct Source {
    QString chapter;
    QString number;
    QString markdown;
};

// What a piece of code in the manual means to a reader of the rulebook. An action's own word stays.
QString wordsForCode(const QString& code) {
    const QStringList words = code.split(' ').mid(code.startsWith("option ") ? 1 : 0);
    const std::string name = words.first().toStdString();
    const bool isOption = !wordsOfOption(name).title.pattern.starts_with('%');
    if (isOption && words.size() == 1) return "**" + said(wordsOfOption(name).title) + "**";
    if (isOption)
        return "**" +
               said(Phrase{"%1: %2",
                           {say(wordsOfOption(name).title, qtTranslate()),
                            optionValueLabel(name, words.last().toStdString(), qtTranslate())}}) +
               "**";
    for (const GameInfo& game : games()) {
        if (game.name == name) return qstring(gameTitle(name, qtTranslate()));
        for (const OptionSpec& spec : game.options)
            if (std::ranges::count(spec.words, name) > 0)
                return qstring(optionValueLabel(spec.name, name, qtTranslate()));
    }
    return '*' + QString{code}.remove("… ").replace('-', ' ') + '*';
}

// Arrays are shown as diagrams, and the names that only a record uses are left out.
QString inPlainWords(QString markdown) {
    static const QRegularExpression forRecords{
        R"(\s*\[`[^`]*/[^`]*`\]|:\s*`[^`]*/[^`]*`|\s+\(prompt\s+`\w+`\)| \(`[a-z-]+`\)(?=\n)|(?s:<!-- For records -->.*?<!-- End -->))"};
    static const QRegularExpression code{"`([^`]+)`"};
    markdown.remove(forRecords);
    for (auto found = code.match(markdown); found.hasMatch(); found = code.match(markdown, found.capturedStart()))
        markdown.replace(found.capturedStart(), found.capturedLength(), wordsForCode(found.captured(1).simplified()));
    return markdown;
}

// Markdown itself would run the rules of a section together into one paragraph.
std::vector<Source> splitPage(const QString& markdown) {
    static const QRegularExpression heading{"^#+ +(.*)"};
    static const QRegularExpression rule{R"(^(?:\*\*)?((?:\d+|[A-Z])\.\d+)(?:\*\*)? +(.*))"};
    std::vector<Source> sources(1);
    for (const QString& line : markdown.split('\n')) {
        if (const auto match = heading.match(line); match.hasMatch())
            sources.push_back({match.captured(1).trimmed()});
        else if (const auto match = rule.match(line); match.hasMatch())
            sources.push_back({sources.back().chapter, match.captured(1), match.captured(2) + '\n'});
        else
            sources.back().markdown += line.trimmed() + '\n';
    }
    return sources;
}

}  // namespace

std::vector<RulePassage> readRulePage(const QString& markdown) {
    std::vector<RulePassage> passages;
    for (const Source& source : splitPage(inPlainWords(markdown))) {
        if (source.markdown.trimmed().isEmpty()) continue;
        QTextDocument document;
        document.setMarkdown(source.markdown);
        const QString html = HtmlWriter{source.chapter.contains('[')}.write(document);
        passages.push_back({source.chapter, source.number, html, document.toPlainText()});
    }
    return passages;
}

}  // namespace layon::gui
