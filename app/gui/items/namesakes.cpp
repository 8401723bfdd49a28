#include "app/gui/items/namesakes.h"

#include <QFontMetricsF>
#include <QTextBoundaryFinder>
#include <algorithm>

namespace layon::gui {

QString Namesakes::tellApart(const QString& name, const QFont& font, double room) {
    constexpr qsizetype mostKept = 500;
    if (!m_names.contains(name)) {
        m_names = m_names.mid(m_names.size() < mostKept ? 0 : 1) << name;
        ++m_edition;
        emit changed();
    }

    qsizetype shared = 0;
    for (const QString& other : m_names)
        if (other != name) shared = std::max<qsizetype>(shared, std::ranges::mismatch(name, other).in1 - name.begin());

    const QFontMetricsF metrics{font};
    const auto showsDifference = [&](qsizetype from) {
        return metrics.horizontalAdvance((from > 0 ? "…" : "") + name.mid(from, shared + 1 - from) + "…") <= room;
    };
    if (shared == 0 || showsDifference(0)) return {};

    // From the earliest word that will do, or else the earliest letter.
    for (const auto kind : {QTextBoundaryFinder::Line, QTextBoundaryFinder::Grapheme}) {
        QTextBoundaryFinder finder{kind, name};
        for (qsizetype from = finder.toNextBoundary(); from > 0 && from <= shared && from < name.size();
             from = finder.toNextBoundary())
            if (showsDifference(from)) return "…" + name.mid(from);
    }
    return {};
}

}  // namespace layon::gui

#include "moc_namesakes.cpp"
