#include "app/translation/direction.h"

#include <QRegularExpression>
#include <algorithm>

namespace layon {
namespace {

// Those in modern use.
const QString rightToLeft = R"(\p{Arabic}\p{Hebrew}\p{Syriac}\p{Thaana}\p{Nko}\p{Adlam})";

}  // namespace

QString withRunsIsolated(QString text, const QString& before, const QString& after) {
    static const QRegularExpression run{
        QStringLiteral(R"(([%1](?:[%1\p{M}\p{Lm}\x{200C}\x{200D}]|[ '’\-]+(?=[%1]))*))").arg(rightToLeft)};
    return text.replace(run, before + "\\1" + after);
}

QString isolated(QString text) {
    const auto mayRunLeftwards = [](QChar letter) {
        return letter.direction() == QChar::DirR || letter.direction() == QChar::DirAL || letter.isSurrogate();
    };
    if (std::ranges::none_of(std::as_const(text), mayRunLeftwards)) return text;
    return withRunsIsolated(std::move(text), QChar{0x2067}, QChar{0x2069});
}

bool needsShaping(const QString& text) {
    static const QRegularExpression other{R"([^\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}\p{Inherited}])"};
    return text.contains(other);
}

}  // namespace layon
