#include "core/record/words.h"

#include <utility>

#include "core/record/times.h"
#include "core/text/text.h"

namespace layon::record {

Words::Words(std::string_view line) : m_rest(line) { scan(); }

bool Words::skip(std::string_view prefix) {
    if (!m_rest.starts_with(prefix)) return false;
    m_rest.remove_prefix(prefix.size());
    return true;
}

// A no-break space comes with pasted text, and a byte-order mark with each file that was joined to another.
bool Words::skipSpace() { return skip(" ") || skip("\t") || skip("\xC2\xA0") || skip("\xEF\xBB\xBF"); }

void Words::scan() {
    while (skipSpace()) continue;
    m_next = {};
    if (m_rest.empty() || m_rest.front() == '#' || m_fault || m_misfit) return;
    if (skip("\"")) return scanText("\"");
    if (skip("“")) return scanText("”");  // As a word processor types them.

    if (const std::size_t close = m_rest.front() == '[' ? m_rest.find(']') : std::string_view::npos;
        close != std::string_view::npos) {
        m_next = {Shape::Time, std::string{m_rest.substr(0, close + 1)}};
        m_rest.remove_prefix(close + 1);
        return;
    }
    m_next.shape = Shape::Bare;
    while (!m_rest.empty() && m_rest.front() != '#' && m_rest.front() != '"' && !skipSpace()) {
        m_next.letters += m_rest.front();
        m_rest.remove_prefix(1);
    }
}

void Words::scanText(std::string_view closer) {
    std::string text;
    while (!skip(closer)) {
        if (m_rest.empty()) return require(refuse("The text has no closing quotation mark"));
        if (skip("\\n")) {
            text += '\n';
            continue;
        }
        if (skip("\\") && !m_rest.starts_with('"') && !m_rest.starts_with('\\'))
            return require(refuse("In quoted text a backslash is followed by \", by another backslash or by n"));
        std::size_t plain = 1;
        while (plain < m_rest.size() && m_rest[plain] != '\\' && m_rest[plain] != closer.front()) ++plain;
        text += m_rest.substr(0, plain);
        m_rest.remove_prefix(plain);
    }
    m_next = {Shape::Text, std::move(text)};
}

std::string Words::take() {
    std::string letters = std::move(m_next.letters);
    scan();
    return letters;
}

void Words::misfit() {
    if (!m_misfit && !m_fault) m_misfit = m_next;
    m_next = {};
}

void Words::require(const Checked& checked) {
    if (checked) return;
    if (!m_misfit && !m_fault) m_fault = checked.error();
    m_next = {};
}

bool Words::nextIs(std::string_view keyword) const {
    return m_next.shape == Shape::Bare && m_next.letters.size() == keyword.size() &&
           asciiLower(m_next.letters) == keyword;
}

bool Words::accept(std::string_view keyword) {
    if (!nextIs(keyword)) return false;
    scan();
    return true;
}

std::optional<Millis> Words::acceptTime() {
    if (m_next.shape != Shape::Time) return std::nullopt;
    const std::string written = take();
    const std::optional<Millis> time = readTime(written);
    if (!time) require(refuse("%1 is not a time. Write [M:SS] or [H:MM:SS]", noRule, excerpt(written)));
    return time;
}

std::string Words::verbatim() {
    if (m_next.shape != Shape::Bare) misfit();
    return take();
}

std::string Words::keyword() { return asciiLower(verbatim()); }

std::string Words::text() {
    if (!nextIsText()) misfit();
    return take();
}

int Words::count() {
    const std::optional<int> number = m_next.shape == Shape::Bare ? parseCount(m_next.letters) : std::nullopt;
    if (!number) misfit();
    scan();
    return number.value_or(0);
}

Square Words::square() {
    const auto square = m_next.shape == Shape::Bare ? parseSquare(asciiLower(m_next.letters)) : std::nullopt;
    if (!square) misfit();
    scan();
    return square.value_or(Square{});
}

Home Words::home() {
    const auto square = nextIsHome() ? parseSquare(asciiLower(m_next.letters.substr(1))) : std::nullopt;
    if (!square) misfit();
    scan();
    return Home{square.value_or(Square{})};
}

bool Words::either(std::string_view yes, std::string_view no) {
    if (accept(yes)) return true;
    if (!accept(no)) misfit();
    return false;
}

Checked Words::finish(std::string_view form) {
    if (!atEnd()) misfit();
    if (m_fault) return Refused{*m_fault};
    if (!m_misfit) return {};
    if (m_misfit->shape == Shape::End) return refuse("The line stops short. It is written: %1", noRule, form);
    // Quoted text may be private, so it is not repeated.
    if (m_misfit->shape == Shape::Text)
        return refuse("Quoted text does not fit there. The line is written: %1", noRule, form);
    return refuse("“%1” does not fit there. The line is written: %2", noRule, excerpt(m_misfit->letters), form);
}

}  // namespace layon::record
