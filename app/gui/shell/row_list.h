#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QAbstractListModel>

namespace layon::gui {

// Rows with named values, for a delegate's required properties.
class RowList : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(int count READ count NOTIFY rowsShown)

public:
    using Rows = QList<QVariantList>;

    explicit RowList(QByteArrayList roles, QObject* parent = nullptr);

    // Changes the rows in place, so that a list stays scrolled to where it was.
    void show(const Rows& rows);

    int count() const { return static_cast<int>(m_rows.size()); }
    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void rowsShown();

private:
    QByteArrayList m_roles;
    Rows m_rows;
};

}  // namespace layon::gui
