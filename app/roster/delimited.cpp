#include "app/roster/delimited.h"

#include <csv.h>

#include <algorithm>

namespace layon::roster {
namespace {

enum class Quotes : std::uint8_t {
    Strict,   // RFC 4180. Only such a row may run over several lines.
    Lenient,  // Annot "Quickstep" Fallowby
    Ignored,  // "Quickstep" Annot
};

std::string_view firstLine(std::string_view text) { return text.substr(0, text.find('\n')); }

std::size_t indentOf(std::string_view line) {
    constexpr std::string_view hardSpace = "\u00A0";
    std::size_t indent = 0;
    while (line.starts_with(' ') || line.starts_with('\t') || line.starts_with(hardSpace)) {
        indent += line.starts_with('\t') ? 4 : 1;
        line.remove_prefix(line.starts_with(hardSpace) ? hardSpace.size() : 1);
    }
    return indent;
}

// Feeds libcsv a row at a time, so that a stray quotation mark cannot swallow the rows below it.
class RowReader {
public:
    RowReader(Grid& grid, char separator) : m_grid{grid}, m_separator{separator} {
        csv_init(&m_parser, 0);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_blk_size(&m_parser, std::size_t{256} * 1024);
    }
    ~RowReader() { csv_free(&m_parser); }
    RowReader(const RowReader&) = delete;
    RowReader& operator=(const RowReader&) = delete;

    // Moves the first row of `text` into the grid, all but its line end.
    Checked takeRow(std::string_view& text, std::size_t number) {
        const std::string_view line = firstLine(text);
        bool hasOpenQuote = false;
        const bool isWellQuoted =
            parse(text, Quotes::Strict) || (m_separator != noSeparator && parse(text, Quotes::Lenient));
        if (!isWellQuoted) {
            hasOpenQuote = m_separator != noSeparator && std::ranges::count(line, '"') % 2 != 0;
            parse(text, Quotes::Ignored);
        }
        text.remove_prefix(m_rowSize);
        if (!m_added) return m_added;
        return m_grid.endRow(number, m_fields, hasOpenQuote, indentOf(line));
    }

private:
    bool parse(std::string_view text, Quotes quotes) {
        restart(quotes);
        while (true) {
            const std::string_view line = firstLine(text.substr(m_rowSize));
            if (!feed(line)) return false;
            m_rowSize += line.size();
            if (!feed("\n")) return false;
            if (m_rowHasEnded || m_parser.quoted == 0) return true;
            if (quotes != Quotes::Strict || m_rowSize == text.size()) return false;
            ++m_rowSize;
        }
    }

    void restart(Quotes quotes) {
        csv_fini(&m_parser, nullptr, nullptr, nullptr);
        csv_set_opts(&m_parser, quotes == Quotes::Strict ? CSV_STRICT : 0);
        csv_set_quote(&m_parser, quotes == Quotes::Ignored ? '\r' : '"');  // Decoded text holds no CR.
        m_grid.abandonRow();
        m_added = {};
        m_fields = 0;
        m_rowSize = 0;
        m_rowHasEnded = false;
    }

    bool feed(std::string_view bytes) {
        return csv_parse(&m_parser, bytes.data(), bytes.size(), onField, onRowEnd, this) == bytes.size();
    }

    static void onField(void* bytes, std::size_t size, void* self) {
        auto& reader = *static_cast<RowReader*>(self);
        const std::size_t column = reader.m_fields++;
        if (size > 0 && reader.m_added)
            reader.m_added = reader.m_grid.addCell(column, {static_cast<const char*>(bytes), size});
    }

    static void onRowEnd(int /*terminator*/, void* self) { static_cast<RowReader*>(self)->m_rowHasEnded = true; }

    Grid& m_grid;
    char m_separator;
    csv_parser m_parser{};
    Checked m_added;
    std::size_t m_fields = 0;
    std::size_t m_rowSize = 0;
    bool m_rowHasEnded = false;
};

}  // namespace

Result<Grid> readDelimited(std::string_view text, char separator, const IsLastRow& isLast) {
    Grid grid;
    RowReader reader{grid, separator};
    std::size_t number = 1;
    while (true) {
        const std::size_t lineEnds = text.find_first_not_of('\n');
        if (lineEnds == std::string_view::npos) break;
        text.remove_prefix(lineEnds);
        number += lineEnds;

        const std::size_t rowsBefore = grid.rows().size();
        if (const Checked taken = reader.takeRow(text, number); !taken) return refusalOf(taken);
        if (isLast && grid.rows().size() > rowsBefore && isLast(grid, grid.rows().back())) break;
    }
    return grid;
}

}  // namespace layon::roster
