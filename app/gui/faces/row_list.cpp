#include "app/gui/faces/row_list.h"

#include <algorithm>

namespace layon::gui {

void RowList::replace(std::size_t count, RowAt rowAt) {
    beginResetModel();
    m_count = static_cast<int>(count);
    m_rowAt = std::move(rowAt);
    endResetModel();
    emit rowsShown();
}

QVariant RowList::data(const QModelIndex& index, int role) const {
    const bool isThere = index.isValid() && index.row() < m_count && role == Qt::UserRole;
    return isThere ? m_rowAt(static_cast<std::size_t>(index.row())) : QVariant{};
}

void RowList::change(int count, RowAt rowAt) {
    const int before = m_count;
    if (count > before) beginInsertRows({}, before, count - 1);
    if (count < before) beginRemoveRows({}, count, before - 1);
    m_count = count;
    m_rowAt = std::move(rowAt);
    if (count > before) endInsertRows();
    if (count < before) endRemoveRows();
    if (const int kept = std::min(before, count); kept > 0) emit dataChanged(index(0), index(kept - 1));
    emit rowsShown();
}

}  // namespace layon::gui

#include "moc_row_list.cpp"
