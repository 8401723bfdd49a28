#pragma once

#include <string>
#include <string_view>

// A substitute who came in with no keyboard is recorded as "Substitute 1", which names nobody beyond that match.
namespace layon {

// Not translated: every device must know it in a record.
std::string standInName(int number);
bool isStandIn(std::string_view name);

}  // namespace layon
