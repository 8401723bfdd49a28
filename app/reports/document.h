#pragma once

#include <QByteArray>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "app/reports/request.h"
#include "core/review/tables.h"
#include "core/tournament/chart.h"

// What a report says, before it is laid out as a page or a PDF. All its text is plain.
namespace layon::reports {

struct Heading {
    std::string text;
    bool beginsPart = false;  // Larger, and on a new sheet of paper.
};

struct Paragraph {
    std::string text;
    std::string margin;  // Set beside it, such as its turn.
};

struct Picture {
    QByteArray svg;
    std::string caption;
};

struct Gallery {
    std::string title;
    std::vector<Picture> pictures;
    int perRow = 1;
};

// A story: its paragraphs, with some diagrams beside them, and then its honours.
struct Article {
    struct Passage {
        std::string text;
        std::optional<Picture> picture;
    };
    std::vector<Passage> passages;
    std::vector<std::string> honours;
};

// A table with room to write in.
struct Form {
    review::Table table;
};

// A cross-table or a bracket, on one page however large it is.
struct Poster {
    std::string title;
    tournament::Chart chart;
};

using Block = std::variant<Heading, Paragraph, review::Table, Form, Gallery, Poster, Article>;

struct Document {
    std::string title;
    std::string subtitle;
    std::string warning;  // On every page.
    std::vector<Block> blocks;
};

inline bool hasColumnTitles(const review::Table& table) {
    return table.columns.size() > 1 && !table.columns.back().title.empty();
}

QByteArray asHtml(const Document& document);
// Its heading and blocks alone, to be set in another page.
QString bodyAsHtml(const Document& document);
QByteArray asPdf(const Document& document, Paper paper, const Progress& progress);

}  // namespace layon::reports
