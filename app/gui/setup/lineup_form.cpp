#include "app/gui/setup/lineup_form.h"

#include <QDateTime>
#include <algorithm>

#include "app/gui/setup/unready.h"
#include "app/gui/shell/match_words.h"
#include "app/gui/shell/safety.h"
#include "app/gui/shell/said.h"
#include "app/platform/time_source.h"
#include "core/herald/names.h"
#include "core/lineup/plans.h"
#include "core/text/text.h"
#include "db/lists.h"
#include "db/matches.h"

namespace layon::gui {
namespace {

struct Office {
    const char* name;
    const char* label;
    std::string TeamSetup::* holder;
};

constexpr std::array everyOffice{
    Office{"leader", QT_TRANSLATE_NOOP("layon::gui::LineupForm", "Leader"), &TeamSetup::leader},
    Office{"herald", QT_TRANSLATE_NOOP("layon::gui::LineupForm", "Herald"), &TeamSetup::herald},
    Office{"bard", QT_TRANSLATE_NOOP("layon::gui::LineupForm", "Bard"), &TeamSetup::bard}};

const Office* officeNamed(const QString& name) {
    const auto office = std::ranges::find_if(everyOffice, [&](const Office& each) { return name == each.name; });
    return office == everyOffice.end() ? nullptr : &*office;
}

LineupPlace officePlace(const Office& office, const TeamSetup& team) {
    return {office.name, {}, LineupForm::tr(office.label), qstring(team.*office.holder)};
}

db::Attempt<db::Lists> listsFor(const SetupDraft& draft) {
    return db::listsOf(draft.owner().archive(), draft.setup().occasion.value_or(Occasion{}).id);
}

}  // namespace

LineupForm::LineupForm(SetupDraft& draft) : QObject{&draft}, m_draft{draft} {
    connect(&draft, &SetupDraft::changed, this, &LineupForm::followDraft);
    markNextOpen();
}

QVariantList LineupForm::offices() const {
    QVariantList places;
    for (const Office& office : everyOffice)
        places << QVariant::fromValue(officePlace(office, m_draft.setup().teams[m_team]));
    return places;
}

QVariantList LineupForm::places() const {
    QVariantList places;
    for (const Piece& piece : pieces()) places << QVariant::fromValue(placeOf(piece));
    return places;
}

QVariantMap LineupForm::placed() const {
    const Setup& setup = m_draft.setup();
    QVariantMap notes;
    const auto note = [&](const std::string& name, Team team, const QString& place) {
        if (name.empty()) return;
        const QString before =
            notes.value(qstring(name), qstring(herald::teamName(setup, team, qtTranslate()))).toString();
        notes[qstring(name)] = before + " · " + place;
    };
    for (const Team team : bothTeams) {
        for (const Office& office : everyOffice) note(setup.teams[team].*office.holder, team, tr(office.label));
    }
    for (const auto& [home, name] : setup.fighters)
        note(name, m_draft.board()[home].team, placeOf(m_draft.board()[home]).label);
    return notes;
}

LineupPlace LineupForm::marked() const {
    if (const Office* office = officeNamed(m_mark)) return officePlace(*office, m_draft.setup().teams[m_team]);
    return markedPiece() ? placeOf(*markedPiece()) : LineupPlace{};
}

void LineupForm::showTeam(bool white) {
    m_team = white ? Team::White : Team::Black;
    m_mark.clear();
    followDraft();
}

void LineupForm::mark(const QString& key) {
    m_mark = key;
    emit markChanged();
}

LineupPlace LineupForm::clash() const {
    return m_clash && m_draft.board().find(*m_clash) ? placeOf(m_draft.board()[*m_clash]) : LineupPlace{};
}

void LineupForm::assign(const QString& name) {
    const Setup& setup = m_draft.setup();
    const auto isTheirs = [&](const auto& seat) { return nameKey(seat.second) == nameKey(name.toStdString()); };
    const auto first = std::ranges::find_if(setup.fighters, isTheirs);
    if (!markedPiece() || first == setup.fighters.end() || marked().fighter == name) return seat(setup, name);
    m_clash = first->first;
    emit clashed();
}

void LineupForm::settleClash(Settlement how) {
    if (!m_clash) return;
    const QString name = clash().fighter;
    Setup setup = m_draft.setup();
    if (how != PlayBoth) setup.fighters.erase(*m_clash);
    if (how == Swap && !marked().fighter.isEmpty()) setup.fighters[*m_clash] = marked().fighter.toStdString();
    seat(setup, name);
}

void LineupForm::seat(Setup setup, const QString& name) {
    if (const Office* office = officeNamed(m_mark)) setup.teams[m_team].*office->holder = name.toStdString();
    if (const Piece* piece = markedPiece()) {
        setup.fighters[piece->home] = name.toStdString();
        setup.absent.erase(piece->home);
    }
    if (m_draft.change(setup, tr("%1: %2").arg(marked().label, name))) markNextOpen();
}

void LineupForm::unassign() {
    Setup setup = m_draft.setup();
    if (const Office* office = officeNamed(m_mark)) (setup.teams[m_team].*office->holder).clear();
    if (const Piece* piece = markedPiece()) setup.fighters.erase(piece->home);
    m_draft.change(setup, tr("%1: name taken off").arg(marked().label));
}

void LineupForm::toggleAbsent() {
    const Piece* piece = markedPiece();
    if (!piece) return;
    Setup setup = m_draft.setup();
    if (setup.absent.erase(piece->home) > 0) {
        m_draft.change(setup, tr("%1 plays").arg(marked().label));
        return;
    }
    setup.absent.insert(piece->home);
    setup.fighters.erase(piece->home);
    if (m_draft.change(setup, tr("%1 starts absent").arg(marked().label))) markNextOpen();
}

std::vector<Member> LineupForm::readyMembers() const {
    const Hindrances hindrances = hindrancesIn(m_draft.owner().archive(), m_draft.setup());
    std::vector<Member> ready;
    for (const db::Entrant& entrant : listsFor(m_draft).value_or(db::Lists{}).entrants)
        if (!hindrances.contains(nameKey(entrant.member.person.name))) ready.push_back(entrant.member);
    return ready;
}

bool LineupForm::fillFromRoster() {
    const db::Attempt<db::Lists> lists = listsFor(m_draft);
    if (!lists) {
        m_draft.complain(lists.error().message);
        return false;
    }
    Wishes wishes;
    for (const db::Entrant& entrant : lists->entrants) wishes[entrant.member.person.name] = entrant.signUp.wantedPiece;
    std::mt19937 lot{static_cast<std::uint32_t>(m_draft.owner().app().time().date().toMSecsSinceEpoch())};
    const Setup filled = filledFromRoster(m_draft.setup(), m_draft.board(), readyMembers(), lot, wishes);
    if (filled == m_draft.setup()) {
        m_draft.complain((tr("Nobody on the roster is free for an open place.") + ' ' + passedOver()).trimmed());
        return false;
    }
    if (!m_draft.change(filled, tr("Filled from the roster"))) return false;
    m_draft.complain(passedOver());
    markNextOpen();
    return true;
}

QString LineupForm::passedOver() const {
    const Hindrances hindrances = hindrancesIn(m_draft.owner().archive(), m_draft.setup());
    const QVariantMap seated = placed();
    std::vector<db::Overrule> unready;
    for (const db::Entrant& entrant : listsFor(m_draft).value_or(db::Lists{}).entrants) {
        const std::string& name = entrant.member.person.name;
        const auto hindrance = hindrances.find(nameKey(name));
        if (hindrance != hindrances.end() && entrant.member.role < Role::Marshal && !seated.contains(qstring(name)))
            unready.push_back({{}, name, hindrance->second});
    }
    return passedOverInWords(unready);
}

int LineupForm::unplacedFighters() const { return countUnplacedFighters(m_draft.setup(), readyMembers()); }

void LineupForm::leaveOutUnnamed() {
    m_draft.change(withUnnamedAbsent(m_draft.setup(), m_draft.game(), m_draft.board()), tr("Unnamed pieces left out"));
}

void LineupForm::doubleUp() {
    m_draft.change(withFightersDoubled(m_draft.setup(), m_draft.board()), tr("Fighters doubled up"));
}

void LineupForm::clear() {
    Setup setup = m_draft.setup();
    setup.fighters.clear();
    setup.absent.clear();
    m_draft.change(setup, tr("Line-ups cleared"));
    showTeam(showsWhite());
}

QVariantList LineupForm::earlierMatches() const {
    const db::MatchQuery latest{.withPractice = false, .limit = 40};
    QVariantList matches;
    for (const db::MatchSummary& match :
         db::listMatches(m_draft.owner().archive(), latest).value_or(std::vector<db::MatchSummary>{}))
        matches << QVariant::fromValue(Choice{0, qstring(match.id), headingOf(match), particularsOf(match)});
    return matches;
}

void LineupForm::copyFrom(const QString& matchId) {
    const auto earlier = db::loadMatch(m_draft.owner().archive(), matchId.toStdString());
    if (!earlier) return m_draft.complain(earlier.error().message);
    Setup setup = m_draft.setup();
    setup.teams = earlier->setup().teams;
    setup.fighters = earlier->setup().fighters;
    setup.absent = earlier->setup().absent;
    const Board& before = earlier->steps().front().after.game->board();
    m_draft.change(fittedToBoard(setup, m_draft.game(), before, m_draft.board()), tr("Earlier line-up copied"));
}

std::vector<Piece> LineupForm::pieces() const {
    std::vector<Piece> own;
    std::ranges::copy_if(m_draft.board().pieces(), std::back_inserter(own),
                         [&](const Piece& piece) { return piece.team == m_team; });
    std::ranges::sort(own, {}, [&](const Piece& piece) {
        return std::pair{m_team == Team::White ? -piece.square.rank() : piece.square.rank(), piece.square.file()};
    });
    return own;
}

const Piece* LineupForm::markedPiece() const {
    const auto square = parseSquare(m_mark.toStdString());
    const Piece* piece = square ? m_draft.board().at(*square) : nullptr;
    return piece && piece->team == m_team ? piece : nullptr;
}

LineupPlace LineupForm::placeOf(const Piece& piece) const {
    const QString home = qstring(spell(piece.home));
    return {home,
            lookOf(m_draft.setup(), piece),
            tr("%1 %2").arg(qstring(herald::capitalised(herald::kindName(piece.kind, qtTranslate()))), home),
            qstring(fighterOf(m_draft.setup(), piece.home)),
            m_draft.setup().absent.contains(piece.home),
            (piece.square.file() + piece.square.rank()) % 2 == 0};
}

// With none open the mark stays, or else goes to the team's first piece.
void LineupForm::markNextOpen() {
    std::vector<LineupPlace> places;
    for (const Piece& piece : pieces()) places.push_back(placeOf(piece));
    const auto current = std::ranges::find(places, m_mark, &LineupPlace::key);
    if (current != places.end()) std::rotate(places.begin(), current, places.end());
    const auto open =
        std::ranges::find_if(places, [](const LineupPlace& place) { return place.fighter.isEmpty() && !place.absent; });
    if (open != places.end())
        mark(open->key);
    else if (!officeNamed(m_mark) && !places.empty())
        mark(places.front().key);
}

void LineupForm::followDraft() {
    if (!officeNamed(m_mark) && !markedPiece()) markNextOpen();
    emit changed();
    emit markChanged();
}

}  // namespace layon::gui

#include "moc_lineup_form.cpp"
