#include "app/gui/shell/row_list.h"

namespace layon::gui {

RowList::RowList(QByteArrayList roles, QObject* parent) : QAbstractListModel{parent}, m_roles{std::move(roles)} {}

void RowList::show(const Rows& rows) {
    const int before = count();
    const int after = static_cast<int>(rows.size());
    if (after > before) beginInsertRows({}, before, after - 1);
    if (after < before) beginRemoveRows({}, after, before - 1);
    m_rows = rows;
    if (after > before) endInsertRows();
    if (after < before) endRemoveRows();
    if (const int kept = std::min(before, after); kept > 0) emit dataChanged(index(0), index(kept - 1));
    emit rowsShown();
}

int RowList::rowCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : count(); }

QVariant RowList::data(const QModelIndex& index, int role) const {
    return m_rows.value(index.row()).value(role - Qt::UserRole);
}

QHash<int, QByteArray> RowList::roleNames() const {
    QHash<int, QByteArray> names;
    for (int role = 0; role < m_roles.size(); ++role) names.insert(Qt::UserRole + role, m_roles[role]);
    return names;
}

}  // namespace layon::gui

#include "moc_row_list.cpp"
