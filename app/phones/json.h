#pragma once

#include <QJsonArray>
#include <QString>
#include <string>

namespace layon::phones {

inline QString string(const std::string& text) { return QString::fromStdString(text); }

template <typename Items, typename Convert>
QJsonArray arrayOf(const Items& items, Convert convert) {
    QJsonArray array;
    for (const auto& item : items) array << convert(item);
    return array;
}

}  // namespace layon::phones
