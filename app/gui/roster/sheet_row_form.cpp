#include "app/gui/roster/sheet_row_form.h"

#include "app/gui/roster/roster_words.h"

namespace layon::gui {
namespace {

using roster::Column;
using Asked = roster::Question::Kind;

enum class Reply : std::uint8_t { Same, Apart, NoTeam, Replace };
constexpr auto spellings(Reply) { return std::array{"same", "apart", "no-team", "replace"}; }

std::string cellOf(const roster::Entry& entry, Column meaning) {
    switch (meaning) {
    case Column::Name: return entry.person.name;
    case Column::Title: return entry.person.title;
    case Column::Pronunciation: return entry.person.pronunciation;
    case Column::Pronouns: return entry.person.pronouns;
    case Column::Group: return entry.person.group;
    case Column::Boast: return entry.person.boast;
    case Column::Team: return entry.team;
    case Column::Role: return entry.role ? spell(*entry.role) : "";
    case Column::ModernName: return entry.person.modernName;
    default: break;
    }
    for (const auto& [column, detail] : roster::signUpColumns)
        if (column == meaning) return entry.signUp.*detail;
    return {};
}

QString detailsOf(const Person& person) {
    return RosterWords::joined({qstring(person.modernName), qstring(person.title), qstring(person.group),
                                qstring(person.pronouns), qstring(person.pronunciation), qstring(person.boast)});
}

}  // namespace

QString SheetRowForm::title() const {
    if (m_row.reading) return qstring(m_row.reading->where);
    return m_row.question && m_row.question->kind == Asked::SameTeam ? tr("One team, or two?")
                                                                     : tr("One person, or two?");
}

QString SheetRowForm::words() const {
    if (!m_row.reading) return m_row.name;
    QStringList cells;
    for (const roster::RawCell& cell : m_row.reading->cells) cells += qstring(cell.text).simplified();
    QStringList lines;
    for (const std::string& remark : m_row.reading->remarks) lines += sentence(remark);
    if (!cells.isEmpty()) lines += tr("The sheet has: %1").arg(RosterWords::joined(cells));
    return lines.join('\n');
}

QVariantList SheetRowForm::answers() const {
    if (!m_row.question) return {};
    const QString typed = sentence(m_row.question->typed);
    const QString other = sentence(m_row.question->other);
    switch (m_row.question->kind) {
    case Asked::SameTeam:
        return {choiceOf(Reply::Same, tr("One team"), tr("“%1” becomes “%2”").arg(typed, other)),
                choiceOf(Reply::Apart, tr("Two teams")), choiceOf(Reply::NoTeam, tr("It is no team"))};
    case Asked::SamePerson:
        return {choiceOf(Reply::Same, tr("One person"), tr("Called %1").arg(other)),
                choiceOf(Reply::Apart, tr("Two people"))};
    case Asked::Namesake: break;
    }
    const SheetRow* row = rowAsked();
    return {choiceOf(Reply::Same, tr("One person: keep the stored details"), detailsOf(m_row.question->stored)),
            choiceOf(Reply::Replace, tr("One person: take the sheet’s details"),
                     row ? detailsOf(row->reading->entry.person) : QString{}),
            choiceOf(Reply::Apart, tr("Two people"), tr("Give this one a name that tells them apart"))};
}

QVariantList SheetRowForm::cells() const {
    QVariantList cells;
    for (const Column meaning : everyValueOf<Column>())
        if (m_row.reading && meaning < Column::Time)
            cells << choiceOf(meaning, ImportPreview::meaningInWords(meaning),
                              qstring(cellOf(m_row.reading->entry, meaning)));
    return cells;
}

QString SheetRowForm::formerTeam() const {
    return m_row.reading && m_typed.contains(Column::Team) ? qstring(m_row.reading->entry.team) : QString{};
}

void SheetRowForm::load(int index) {
    const SheetRow* row = m_importer->rowAt(index);
    m_row = row ? *row : SheetRow{};
    m_typed.clear();
    emit loaded();
    emit edited();
}

bool SheetRowForm::answer(int answer) {
    if (!m_row.question) return true;
    const auto reply = static_cast<Reply>(answer);
    const roster::Question question = *m_row.question;
    if (const SheetRow* row = rowAsked(); row && question.kind == Asked::Namesake && reply == Reply::Apart) {
        m_row = *row;
        emit loaded();
        return false;
    }
    const std::string meant = reply == Reply::Same ? question.other : reply == Reply::Apart ? question.typed : "";
    m_importer->mend([&](roster::Choices& choices) {
        if (question.kind == Asked::Namesake)
            choices.namesakes.push_back({question.typed, reply == Reply::Replace});
        else
            (question.kind == Asked::SameTeam ? choices.teams : choices.people).push_back({question.typed, meant});
    });
    return true;
}

void SheetRowForm::type(int meaning, const QString& text) {
    m_typed[static_cast<Column>(meaning)] = tidied(text);
    emit edited();
}

void SheetRowForm::save(bool forWholeTeam) {
    if (!m_row.reading) return;
    m_importer->mend([&](roster::Choices& choices) {
        std::erase(choices.skipped, m_row.reading->place);
        for (const auto& [meaning, text] : m_typed) {
            if (meaning == Column::Team && forWholeTeam)
                choices.teams.push_back({m_row.reading->entry.team, text});
            else
                choices.edits.push_back({m_row.reading->place, meaning, text});
        }
    });
}

void SheetRowForm::toggleSkipped() {
    if (!m_row.reading) return;
    m_importer->mend([&](roster::Choices& choices) {
        if (std::erase(choices.skipped, m_row.reading->place) == 0) choices.skipped.push_back(m_row.reading->place);
    });
}

const SheetRow* SheetRowForm::rowAsked() const {
    for (int index = 0; const SheetRow* row = m_importer->rowAt(index); ++index)
        if (m_row.question && row->reading && row->reading->place == m_row.question->place) return row;
    return nullptr;
}

}  // namespace layon::gui

#include "moc_sheet_row_form.cpp"
