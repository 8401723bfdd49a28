#include "core/herald/text.h"

#include <algorithm>
#include <utility>

#include "core/herald/names.h"
#include "core/text/text.h"

namespace layon::herald {
namespace {

// "ATH-el-flad" marks its stress with capitals, which a synthetic voice would spell out.
std::string sounded(const std::string& pronunciation) {
    std::string sounds = nameKey(pronunciation);
    std::ranges::replace(sounds, '-', ' ');
    return sounds;
}

bool beginsSentence(const Text& before) {
    if (before.empty()) return true;
    const Span& last = before.back();
    return last.role == Span::Role::Words &&
           (last.text.ends_with(". ") || last.text.ends_with("! ") || last.text.ends_with("? "));
}

void appendValue(Text& text, const Text& value, bool capitalise) {
    const std::size_t first = text.size();
    text.insert(text.end(), value.begin(), value.end());
    if (!capitalise || value.empty()) return;
    Span& span = text[first];
    if (span.role == Span::Role::Words || span.role == Span::Role::Piece) span.text = capitalised(span.text);
}

Text fill(std::string_view pattern, std::span<const Text> values, bool isSentence) {
    Text text;
    std::string words;
    const auto flush = [&] {
        if (!words.empty()) text.push_back({std::exchange(words, {})});
    };
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char digit = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1] : '\0';
        if (digit < '1' || digit > '9' || static_cast<std::size_t>(digit - '1') >= values.size()) {
            words += pattern[at];
            continue;
        }
        flush();
        appendValue(text, values[static_cast<std::size_t>(digit - '1')], isSentence && beginsSentence(text));
        ++at;
    }
    flush();
    return text;
}

}  // namespace

std::string written(const Text& text) {
    std::string whole;
    for (const Span& span : text) whole += span.text;
    return whole;
}

std::string spoken(const Text& text) {
    std::string whole;
    for (const Span& span : text) {
        if (!span.pronunciation.empty())
            whole += sounded(span.pronunciation);
        else if (span.role == Span::Role::Square)
            whole += capitalised(span.text);  // Or the file "a" is read as the article.
        else
            whole += span.text;
    }
    return whole;
}

void append(Text& text, const Text& sentence) {
    if (!text.empty() && !sentence.empty()) text.push_back({" "});
    text.insert(text.end(), sentence.begin(), sentence.end());
}

Text sentenceOf(std::string_view pattern, std::span<const Text> values) { return fill(pattern, values, true); }

Text fragmentOf(std::string_view pattern, std::span<const Text> values) { return fill(pattern, values, false); }

}  // namespace layon::herald
