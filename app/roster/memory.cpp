#include "app/roster/memory.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>

#include "core/text/text.h"
#include "db/settings.h"

namespace layon::roster {
namespace {

// Empty if it has no headings.
std::string settingFor(const Preview& preview) {
    QByteArray headings;
    for (const ColumnReading& column : preview.columns)
        if (!column.heading.empty())
            headings += QByteArray::fromStdString(column.letters + ' ' + nameKey(column.heading) + '\n');
    if (headings.isEmpty()) return {};
    return "sheet " + QCryptographicHash::hash(headings, QCryptographicHash::Sha256).toHex().toStdString();
}

QJsonArray jsonOf(const std::vector<Spelling>& spellings) {
    QJsonArray json;
    for (const auto& [typed, meant] : spellings)
        json.append(QJsonValue{QJsonArray{QString::fromStdString(typed), QString::fromStdString(meant)}});
    return json;
}

void addSpellings(std::vector<Spelling>& spellings, const QJsonValue& json) {
    for (const QJsonValue pair : json.toArray()) {
        const Spelling spelling{pair[0].toString().toStdString(), pair[1].toString().toStdString()};
        if (std::ranges::count(spellings, spelling.typed, &Spelling::typed) == 0) spellings.push_back(spelling);
    }
}

}  // namespace

db::Done rememberChoices(db::Archive& archive, const Preview& preview) {
    const Choices& choices = preview.choices;
    const std::string key = settingFor(preview);
    if (key.empty()) return {};
    if (choices.columns.empty() && !choices.sideBySide && choices.teams.empty() && choices.people.empty())
        return db::setSetting(archive, key, {});

    QJsonArray columns;
    for (const auto& [column, meaning] : choices.columns)
        columns.append(QJsonValue{QJsonArray{static_cast<int>(column), QString::fromStdString(spell(meaning))}});
    const QJsonObject json{{"columns", columns},
                           {"sideBySide", choices.sideBySide},
                           {"teams", jsonOf(choices.teams)},
                           {"people", jsonOf(choices.people)}};
    return db::setSetting(archive, key, QJsonDocument{json}.toJson(QJsonDocument::Compact).toStdString());
}

std::optional<Choices> recallChoices(db::Archive& archive, const Preview& preview) {
    const QJsonObject json =
        QJsonDocument::fromJson(QByteArray::fromStdString(db::setting(archive, settingFor(preview)))).object();
    if (json.isEmpty()) return std::nullopt;

    Choices choices = preview.choices;
    if (choices.columns.empty() && !choices.sideBySide) {
        choices.sideBySide = json["sideBySide"].toBool();
        for (const QJsonValue pair : json["columns"].toArray()) {
            const Column meaning = parse<Column>(pair[1].toString().toStdString()).value_or(Column::Unused);
            choices.columns.push_back({static_cast<std::size_t>(pair[0].toInt()), meaning});
        }
    }
    addSpellings(choices.teams, json["teams"]);
    addSpellings(choices.people, json["people"]);
    return choices;
}

}  // namespace layon::roster
