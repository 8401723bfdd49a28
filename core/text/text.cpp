#include "core/text/text.h"

#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>

namespace layon {
namespace {

const utf8proc_uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

// Calls `visit` with each code point and its bytes. False if the text is not UTF-8.
template <typename Visit>
bool forEachCharacter(std::string_view text, Visit visit) {
    while (!text.empty()) {
        utf8proc_int32_t character = 0;
        const auto length = utf8proc_iterate(bytesOf(text), static_cast<utf8proc_ssize_t>(text.size()), &character);
        if (length <= 0) return false;
        visit(character, text.substr(0, static_cast<std::size_t>(length)));
        text.remove_prefix(static_cast<std::size_t>(length));
    }
    return true;
}

bool isSpace(utf8proc_int32_t character) {
    const utf8proc_category_t category = utf8proc_category(character);
    return (character >= '\t' && character <= '\r') || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

std::string folded(std::string_view text, int moreOptions) {
    utf8proc_uint8_t* mapped = nullptr;
    const auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | moreOptions);
    const auto length = utf8proc_map(bytesOf(text), static_cast<utf8proc_ssize_t>(text.size()), &mapped, options);
    const std::unique_ptr<utf8proc_uint8_t, decltype([](void* block) { std::free(block); })> owner{mapped};
    if (length < 0) return std::string{text};
    return withSingleSpaces({reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(length)});
}

}  // namespace

bool isUtf8(std::string_view text) {
    while (!text.empty() && static_cast<unsigned char>(text.front()) < 0x80) text.remove_prefix(1);
    return forEachCharacter(text, [](utf8proc_int32_t, std::string_view) {});
}

std::size_t countCharacters(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }));
}

std::string withSingleSpaces(std::string_view text) {
    std::string tidy;
    bool spaceIsDue = false;
    forEachCharacter(text, [&](utf8proc_int32_t character, std::string_view bytes) {
        if (isSpace(character)) {
            spaceIsDue = !tidy.empty();
            return;
        }
        if (spaceIsDue) tidy += ' ';
        spaceIsDue = false;
        tidy += bytes;
    });
    return tidy;
}

bool isBlank(std::string_view text) { return withSingleSpaces(text).empty(); }

std::string nameKey(std::string_view name) { return folded(name, 0); }

std::string sheetKey(std::string_view name) {
    constexpr std::u32string_view apostrophes = U"‘’‛ʼʻ`´′";
    std::string key;
    forEachCharacter(nameKey(name), [&](utf8proc_int32_t character, std::string_view bytes) {
        if (apostrophes.find(static_cast<char32_t>(character)) != std::u32string_view::npos)
            key += '\'';
        else if (utf8proc_category(character) == UTF8PROC_CATEGORY_PD || bytes == "−")
            key += '-';
        else
            key += bytes;
    });
    return key;
}

std::string searchKey(std::string_view text) {
    // Letters that Unicode does not count as accented, but that people type plain.
    static constexpr std::pair<std::string_view, std::string_view> plain[] = {
        {"æ", "ae"}, {"œ", "oe"}, {"ø", "o"}, {"ð", "d"}, {"đ", "d"}, {"þ", "th"}, {"ł", "l"}, {"ı", "i"}, {"’", "'"}};
    std::string key;
    forEachCharacter(folded(text, UTF8PROC_STRIPMARK | UTF8PROC_COMPAT), [&](utf8proc_int32_t, std::string_view bytes) {
        const auto row = std::ranges::find_if(plain, [&](const auto& pair) { return pair.first == bytes; });
        key += row == std::end(plain) ? bytes : row->second;
    });
    return key;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t mostBytes = 40;
    std::string start;
    forEachCharacter(text.substr(0, mostBytes), [&](utf8proc_int32_t character, std::string_view bytes) {
        start += utf8proc_category(character) == UTF8PROC_CATEGORY_CC ? " " : bytes;
    });
    return text.size() > mostBytes ? start + "…" : start;
}

std::string asciiLower(std::string_view word) {
    std::string lower{word};
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

std::optional<int> parseCount(std::string_view word) {
    int number = 0;
    const char* const last = std::to_address(word.end());
    const auto [end, error] = std::from_chars(std::to_address(word.begin()), last, number);
    if (error != std::errc{} || end != last || word.front() == '-') return std::nullopt;
    return number;
}

}  // namespace layon
