#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QAbstractListModel>
#include <vector>

#include "core/record/record.h"
#include "core/review/timeline.h"

namespace layon::gui {

// The rows of a review's timeline. Each is worded only when it comes into sight.
class TimelineModel : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    using QAbstractListModel::QAbstractListModel;

    // The match must last until the next call.
    void show(const Match& match, std::vector<review::Happening> rows, record::Audience audience);

    // The last row at or before a step, or -1.
    int rowAt(std::size_t step) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    const Match* m_match = nullptr;
    std::vector<review::Happening> m_rows;
    record::Audience m_audience = record::Audience::Public;
};

}  // namespace layon::gui
