#pragma once

#include <QtQmlIntegration/qqmlintegration.h>

#include <QAbstractListModel>
#include <functional>
#include <vector>

namespace layon::gui {

// A list that may be long. It has one role, `row`, which is a gadget of whichever type its owner fills it with.
class RowList : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its owner fills it.")
    Q_PROPERTY(int count READ count NOTIFY rowsShown)

public:
    using RowAt = std::function<QVariant(std::size_t index)>;

    explicit RowList(QObject* parent) : QAbstractListModel{parent} {}

    // Changes the rows in place, so that a list stays scrolled to where it was.
    template <typename Row>
    void show(std::vector<Row> rows) {
        const auto count = static_cast<int>(rows.size());
        change(count, [rows = std::move(rows)](std::size_t index) { return QVariant::fromValue(rows[index]); });
    }

    // Begins another list, whose rows are made only as they come into sight.
    void replace(std::size_t count, RowAt rowAt);

    int count() const { return m_count; }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "row"}}; }

signals:
    void rowsShown();

private:
    void change(int count, RowAt rowAt);

    int m_count = 0;
    RowAt m_rowAt;
};

}  // namespace layon::gui
