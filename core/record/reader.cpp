#include <algorithm>

#include "core/match/limits.h"
#include "core/match/stored.h"
#include "core/record/action_reader.h"
#include "core/record/record.h"
#include "core/text/text.h"

namespace layon::record {
namespace {

bool isAction(Words words) { return !words.atEnd() && !SetupReader::isSetupLine(std::move(words)); }

// Counting is quick and playing is not, so a record that is too long is refused before any of it is played.
std::optional<RefusedLine> pastLimits(std::string_view text) {
    if (text.size() > limits::recordBytes) return RefusedLine{1, limits::tooManyBytes().value()};
    if (text.size() <= limits::actions * std::string_view{"undo"}.size()) return std::nullopt;
    std::size_t actions = 0;
    for (std::size_t line = 1; !text.empty(); ++line) {
        Words words{takeLine(text)};
        if (actions > 0 ? !words.atEnd() : isAction(std::move(words))) ++actions;
        if (actions > limits::actions) return RefusedLine{line, limits::tooManyActions().value()};
    }
    return std::nullopt;
}

}  // namespace

Result<Action> readAction(std::string_view line) {
    Words words{line};
    return readAction(words);
}

Read<std::optional<Entry>> Reader::take(std::string_view line) {
    ++m_line;
    return read(line).map_error([&](const Refusal& refusal) { return RefusedLine{m_line, refusal}; });
}

Result<std::optional<Entry>> Reader::read(std::string_view line) {
    m_bytes += line.size() + (m_line > 1 ? 1 : 0);
    if (m_bytes > limits::recordBytes) return limits::tooManyBytes();
    if (!isUtf8(line) || line.find('\0') != std::string_view::npos)
        return refuse("This line is not UTF-8 text. Save the record as UTF-8");

    Words words{line};
    if (words.atEnd() && !words.fault()) return std::nullopt;
    const std::optional<Millis> time = words.acceptTime();
    if (SetupReader::isSetupLine(words)) {
        if (isPastSetup()) return refuse("A set-up line must come before the first action");
        if (time) return refuse("A set-up line has no time");
        if (const Checked read = m_setup.read(words, m_line); !read) return refusalOf(read);
        return std::nullopt;
    }

    m_time = time.value_or(m_time.value_or(Millis{}));
    const bool joined = words.accept("+");
    Result<Action> action = readAction(words);
    if (!action) return refusalOf(action);
    return Entry{std::move(*action), *m_time, joined};
}

std::string_view takeLine(std::string_view& text) {
    const auto end = std::ranges::find_if(text, [](char letter) { return letter == '\n' || letter == '\r'; });
    const std::string_view line{text.begin(), end};
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) lines.push_back(takeLine(text));
    return lines;
}

Read<Match> replay(std::string_view text, const std::function<void(const Match&)>& seen) {
    if (const std::optional<RefusedLine> refused = pastLimits(text)) return tl::unexpected{*refused};

    Reader reader;
    Read<std::optional<Entry>> entry;
    while (entry && !reader.isPastSetup() && !text.empty()) entry = reader.take(takeLine(text));
    if (!entry && !reader.isPastSetup()) return tl::unexpected{entry.error()};

    Read<Match> match = reader.start();
    if (!match) return match;
    if (seen) seen(*match);
    const bool wasStored = !match->setup().id.empty();  // Every export has an id.
    for (;; entry = reader.take(takeLine(text))) {
        if (!entry) return tl::unexpected{entry.error()};
        if (*entry) {
            const Checked played = wasStored ? playAsStored(*match, std::move(**entry)) : match->play(**entry);
            if (!played) return tl::unexpected{RefusedLine{reader.lineNumber(), played.error()}};
            if (seen) seen(*match);
        }
        if (text.empty()) return match;
    }
}

std::vector<Part> splitRecords(std::string_view text) {
    std::vector<Part> parts{{text, 0}};
    bool isBegun = false;  // Set-up lines come in any order, so only a version or an action begins a record.
    for (std::size_t linesBefore = 0; !text.empty(); ++linesBefore) {
        const std::string_view fromHere = text;
        const std::string_view line = takeLine(text);
        if (isBegun && std::ranges::none_of(line, [](char letter) { return letter == 'y' || letter == 'Y'; }))
            continue;  // It cannot be `layon`.
        Words words{line};
        if (!isBegun && isAction(words)) isBegun = true;
        if (!words.accept("layon") || words.atEnd()) continue;
        if (isBegun) {
            parts.back().text.remove_suffix(fromHere.size());
            parts.push_back({fromHere, linesBefore});
        }
        isBegun = true;
    }
    return parts;
}

}  // namespace layon::record
