#include "core/record/times.h"

#include <algorithm>

#include "core/text/text.h"

namespace layon::record {
namespace {

using namespace std::chrono;

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }

// In a shape, 9 stands for any digit.
bool skipShape(std::string_view& text, std::string_view shape) {
    const auto fits = [](char letter, char wanted) { return wanted == '9' ? isDigit(letter) : letter == wanted; };
    if (!std::ranges::equal(text.substr(0, shape.size()), shape, fits)) return false;
    text.remove_prefix(shape.size());
    return true;
}

std::string padded(long long number, std::size_t width) {
    const std::string digits = std::to_string(number);
    return std::string(width - std::min(width, digits.size()), '0') + digits;
}

}  // namespace

std::optional<Millis> readTime(std::string_view bracketed) {
    std::string written{bracketed.substr(1, bracketed.size() - 2)};
    written.erase(0, written.find_first_not_of(' '));
    written.erase(written.find_last_not_of(' ') + 1);
    std::string_view rest = written;

    const std::size_t colon = std::min(rest.find(':'), rest.size());
    const std::optional<int> first = parseCount(rest.substr(0, colon));
    if (!first) return std::nullopt;
    rest.remove_prefix(colon);

    seconds whole{*first};
    int sixtieths = 0;
    for (std::string_view part = rest; sixtieths < 2 && skipShape(rest, ":99"); part = rest, ++sixtieths) {
        const int number = *parseCount(part.substr(1, 2));
        if (number >= 60) return std::nullopt;
        whole = whole * 60 + seconds{number};
    }
    if (sixtieths == 0) return std::nullopt;
    if (rest.empty()) return whole;

    if (!skipShape(rest, ".") || rest.empty() || !std::ranges::all_of(rest, isDigit)) return std::nullopt;
    return whole + Millis{*parseCount((std::string{rest.substr(0, 3)} + "00").substr(0, 3))};
}

std::string writeTime(Millis time) {
    const auto hour = duration_cast<hours>(time).count();
    const auto minute = duration_cast<minutes>(time).count() % 60;
    std::string written = hour > 0 ? std::to_string(hour) + ':' + padded(minute, 2) : std::to_string(minute);
    written += ':' + padded(duration_cast<seconds>(time).count() % 60, 2);
    if (const auto thousandths = time.count() % 1000) written += '.' + padded(thousandths, 3);
    return '[' + written + ']';
}

bool isDate(std::string_view text) {
    std::string_view rest = text;
    if (!skipShape(rest, "9999-99-99") || !rest.empty()) return false;
    const auto part = [&](std::size_t from) { return static_cast<unsigned>(*parseCount(text.substr(from, 2))); };
    return year_month_day{year{*parseCount(text.substr(0, 4))}, month{part(5)}, day{part(8)}}.ok();
}

bool isDateAndTime(std::string_view text) {
    if (!isDate(text.substr(0, 10))) return false;
    text.remove_prefix(10);
    if (text.empty()) return true;
    if (!skipShape(text, "T99:99")) return false;
    if (skipShape(text, ":99")) skipShape(text, ".999");
    for (const std::string_view zone : {"Z", "+99:99", "-99:99"})
        if (skipShape(text, zone)) break;
    return text.empty();
}

}  // namespace layon::record
