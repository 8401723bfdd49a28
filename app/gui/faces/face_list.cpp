#include "app/gui/faces/face_list.h"

namespace layon::gui {

QVariant FaceList::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::UserRole) return {};
    return QVariant::fromValue(at(index.row()));
}

QHash<int, QByteArray> FaceList::roleNames() const { return {{Qt::UserRole, "face"}}; }

void FaceList::append(QObject* face) {
    m_faces.push_back(face);
    growTo(m_count + 1);
}

void FaceList::shrinkTo(int count) {
    if (count >= m_count) return;
    beginRemoveRows({}, count, m_count - 1);
    m_count = count;
    endRemoveRows();
    emit countChanged();
}

void FaceList::growTo(int count) {
    if (count <= m_count) return;
    beginInsertRows({}, m_count, count - 1);
    m_count = count;
    endInsertRows();
    emit countChanged();
}

}  // namespace layon::gui

#include "moc_face_list.cpp"
