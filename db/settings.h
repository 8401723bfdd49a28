#pragma once

#include <string>

#include "db/archive.h"

// Small things to remember on this device, under any key. They never travel. A setting that was never made, or
// cannot be read, is empty; storing an empty one forgets it.
namespace layon::db {

std::string setting(Archive& archive, const std::string& key);
Done setSetting(Archive& archive, const std::string& key, const std::string& value);

std::string matchSetting(Archive& archive, const std::string& matchId, const std::string& key);
Done setMatchSetting(Archive& archive, const std::string& matchId, const std::string& key, const std::string& value);

}  // namespace layon::db
