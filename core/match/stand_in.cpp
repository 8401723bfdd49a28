#include "core/match/stand_in.h"

#include "core/text/text.h"

namespace layon {
namespace {

constexpr std::string_view prefix = "Substitute ";

}  // namespace

std::string standInName(int number) { return std::string{prefix} + std::to_string(number); }

bool isStandIn(std::string_view name) { return name.starts_with(prefix) && parseCount(name.substr(prefix.size())); }

}  // namespace layon
