#include "app/roster/entry.h"

#include <QDateTime>
#include <QRegularExpression>

#include "app/roster/words.h"
#include "core/match/limits.h"
#include "core/text/text.h"

namespace layon::roster {
namespace {

bool holdsEmailAddress(const QString& text) {
    static const QRegularExpression address{QStringLiteral(R"(\w@[\w-]+(\.[\w-]+)*\.[A-Za-z]{2,})")};
    return text.contains(u'@') && text.contains(address);
}

Checked normalise(std::string& value, Column column) {
    const bool isRemark = column > Column::ModernName;
    const std::size_t limit = isRemark ? limits::noteCharacters : limits::nameCharacters;
    // Normalising takes quadratic time on a long run of accents, and cannot shrink text to a quarter.
    if (countCharacters(value) <= 4 * limits::nameCharacters)
        value = QString::fromStdString(value).normalized(QString::NormalizationForm_C).toStdString();
    if (countCharacters(value) > limit) {
        return isRemark ? refuse("A private detail is longer than the limit of 4,000 characters")
                        : refuse("A name or other detail is longer than the limit of 200 characters");
    }
    if (isPublic(column) && holdsEmailAddress(QString::fromStdString(value)))
        return refuse("A public column holds an e-mail address, which is private");
    return {};
}

bool isNoAnswer(std::string_view text) {
    return text == "-" || text == "–" || text == "—" || text == "?" || isIn(asciiLower(text), "n/a tbd tba tbc");
}

bool namesNoTeam(std::string_view team) {
    const Words words = wordsOf(team);
    constexpr std::string_view indifferent =
        "either any both none whichever whatever wherever preference mind care sure "
        "unsure undecided unassigned needed";
    return isNoAnswer(team) ||
           (anyIn(words, indifferent) &&
            allIn(words, std::string{indifferent} + " no not i don dont t do is fine team side as where"));
}

Role roleNamed(const Words& words) {
    if (anyIn(words, "no non not")) return Role::Other;
    if (anyIn(words, "marshal marshall marshals marshalls marshalling mic")) return Role::Marshal;
    if (anyIn(words, "leader leaders captain captains commander general")) return Role::Leader;
    if (anyIn(words, "herald heralds")) return Role::Herald;
    if (anyIn(words, "bard bards")) return Role::Bard;
    const bool fights =
        anyIn(words, "fighter fighters fighting fight combatant combatants fencer") ||
        allIn(words,
              "heavy heavies rapier armoured armored combat list yes y x king queen rook bishop knight pawn piece");
    return fights ? Role::Fighter : Role::Other;
}

// In days, as a spreadsheet counts them. None if it is no time when read that way.
std::optional<double> momentOf(const std::string& time, bool dayFirst) {
    static const QRegularExpression form{
        QStringLiteral(R"(^(?:(\d+)[-/.](\d+)[-/.](\d+)[ T,]*)?(?:(\d+)[:.](\d+)(?:[:.](\d+))?[.\d]*\s*([ap]\.?m)?)?)"),
        QRegularExpression::CaseInsensitiveOption};
    const QString text = QString::fromStdString(time);
    bool isNumber = false;
    if (const double days = text.toDouble(&isNumber); isNumber) return days;

    const QRegularExpressionMatch found = form.match(text);
    const auto part = [&](int index) { return found.captured(index).toInt(); };
    QDate date{2000, 1, 1};
    if (found.capturedLength(1) == 4)
        date = QDate{part(1), part(2), part(3)};
    else if (found.hasCaptured(1))
        date = QDate{part(3) + (part(3) < 100 ? 2000 : 0), part(dayFirst ? 2 : 1), part(dayFirst ? 1 : 2)};
    if (found.capturedLength() == 0 || !date.isValid()) return std::nullopt;
    const double hour =
        found.hasCaptured(7) ? part(4) % 12 + (found.captured(7).front().toLower() == u'p' ? 12 : 0) : part(4);
    return static_cast<double>(QDate{1899, 12, 30}.daysTo(date)) + (hour + (part(5) + part(6) / 60.0) / 60) / 24;
}

// libcsv's writer quotes every field.
std::string csvField(const std::string& value) {
    if (value.find_first_of(",\"\r\n") == std::string::npos) return value;
    return '"' + QByteArray::fromStdString(value).replace("\"", "\"\"").toStdString() + '"';
}

}  // namespace

Result<Entry> entryOf(Cells cells, std::size_t row, std::vector<Phrase>& remarks) {
    std::string& name = cells[Column::Name];
    if (name.empty() || isNoAnswer(name)) return refuse("It has no name");
    for (auto& [column, value] : cells) {
        const Checked normalised = normalise(value, column);
        if (normalised) continue;
        if (column == Column::Name) return refusalOf(normalised);
        value.clear();
        remarks.push_back(normalised.error().why);
        remarks.push_back(Phrase{"Its %1 is left blank", {spell(column)}});
    }
    if (namesNoTeam(cells[Column::Team])) {
        cells[Column::Team].clear();
        remarks.push_back(Phrase{"It names no team, so the person has none yet"});
    }

    const std::vector<Role> roles = rolesNamed(cells[Column::Role]);
    if (std::ranges::count(roles, Role::Other) > 0 && asciiLower(cells[Column::Role]) != spell(Role::Other))
        remarks.push_back(Phrase{"It has a role that is not known, which is kept as “other”"});
    const Person person{.name = name,
                        .title = cells[Column::Title],
                        .pronunciation = cells[Column::Pronunciation],
                        .pronouns = cells[Column::Pronouns],
                        .group = cells[Column::Group],
                        .modernName = cells[Column::ModernName],
                        .boast = cells[Column::Boast]};
    db::SignUp signUp{.moreRoles = {roles.begin() + (roles.empty() ? 0 : 1), roles.end()}};
    for (const auto& [column, detail] : signUpColumns) signUp.*detail = cells[column];
    return Entry{row, person, cells[Column::Team], roles.empty() ? std::nullopt : std::optional{roles.front()}, signUp};
}

std::vector<Role> rolesNamed(std::string_view text) {
    static const QRegularExpression between{QStringLiteral(R"([,;/&+|\n]| and | or )"),
                                            QRegularExpression::CaseInsensitiveOption};
    static const QRegularExpression aside{QStringLiteral(R"((?<=\S)\s*\([^()]*\))")};
    std::vector<Role> roles;
    if (text.empty() || isNoAnswer(text)) return roles;
    for (const QString& part : QString::fromUtf8(QByteArrayView{text}).remove(aside).split(between)) {
        if (part.trimmed().isEmpty()) continue;
        const Role role = roleNamed(wordsOf(part.toStdString()));
        if (std::ranges::count(roles, role) == 0) roles.push_back(role);
    }
    return roles;
}

bool isEarlier(const std::string& time, const std::string& other) {
    bool isRead = false;
    for (const bool dayFirst : {false, true}) {
        const std::optional<double> first = momentOf(time, dayFirst);
        const std::optional<double> second = momentOf(other, dayFirst);
        if (!first || !second) continue;
        if (*first >= *second) return false;
        isRead = true;
    }
    return isRead;
}

std::string writePublicCsv(const std::vector<Entry>& people) {
    std::string csv = "name,title,pronunciation,pronouns,group,team,role\n";
    for (const Entry& entry : people) {
        const Person& person = entry.person;
        for (const auto& value :
             {person.name, person.title, person.pronunciation, person.pronouns, person.group, entry.team})
            csv += csvField(value) + ',';
        csv += spell(entry.role.value_or(Role::Fighter)) + '\n';
    }
    return csv;
}

}  // namespace layon::roster
