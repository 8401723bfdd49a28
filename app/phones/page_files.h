#pragma once

#include <QJsonObject>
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

// For a replay, which has them inside it.
std::string pageSource(const QString& name);
std::string commonStyle();
QJsonObject kit();  // The drawings and the words.

}  // namespace layon::phones
