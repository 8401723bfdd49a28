#include "app/reports/document.h"
#include "app/reports/drawings.h"
#include "app/reports/words.h"
#include "app/translation/direction.h"

namespace layon::reports {
namespace {

constexpr auto style = R"(
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; background: #FFFDF7; color: #14171F;
       font: 1rem/1.45 Inter, system-ui, sans-serif; overflow-wrap: break-word; }
h1, h2, p { font-family: Vollkorn, Georgia, serif; font-variant-numeric: lining-nums; }
h1 { margin: 0; font-size: 2.2rem; line-height: 1.15; }
h2 { margin: 2rem 0 .5rem; font-size: 1.4rem; }
h2.part { padding-top: 1.5rem; border-top: 3px solid #FFC629; font-size: 1.9rem; break-before: page; }
header { padding-bottom: .6rem; border-bottom: 3px solid #FFC629; color: #14171F; }
p, td { white-space: pre-line; }
p { margin: .4rem 0; font-size: 1.1rem; }
p.told { display: grid; grid-template-columns: 6.25rem minmax(0, 1fr); }
.warning { color: #B3140F; font-weight: bold; }
.wide { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .5rem; border-bottom: 1px solid #CFC5AE; text-align: left; vertical-align: top; }
th { background: #EDE6D6; vertical-align: bottom; }
.number { text-align: right; }
.form td { height: 1.6rem; border: 1px solid #CFC5AE; }
.gallery { display: flex; flex-wrap: wrap; gap: 1rem; }
figure { min-width: 14rem; margin: 0; break-inside: avoid; font-size: .9rem; text-align: center; }
img { width: 100%; }
.story { display: flow-root; margin-top: 1rem; }
.story p { margin: 0 0 .8rem; }
.story figure { float: right; clear: right; width: 11.5rem; min-width: 0; margin: 0 0 .6rem 1.2rem; font-size: .75rem; }
.story h3 { margin: 1rem 0 .3rem; }
.story ul { margin: 0; padding-left: 1.2rem; }
@media screen and (max-width: 34rem) { .story figure { float: none; width: 17rem; margin: 0 auto 1rem; } }
@media print { body { margin: 0; background: none; } .story p { font-size: 1rem; } }
.poster img { max-height: 21cm; object-fit: contain; object-position: left top; }
)";

QString tagged(const QString& tag, const std::string& text, const QString& className = {}) {
    const QString attribute = className.isEmpty() ? "" : " class=\"" + className + '"';
    const QString content = tag == "title" ? escaped(text) : withRunsIsolated(escaped(text), "<bdi>", "</bdi>");
    return '<' + tag + attribute + '>' + content + "</" + tag + '>';
}

QString tableOf(const review::Table& table, const QString& className) {
    const auto classOf = [&](std::size_t column) { return table.columns[column].isNumber ? "number" : ""; };
    QString html = tagged("h2", table.title) + "\n<div class=\"" + className + "\"><table>\n";
    if (hasColumnTitles(table)) {
        html += "<thead><tr>";
        for (std::size_t column = 0; column < table.columns.size(); ++column)
            html += tagged("th", table.columns[column].title, classOf(column));
        html += "</tr></thead>\n";
    }
    for (const review::Row& row : table.rows) {
        html += "<tr>";
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            html += tagged("td", row.cells[column], classOf(column));
        html += "</tr>\n";
    }
    return html + "</table></div>";
}

QString imageOf(const QByteArray& svg, const std::string& description) {
    return "<img alt=\"" + escaped(description) + "\" src=\"data:image/svg+xml;base64," + svg.toBase64() + "\">";
}

QString galleryOf(const Gallery& gallery) {
    QString html = tagged("h2", gallery.title) + "\n<div class=\"gallery\">\n";
    for (const Picture& picture : gallery.pictures) {
        html += QStringLiteral(R"-(<figure style="width: calc((100% + 1rem) / %1 - 1rem)">)-").arg(gallery.perRow);
        html += imageOf(picture.svg, dotted({gallery.title, picture.caption}));
        html += tagged("figcaption", picture.caption) + "</figure>\n";
    }
    return html + "</div>";
}

QString posterOf(const Poster& poster) {
    return (poster.title.empty() ? "" : tagged("h2", poster.title)) + "<p class=\"poster\">" +
           imageOf(drawingOf(poster.chart), poster.chart.title) + "</p>";
}

QString articleOf(const Article& article) {
    QString html = "<div class=\"story\">\n";
    for (const auto& [text, picture] : article.passages) {
        if (picture)
            html += "<figure>" + imageOf(picture->svg, picture->caption) + tagged("figcaption", picture->caption) +
                    "</figure>\n";
        html += tagged("p", text) + '\n';
    }
    if (article.honours.empty()) return html + "</div>";
    html += tagged("h3", said(Phrase{"The honours"})) + "<ul>";
    for (const std::string& honour : article.honours) html += tagged("li", honour);
    return html + "</ul></div>";
}

QString paragraphOf(const Paragraph& paragraph) {
    if (paragraph.margin.empty()) return tagged("p", paragraph.text);
    return "<p class=\"told\">" + tagged("b", paragraph.margin) + ' ' + tagged("span", paragraph.text) + "</p>";
}

}  // namespace

QString bodyAsHtml(const Document& document) {
    QString html = "<header>" + tagged("h1", document.title) + tagged("div", document.subtitle) +
                   (document.warning.empty() ? "" : tagged("div", document.warning, "warning")) + "</header>\n";
    const Overloaded markup{
        [](const Heading& heading) { return tagged("h2", heading.text, heading.beginsPart ? "part" : ""); },
        [](const Paragraph& paragraph) { return paragraphOf(paragraph); },
        [](const review::Table& table) { return tableOf(table, "wide"); },
        [](const Form& form) { return tableOf(form.table, "form"); },
        [](const Gallery& gallery) { return galleryOf(gallery); },
        [](const Poster& poster) { return posterOf(poster); },
        [](const Article& article) { return articleOf(article); },
    };
    for (const Block& block : document.blocks) html += std::visit(markup, block) + '\n';
    return html;
}

QByteArray asHtml(const Document& document) {
    const QString html = "<!DOCTYPE html>\n<html lang=\"" + escaped(said(Phrase{"en"})) + "\">\n<head>\n" +
                         "<meta charset=\"utf-8\">\n" +
                         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n" +
                         tagged("title", document.title) + "\n<style>" + style + "</style>\n</head>\n<body>\n" +
                         bodyAsHtml(document) + "</body>\n</html>\n";
    return html.toUtf8();
}

}  // namespace layon::reports
