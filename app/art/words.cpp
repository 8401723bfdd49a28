#include "app/art/words.h"

#include <QXmlStreamReader>
#include <vector>

namespace layon::art {
namespace {

// A name may hold what XML cannot.
QString fitForXml(QString markup) {
    for (QChar& unit : markup)
        if (unit.unicode() < u' ' || unit.unicode() >= 0xFFFE) unit = u' ';
    return markup;
}

Stress within(Stress outer, const QXmlStreamReader& tag) {
    if (tag.name() == u"b") outer.isBold = true;
    if (tag.name() == u"i") outer.isItalic = true;
    if (tag.name() == u"font") outer.colour = QColor{tag.attributes().value("color").toString()};
    return outer;
}

}  // namespace

Words readMarkup(const QString& markup) {
    const QString fit = fitForXml(markup);
    if (!fit.contains(u'<') && !fit.contains(u'&')) return {fit};

    Words words;
    std::vector<Stress> open(1);
    for (QXmlStreamReader xml{"<p>" + fit + "</p>"}; !xml.atEnd();) {
        xml.readNext();
        if (xml.hasError()) return {markup};
        if (xml.isStartElement()) open.push_back(within(open.back(), xml));
        if (xml.isEndElement()) open.pop_back();
        if (!xml.isCharacters()) continue;
        if (open.back() != Stress{}) {
            Stress& stress = words.stresses.emplace_back(open.back());
            stress.start = static_cast<int>(words.text.size());
            stress.length = static_cast<int>(xml.text().size());
        }
        words.text += xml.text();
    }
    return words;
}

}  // namespace layon::art
