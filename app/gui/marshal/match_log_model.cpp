#include "app/gui/marshal/match_log_model.h"

#include "app/gui/faces/face_words.h"
#include "app/gui/shell/app.h"
#include "app/recorder/recorder.h"
#include "app/translation/translation.h"
#include "core/marshal/log.h"

namespace layon::gui {
namespace {

enum Role { StepRole = Qt::UserRole, TimeRole, TurnRole, LabelRole, AccountRole };

}  // namespace

void MatchLogModel::show(const std::vector<std::size_t>& steps) {
    if (steps == m_steps) return;
    beginResetModel();
    m_steps = steps;
    endResetModel();
}

int MatchLogModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_steps.size());
}

QVariant MatchLogModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const std::size_t step = m_steps[static_cast<std::size_t>(index.row())];
    if (role == StepRole) return static_cast<int>(step);

    const marshal::LogLine line = marshal::logLine(App::instance().recorder().match(), step, qtTranslate());
    switch (role) {
    case TimeRole: return qstring(line.time);
    case TurnRole: return qstring(line.turn);
    case LabelRole: return qstring(line.label);
    case AccountRole: return qstring(line.account);
    default: return {};
    }
}

QHash<int, QByteArray> MatchLogModel::roleNames() const {
    return {{StepRole, "step"}, {TimeRole, "time"}, {TurnRole, "turn"}, {LabelRole, "label"}, {AccountRole, "account"}};
}

}  // namespace layon::gui

#include "moc_match_log_model.cpp"
