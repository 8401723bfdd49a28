#include "app/roster/rows.h"

#include <algorithm>
#include <set>
#include <utility>

#include "app/roster/limits.h"
#include "app/roster/lists.h"
#include "app/roster/words.h"
#include "core/text/text.h"

namespace layon::roster {
namespace {

// A separator typed into a value pushes the cells after it to the right, and so a private one under a public heading.
bool mayLeakBySlipping(const std::vector<Column>& meanings) {
    const auto firstPrivate = std::ranges::find_if_not(meanings, isPublic);
    return std::any_of(firstPrivate, meanings.end(), isPublic);
}

std::map<std::string, std::string> byTypedKey(const std::vector<Spelling>& spellings) {
    std::map<std::string, std::string> meant;
    for (const Spelling& spelling : spellings)
        if (spelling.typed != spelling.meant) meant[sheetKey(spelling.typed)] = spelling.meant;
    return meant;
}

class SheetReader {
public:
    SheetReader(const SheetInUse& use, const Choices& choices, const Translate& translate,
                std::vector<RowReading>& rows)
        : m_use{use},
          m_grid{use.sheet->grid},
          m_translate{translate},
          m_rows{rows},
          m_skipped{choices.skipped.begin(), choices.skipped.end()},
          m_teams{byTypedKey(choices.teams)},
          m_people{byTypedKey(choices.people)} {
        for (const Edit& edit : choices.edits) m_edits[edit.place][edit.field] = tidy(edit.text);
        adopt(use.layout);
    }

    Checked read() {
        const auto rows = m_grid.rows();
        const std::optional<Header>& header = m_use.layout.header;
        const std::size_t start = header ? header->last + 1 : 0;
        if (m_layout.isList && !m_layout.doubt)
            m_lines = linesOf(m_grid, rows.subspan(start), nameColumn(m_layout.blocks.front()));

        for (std::size_t index = 0; index < rows.size(); ++index) {
            const Grid::Row& row = rows[index];
            if (index < start)
                add(row, 0, index < header->first ? RowKind::NotAName : RowKind::Header, 0, m_grid.width());
            else if (m_use.layout.doubt)
                add(row, 0, RowKind::Unread, 0, m_grid.width());
            else if (index < m_nextRow || (header && beginsTable(index)))
                add(row, 0, RowKind::NotAName, 0, m_grid.width());
            else
                for (std::size_t block = 0; block < m_layout.blocks.size(); ++block)
                    readBlock(row, block, m_lines.empty() ? nullptr : &m_lines[index - start]);
            if (m_rows.size() > limits::rosterRows)
                return refuse("A roster may hold at most 10,000 people, and this one has more than 20,000 rows");
        }
        return {};
    }

private:
    void adopt(Layout layout) {
        m_layout = std::move(layout);
        m_mayLeak = m_layout.header && mayLeakBySlipping(m_layout.meanings(m_grid.width()));
    }

    static std::size_t nameColumn(const Block& block) {
        return std::ranges::find(block.sources, Column::Name, &Source::meaning)->column;
    }

    // Under other headings, the name's column may hold another kind of name.
    bool beginsTable(std::size_t index) {
        const Grid::Row& row = m_grid.rows()[index];
        const Grid::Row& first = m_grid.rows()[m_use.layout.header->first];
        const auto isSame = [&](const Grid::Cell& cell, const Grid::Cell& heading) {
            return cell.column == heading.column && m_grid.text(cell) == m_grid.text(heading);
        };
        if (std::ranges::equal(row.cells, first.cells, isSame)) {
            if (std::exchange(m_hasOtherTable, false)) adopt(m_use.layout);
            m_nextRow = index + 1 + m_use.layout.header->last - m_use.layout.header->first;
            return true;
        }
        if (!isAnotherHeader(m_grid, row)) return false;

        constexpr int mostTables = 50;
        const bool losesSocietyName =
            countHeadings(m_grid, first).hasSocietyName && !countHeadings(m_grid, row).hasSocietyName;
        m_hasOtherTable = true;
        if (++m_tables <= mostTables) {
            adopt(layoutOf(*m_use.sheet, headerAt(m_grid, index), {}));
            m_nextRow = m_layout.header->last + 1;
        }
        if (m_tables > mostTables || losesSocietyName || m_layout.doubt) {
            m_layout.blocks = {{0, m_grid.width()}};
            m_layout.doubt = refuse("It is under another header, in row %1, whose names may be legal ones", noRule,
                                    std::to_string(row.number))
                                 .value();
        }
        return true;
    }

    RowReading& add(const Grid::Row& row, std::size_t block, RowKind kind, std::size_t begin, std::size_t end) {
        Phrase where{"Row %1", {std::to_string(row.number)}};
        if (m_layout.blocks.size() > 1)
            where = Phrase{"Row %1 of block %2", {std::to_string(row.number), std::to_string(block + 1)}};
        if (m_use.isOneOfSeveral) where = Phrase{"%1 of “%2”", {say(where, m_translate), m_use.sheet->name}};

        RowReading& reading =
            m_rows.emplace_back(RowReading{{m_use.index, row.number, block}, say(where, m_translate), kind});
        for (auto cell = std::ranges::lower_bound(row.cells, begin, {}, &Grid::Cell::column);
             cell != row.cells.end() && cell->column < end; ++cell)
            reading.cells.push_back({cell->column, glimpse(m_grid.text(*cell))});
        return reading;
    }

    Cells cellsOf(const Grid::Row& row, const Block& block) const {
        Cells cells;
        std::set<Column> whole;
        for (const auto& [column, meaning, isJoined] : block.sources) {
            std::string_view text = m_grid.text(row, column);
            if (text.empty() && meaning != Column::Name) text = m_grid.textMergedInto(row, column);
            if (text.empty() || meaning == Column::Unused || whole.contains(meaning)) continue;
            std::string& value = cells[meaning];
            if (value.empty() || isJoined) value.append(value.empty() ? "" : " ").append(text);
            if (!isJoined) whole.insert(meaning);
        }
        return cells;
    }

    // What the row is, if it is not meant as a person.
    std::optional<RowKind> otherKindOf(const RowReading& reading, const Grid::Row& row, const Block& block,
                                       const Line* line) {
        const std::string& first = reading.cells.front().text;
        if (first.starts_with("```")) return RowKind::NotAName;  // Text copied from a chat comes between two of these.
        if (line && line->kind == Line::Kind::Prose) {
            if (isListTitle(line->text)) m_label.erase(Column::Role);
            return RowKind::NotAName;
        }
        if (line && line->kind == Line::Kind::Unlabelled) m_label.clear();

        std::optional<std::string> label;
        if (line && line->kind == Line::Kind::Label) label = line->text;
        if (!line && row.cells.size() == 1 && m_layout.blocks.size() == 1) label = labelIn(first);
        if (label) {
            const std::vector<Role> roles = rolesNamed(*label);
            const bool isRole =
                roles.size() == 1 && roles.front() != Role::Other && !anyIn(wordsOf(*label), "king queen");
            if (isListTitle(*label) && !isRole) return RowKind::NotAName;
            m_label[Column::Role] = isRole ? *label : "";
            if (!isRole) m_label[Column::Team] = *label;
            return RowKind::Label;
        }
        const bool continuesName = !m_layout.doubt && !m_grid.textMergedInto(row, nameColumn(block)).empty();
        return continuesName ? std::optional{RowKind::NotAName} : std::nullopt;
    }

    Checked checkRow(const Grid::Row& row) const {
        if (m_layout.doubt) return Refused{*m_layout.doubt};
        const std::size_t headings = m_layout.header ? m_grid.rows()[m_layout.header->last].fields : 0;
        if (m_mayLeak && headings > 0 && row.cells.back().column >= headings)
            return refuse("It has more cells than the header. Put a value that holds a separator in quotes");
        if (row.hasOpenQuote) return refuse("It opens a quotation mark that is never closed");
        return {};
    }

    void readBlock(const Grid::Row& row, std::size_t index, const Line* line) {
        const Block& block = m_layout.blocks[index];
        RowReading& reading = add(row, index, RowKind::Person, block.begin, block.end);
        if (reading.cells.empty()) return m_rows.pop_back();

        const auto found = m_edits.find(reading.place);
        const Cells& edits = found == m_edits.end() ? m_noEdits : found->second;
        const bool isNamedByHand = edits.contains(Column::Name);
        std::optional<RowKind> kind = isNamedByHand ? std::nullopt : otherKindOf(reading, row, block, line);
        if (m_skipped.contains(reading.place)) {
            if (kind == RowKind::Label) m_label.clear();
            kind = RowKind::Skipped;
        }
        if (kind && kind != RowKind::Skipped) {
            reading.kind = *kind;
            return;
        }

        // Of a row that is askew, only what is typed in can be trusted.
        const Checked sound = checkRow(row);
        Cells cells = sound ? cellsOf(row, block) : Cells{};
        if (line && sound) cells[Column::Name] = line->text;
        for (const auto& [field, text] : m_label)
            if (cells[field].empty()) cells[field] = text;
        if (cells[Column::Team].empty()) cells[Column::Team] = block.team.empty() ? m_use.team : block.team;
        for (const auto& [field, text] : edits) cells[field] = text;
        respell(cells[Column::Team], m_teams);
        respell(cells[Column::Name], m_people);
        reading.time = glimpse(cells[Column::Time]);
        settle(reading, std::move(cells), isNamedByHand ? Checked{} : sound);
        if (kind) reading.kind = *kind;
    }

    void settle(RowReading& reading, Cells cells, const Checked& sound) const {
        std::vector<Phrase> remarks;
        Result<Entry> entry = sound ? entryOf(cells, reading.place.row, remarks) : refusalOf(sound);
        if (!entry) {
            reading.kind = RowKind::LeftOut;
            reading.remarks = {explain(entry.error(), m_translate)};
            cells[Column::Name] = "x";  // The rest is still shown, so that a name is all that must be typed.
            reading.entry = *entryOf(std::move(cells), reading.place.row, remarks);
            reading.entry.person.name.clear();
            return;
        }
        reading.entry = std::move(*entry);
        for (const Phrase& remark : remarks) reading.remarks.push_back(say(remark, m_translate));
    }

    static void respell(std::string& text, const std::map<std::string, std::string>& meant) {
        if (meant.empty() || countCharacters(text) > 1000) return;
        if (const auto found = meant.find(sheetKey(text)); found != meant.end()) text = found->second;
    }

    const SheetInUse& m_use;
    const Grid& m_grid;
    const Translate& m_translate;
    std::vector<RowReading>& m_rows;
    const std::set<RowPlace> m_skipped;
    const std::map<std::string, std::string> m_teams;
    const std::map<std::string, std::string> m_people;
    std::map<RowPlace, Cells> m_edits;
    const Cells m_noEdits;

    Layout m_layout;  // That of the table in hand.
    bool m_mayLeak = false;
    bool m_hasOtherTable = false;
    int m_tables = 0;
    std::size_t m_nextRow = 0;
    std::vector<Line> m_lines;
    Cells m_label;
};

}  // namespace

Checked readPeople(const SheetInUse& use, const Choices& choices, const Translate& translate,
                   std::vector<RowReading>& rows) {
    return SheetReader{use, choices, translate, rows}.read();
}

std::string glimpse(std::string_view cell) {
    std::size_t size = std::min<std::size_t>(cell.size(), 200);
    while (size < cell.size() && (static_cast<unsigned char>(cell[size]) & 0xC0U) == 0x80U) ++size;
    return std::string{cell.substr(0, size)};
}

}  // namespace layon::roster
