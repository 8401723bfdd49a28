#pragma once

#include <QBuffer>
#include <QXmlStreamReader>
#include <string>

namespace layon::roster {

// One XML part of a workbook, read forwards. Elements and attributes go by their local names, whatever their prefix.
class XmlPart {
public:
    explicit XmlPart(const QByteArray& bytes);

    // Goes to the next element of this name, at any depth.
    bool find(QStringView element);
    // Goes to the next child of the element in hand, which must then be read or skipped.
    bool nextChild() { return m_xml.readNextStartElement(); }
    void skip() { m_xml.skipCurrentElement(); }

    bool isAt(QStringView element) const { return m_xml.name() == element; }
    QString attribute(QStringView name) const;
    QString readText() { return m_xml.readElementText(); }
    // The text of a string item, with its runs joined and without its phonetic guide.
    std::string readRichText();

    bool isDamaged() const { return m_xml.hasError(); }

private:
    QBuffer m_buffer;
    QXmlStreamReader m_xml;
};

// A workbook writes a character that XML cannot hold as _x000D_.
std::string unescape(const QString& text);

}  // namespace layon::roster
