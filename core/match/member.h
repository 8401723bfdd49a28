#pragma once

#include <array>
#include <string>

#include "core/match/setup.h"

namespace layon {

// Those of any other role, such as a water bearer, are never seated unasked.
enum class Role : std::uint8_t { Fighter, Leader, Herald, Bard, Marshal, Other };
constexpr auto spellings(Role) { return std::array{"fighter", "leader", "herald", "bard", "marshal", "other"}; }

// Someone on an event's roster.
struct Member {
    Person person;
    std::string team;  // Its name; empty for none.
    Role role = Role::Fighter;
    friend bool operator==(const Member&, const Member&) = default;
};

}  // namespace layon
