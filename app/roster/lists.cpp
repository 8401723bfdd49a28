#include "app/roster/lists.h"

#include "app/roster/delimited.h"
#include "app/roster/words.h"

namespace layon::roster {
namespace {

// The last four are those of Word's symbol fonts.
constexpr std::array<std::string_view, 17> bullets{"-", "*", "•", "·", "●",      "–",      "—",      "‣",     "➢",
                                                   "o", "◦", "○", "▪", "\uF0B7", "\uF0A7", "\uF0D8", "\uF0FC"};
constexpr std::array<std::string_view, 6> innerMarks{"o", "◦", "○", "▪", "\uF0A7", "a."};

struct Marked {
    std::string_view mark;  // "1." for any number, and "a." for any letter.
    std::string rest;
};

std::optional<Marked> markedLine(std::string_view line) {
    const auto after = [&](std::string_view mark, std::size_t size) -> std::optional<Marked> {
        // The line's end is already trimmed, so only white space after the mark can go.
        const std::string_view rest = line.substr(size);
        std::string name = tidy(rest);
        if (name.size() == rest.size() && !rest.empty()) return std::nullopt;
        return Marked{mark, std::move(name)};
    };
    for (const std::string_view bullet : bullets)
        if (line.starts_with(bullet) && line != "o")
            if (std::optional<Marked> marked = after(bullet, bullet.size())) return marked;

    const bool isLettered = !line.empty() && line.front() >= 'a' && line.front() <= 'z';
    const std::size_t size = isLettered ? 1 : line.find_first_not_of("0123456789");
    if (size == 0 || size >= line.size() || (line[size] != '.' && line[size] != ')')) return std::nullopt;
    return after(isLettered ? "a." : "1.", size + 1);
}

bool isInner(std::string_view mark) { return std::ranges::count(innerMarks, mark) > 0; }

// One space more or less is carelessness, or numbers that are set flush right.
bool isIndented(const Grid::Row& row, const Grid::Row& above) { return row.indent >= above.indent + 2; }

// A stray indent makes no team of the name above it, so indents count only if every outer line has some below it.
bool isNestedThroughout(std::span<const Grid::Row> rows, const std::vector<std::size_t>& items) {
    if (items.size() < 3) return false;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const bool isOuter = !isIndented(rows[items[index]], rows[items.front()]);
        if (isOuter && (index + 1 == items.size() || !isIndented(rows[items[index + 1]], rows[items[index]])))
            return false;
    }
    return true;
}

bool mostOf(const Grid& grid, std::ptrdiff_t rows) { return 2 * rows > std::ssize(grid.rows()); }

}  // namespace

std::vector<Line> linesOf(const Grid& grid, std::span<const Grid::Row> rows, std::size_t column) {
    std::vector<Line> lines;
    std::vector<std::string_view> marks;
    for (const Grid::Row& row : rows) {
        const std::string_view text = grid.text(row, column);
        std::optional<Marked> marked = markedLine(text);
        marks.push_back(marked ? marked->mark : "");
        lines.push_back({Line::Kind::Name, marked ? std::move(marked->rest) : std::string{text}});
    }
    // A letter and a stop may be someone's initial, so they make no marked list by themselves.
    const bool isMarked =
        std::ranges::any_of(marks, [](std::string_view mark) { return !mark.empty() && mark != "a."; });

    std::vector<std::size_t> items;
    for (std::size_t index = 0; index < lines.size(); ++index)
        if (isMarked ? !marks[index].empty() : !isListTitle(lines[index].text)) items.push_back(index);
    const bool countsIndents = isNestedThroughout(rows, items);
    const auto holds = [&](std::size_t above, std::size_t below) {
        if (below >= lines.size() || marks[below].empty() != marks[above].empty()) return false;
        return (countsIndents && isIndented(rows[below], rows[above])) ||
               (isInner(marks[below]) && !isInner(marks[above]) && rows[below].indent >= rows[above].indent);
    };

    std::optional<std::size_t> outer;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        Line& line = lines[index];
        if (!isMarked && !marks[index].empty()) line.text = grid.text(rows[index], column);
        const bool isProse = isMarked && marks[index].empty();
        const std::optional<std::string> label = labelIn(line.text);
        const bool isSentence = line.text.ends_with(':') || line.text.ends_with(',');
        if (label || (holds(index, index + 1) && !isProse && !isSentence)) {
            line = {Line::Kind::Label, label.value_or(line.text)};
            outer = holds(index, index + 1) ? std::optional{index} : std::nullopt;
        } else if (isProse || line.text.ends_with(':') || isListTitle(line.text)) {
            line.kind = Line::Kind::Prose;
        } else if (outer && !holds(*outer, index)) {
            line.kind = Line::Kind::Unlabelled;
        }
    }

    // "Fighters", near the top of a list with no marks, is its header, and what stands above that is a title.
    constexpr std::size_t longestTitle = 4;
    for (std::size_t index = 0; !isMarked && index < std::min(lines.size(), longestTitle + 1); ++index) {
        if (lines[index].kind == Line::Kind::Label) break;
        if (lines[index].kind != Line::Kind::Prose || wordsOf(lines[index].text).size() != 1) continue;
        for (Line& above : std::span{lines}.first(index)) above.kind = Line::Kind::Prose;
        break;
    }
    return lines;
}

std::optional<std::string> labelIn(std::string_view line) {
    constexpr std::size_t mostWords = 4;
    if (line.size() > 100) return std::nullopt;
    const Words words = wordsOf(line);
    const bool hasColon = line.ends_with(':');
    // A byname may end in "Side" or "Army", so only a colour goes before those.
    const bool namesSide =
        words.size() == 2 && isIn(words.back(), "side army") && isIn(words.front(), "white black red blue green gold");
    const bool namesTeam = words.size() > 1 && words.size() < mostWords && !anyIn(words, "of") &&
                           line.find(',') == std::string_view::npos &&
                           (words.front() == "team" || words.back() == "team");
    if (words.size() > mostWords ||
        !(hasColon || namesTeam || namesSide || allIn(words, "leaders captains heralds bards marshals")))
        return std::nullopt;
    if (anyIn(words, "are is have has these here follows following so far hi hello dear all late additions more also"))
        return std::nullopt;

    if (hasColon) line.remove_suffix(1);
    if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) line.remove_prefix(colon + 1);
    return tidy(line);
}

bool isListTitle(std::string_view line) {
    constexpr std::string_view titles =
        "fighters participants players combatants attendees entrants people roster list "
        "signup signups sign lineup volunteers chess";
    if (line.size() > 100) return false;
    const Words words = wordsOf(line);
    if (anyIn(words, "name names") && anyIn(words, "sca society your modern mundane legal real")) return true;
    return (words == Words{"fighter"}) ||
           (anyIn(words, titles) &&
            allIn(words, std::string{titles} + " the of our live up ups sheet sca heavy rapier"));
}

bool isMostlyMarked(const Grid& lines) {
    const auto isMarked = [&](const Grid::Row& row) { return markedLine(lines.text(row.cells.front())).has_value(); };
    return 2 * std::ranges::count_if(lines.rows(), isMarked) >= std::ssize(lines.rows());
}

std::optional<char> commonSeparator(const Grid& lines) {
    for (const char separator : separators) {
        const auto holdsIt = [&](const Grid::Row& row) {
            const std::string_view line = lines.text(row.cells.front());
            if (line.find(separator) == std::string_view::npos) return false;
            const std::optional<Marked> marked = markedLine(line);
            return !marked || marked->rest.find(separator) != std::string::npos;
        };
        if (mostOf(lines, std::ranges::count_if(lines.rows(), holdsIt))) return separator;
    }
    return std::nullopt;
}

}  // namespace layon::roster
