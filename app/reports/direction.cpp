#include "app/reports/direction.h"

#include <QRegularExpression>

namespace layon::reports {
namespace {

// Those in modern use.
const QString rightToLeft = R"(\p{Arabic}\p{Hebrew}\p{Syriac}\p{Thaana}\p{Nko}\p{Adlam})";

}  // namespace

QString withRunsIsolated(QString text, const QString& before, const QString& after) {
    static const QRegularExpression run{
        QStringLiteral(R"(([%1](?:[%1\p{M}\p{Lm}\x{200C}\x{200D}]|[ '’\-]+(?=[%1]))*))").arg(rightToLeft)};
    return text.replace(run, before + "\\1" + after);
}

bool needsShaping(const QString& text) {
    static const QRegularExpression other{R"([^\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}\p{Inherited}])"};
    return text.contains(other);
}

}  // namespace layon::reports
