#pragma once

#include <map>
#include <string>

namespace layon::phones {

struct PageFile {
    std::string type;
    std::string content;
};
using PageFiles = std::map<std::string, PageFile>;

// All that the page loads but the match itself, by name: its HTML, style, script, drawings and translated words.
PageFiles pageFiles();

}  // namespace layon::phones
