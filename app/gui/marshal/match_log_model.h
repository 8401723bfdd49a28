#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QAbstractListModel>
#include <vector>

namespace layon::gui {

// Steps of the match on the field, each with its step, time, turn, label and account.
class MatchLogModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A MarshalDesk owns it.")

public:
    explicit MatchLogModel(QObject* parent) : QAbstractListModel{parent} {}

    void show(const std::vector<std::size_t>& steps);

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    std::vector<std::size_t> m_steps;
};

}  // namespace layon::gui
