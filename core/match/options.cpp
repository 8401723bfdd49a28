#include "core/match/options.h"

#include <algorithm>

#include "core/text/text.h"

namespace layon {
namespace {

template <typename Range, typename Name>
std::string listed(const Range& range, Name name) {
    std::string list;
    for (const auto& each : range) list += (list.empty() ? "" : ", ") + spell(std::invoke(name, each));
    return list;
}

Checked checkNumber(const OptionSpec& spec, std::string_view value) {
    const auto number = parseCount(value);
    if (number && ((*number >= spec.least && *number <= spec.most) || (*number == 0 && spec.allowsZero))) return {};
    if (spec.allowsZero)
        return refuse("The option %1 takes 0, or a number from %2 to %3", Rule{spec.rule}, spec.name, spec.least,
                      spec.most);
    return refuse("The option %1 takes a number from %2 to %3", Rule{spec.rule}, spec.name, spec.least, spec.most);
}

}  // namespace

Checked checkOption(std::span<const OptionSpec> specs, std::string_view name, std::string_view value) {
    const auto spec = std::ranges::find(specs, name, &OptionSpec::name);
    if (spec == specs.end())
        return refuse("This game has no option “%1”. Its options are: %2", noRule, excerpt(name),
                      listed(specs, &OptionSpec::name));
    if (spec->words.empty()) return checkNumber(*spec, value);
    if (std::ranges::find(spec->words, value) != spec->words.end()) return {};
    return refuse("The option %1 takes one of: %2", Rule{spec->rule}, name, listed(spec->words, std::identity{}));
}

Result<Options> Options::of(std::span<const OptionSpec> specs, const OptionValues& chosen) {
    Options options;
    for (const OptionSpec& spec : specs) options.m_values.emplace(spec.name, spec.standard);
    for (const auto& [name, value] : chosen) {
        if (const Checked checked = checkOption(specs, name, value); !checked) return refusalOf(checked);
        options.m_values[name] = value;
    }
    return options;
}

const std::string& Options::word(std::string_view name) const {
    static const std::string none;
    const auto found = m_values.find(name);
    return found == m_values.end() ? none : found->second;
}

int Options::number(std::string_view name) const { return parseCount(word(name)).value_or(0); }

}  // namespace layon
