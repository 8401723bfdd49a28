#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "app/roster/column.h"
#include "db/sign_up.h"

namespace layon::roster {

// One person, as a row gives them.
struct Entry {
    std::size_t row = 0;
    Person person;
    std::string team;
    std::optional<Role> role;  // None where the cell is blank.
    db::SignUp signUp;

    auto fields() { return std::tie(row, person, team, role, signUp); }
};

inline constexpr std::array signUpColumns{std::pair{Column::Authorisation, &db::SignUp::authorisation},
                                          std::pair{Column::Weapon, &db::SignUp::weapon},
                                          std::pair{Column::Minor, &db::SignUp::minor},
                                          std::pair{Column::WantedPiece, &db::SignUp::wantedPiece},
                                          std::pair{Column::Notes, &db::SignUp::notes},
                                          std::pair{Column::SignedIn, &db::SignUp::signedIn},
                                          std::pair{Column::Waiver, &db::SignUp::waiver},
                                          std::pair{Column::ArmourInspected, &db::SignUp::armourInspected},
                                          std::pair{Column::WeaponsInspected, &db::SignUp::weaponsInspected},
                                          std::pair{Column::Consent, &db::SignUp::consent},
                                          std::pair{Column::Withdrawn, &db::SignUp::withdrawn}};

using Cells = std::map<Column, std::string>;

// It is refused only for its name. A detail that cannot be kept is left blank, with a remark. Neither ever quotes a
// cell, which might be a private one.
Result<Entry> entryOf(Cells cells, std::size_t row, std::vector<Phrase>& remarks);

// In the order written. A word that is not known gives Role::Other.
std::vector<Role> rolesNamed(std::string_view text);

// Whether one time is sure to be before another, however its date is read.
bool isEarlier(const std::string& time, const std::string& other);

// What `roster check` prints: the public columns, with every value as it was typed.
std::string writePublicCsv(const std::vector<Entry>& people);

}  // namespace layon::roster
