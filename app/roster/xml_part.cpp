#include "app/roster/xml_part.h"

#include <QRegularExpression>

namespace layon::roster {

XmlPart::XmlPart(const QByteArray& bytes) {
    // From a device Qt decodes a block at a time; from an array, all at once.
    m_buffer.setData(bytes);
    m_buffer.open(QIODevice::ReadOnly);
    m_xml.setDevice(&m_buffer);
}

bool XmlPart::find(QStringView element) {
    while (!m_xml.atEnd()) {
        const QXmlStreamReader::TokenType token = m_xml.readNext();
        if (token == QXmlStreamReader::DTD) m_xml.raiseError();  // No workbook has one, and entities multiply text.
        if (token == QXmlStreamReader::StartElement && isAt(element)) return true;
    }
    return false;
}

QString XmlPart::attribute(QStringView name) const {
    const QXmlStreamAttributes attributes = m_xml.attributes();
    for (const QXmlStreamAttribute& attribute : attributes)
        if (attribute.name() == name) return attribute.value().toString();
    return {};
}

std::string XmlPart::readRichText() {
    QString text;
    for (int depth = 1; depth > 0;) {
        if (!nextChild())
            --depth;
        else if (isAt(u"r"))
            ++depth;
        else if (isAt(u"t"))
            text += readText();
        else
            skip();
    }
    return unescape(text);
}

std::string unescape(const QString& text) {
    static const QRegularExpression escape{QStringLiteral("_x([0-9A-Fa-f]{4})_")};
    QString plain;
    qsizetype copied = 0;
    if (text.contains(u"_x")) {
        for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
            plain += QStringView{text}.sliced(copied, match.capturedStart() - copied);
            plain += QChar{match.capturedView(1).toUShort(nullptr, 16)};
            copied = match.capturedEnd();
        }
    }
    plain += QStringView{text}.sliced(copied);
    return plain.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).toStdString();
}

}  // namespace layon::roster
