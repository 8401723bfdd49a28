#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QAbstractListModel>
#include <tuple>

namespace layon::gui {

// Gives a face's members their new values, and tells whether any has changed: only then need QML look again.
template <typename... Members, typename... Values>
bool renew(std::tuple<Members&...> members, Values&&... values) {
    std::tuple<Members...> fresh{std::forward<Values>(values)...};
    if (members == fresh) return false;
    members = std::move(fresh);
    return true;
}

// A face is a typed object that QML draws. This list has one role, `face`, and shows new values on the faces that it
// has, so a tap changes delegates rather than rebuilding them.
class FaceList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its owner fills it.")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    explicit FaceList(QObject* parent) : QAbstractListModel{parent} {}

    int count() const { return m_count; }
    Q_INVOKABLE QObject* at(int row) const { return m_faces.value(row); }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    // Calls Face::show(item, context...) for each item. A list is always shown with the same kind of face.
    template <typename Face, typename Items, typename... Context>
    void show(const Items& items, const Context&... context) {
        const int wanted = static_cast<int>(std::size(items));
        shrinkTo(wanted);
        qsizetype row = 0;
        for (const auto& item : items) {
            if (row == m_faces.size()) m_faces.push_back(new Face{this});
            static_cast<Face*>(m_faces[row++])->show(item, context...);
        }
        growTo(wanted);
    }

    // For a list that only grows, in place of show().
    void append(QObject* face);

signals:
    void countChanged();

private:
    void shrinkTo(int count);
    void growTo(int count);

    QList<QObject*> m_faces;  // Those past the count wait to be used again.
    int m_count = 0;
};

}  // namespace layon::gui
