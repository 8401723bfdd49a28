#include "app/gui/review/timeline_model.h"

#include <algorithm>

#include "app/gui/faces/face_words.h"
#include "app/translation/translation.h"
#include "core/herald/chronicle.h"
#include "core/review/headline.h"

namespace layon::gui {
namespace {

enum Role : std::uint16_t { Step = Qt::UserRole, Turn, Time, Title, Detail, Figure, BeginsTurn, TurningPoint, Undone };

}  // namespace

void TimelineModel::show(const Match& match, std::vector<review::Happening> rows, record::Audience audience) {
    beginResetModel();
    m_match = &match;
    m_rows = std::move(rows);
    m_audience = audience;
    endResetModel();
}

int TimelineModel::rowAt(std::size_t step) const {
    return static_cast<int>(std::ranges::upper_bound(m_rows, step, {}, &review::Happening::step) - m_rows.begin()) - 1;
}

int TimelineModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant TimelineModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) return {};
    const auto row = static_cast<std::size_t>(index.row());
    const review::Happening& happening = m_rows[row];
    const auto headline = [&] { return review::headline(*m_match, happening.step, m_audience, qtTranslate()); };
    switch (role) {
    case Step: return static_cast<int>(happening.step);
    case Turn: return happening.turnNumber;
    case Time: return qstring(herald::matchTime(m_match->steps()[happening.step].after.at));
    case Title: return qstring(headline().title);
    case Detail: return qstring(headline().detail);
    case Figure: {
        const std::optional<Piece> figure = headline().figure;
        return figure ? figureOf(m_match->setup(), *figure) : QString{};
    }
    case BeginsTurn: return row == 0 || m_rows[row - 1].turnNumber != happening.turnNumber;
    case TurningPoint: return happening.weight == review::Weight::TurningPoint;
    case Undone: return happening.isUndone;
    default: return {};
    }
}

QHash<int, QByteArray> TimelineModel::roleNames() const {
    return {{Step, "step"},
            {Turn, "turn"},
            {Time, "time"},
            {Title, "title"},
            {Detail, "detail"},
            {Figure, "figure"},
            {BeginsTurn, "beginsTurn"},
            {TurningPoint, "turningPoint"},
            {Undone, "undone"}};
}

}  // namespace layon::gui

#include "moc_timeline_model.cpp"
