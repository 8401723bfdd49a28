#include "app/roster/xml_part.h"

#include <expat.h>

#include <QRegularExpression>
#include <algorithm>

#include "db/progress.h"

namespace layon::roster {
namespace {

constexpr int deepest = 100;  // Each open element takes memory.

std::string_view localName(std::string_view name) { return name.substr(name.find(':') + 1); }

std::string_view takeWord(std::string_view& words) {
    const std::string_view word = words.substr(0, words.find('\0'));
    words.remove_prefix(word.size() + 1);
    return word;
}

XmlPart& partOf(void* self) { return *static_cast<XmlPart*>(self); }

}  // namespace

XmlPart::XmlPart(QByteArray bytes) : m_bytes{std::move(bytes)}, m_parser{XML_ParserCreate(nullptr), XML_ParserFree} {
    XML_SetUserData(m_parser.get(), this);
    XML_SetElementHandler(
        m_parser.get(), [](void* self, const char* name, const char** more) { partOf(self).onStart(name, more); },
        [](void* self, const char*) {
            XmlPart& part = partOf(self);
            --part.m_depth;
            part.m_parsed.push_back({Kind::End, part.m_parsedText.size()});
        });
    XML_SetCharacterDataHandler(m_parser.get(), [](void* self, const char* text, int size) {
        XmlPart& part = partOf(self);
        part.m_parsedText.append(text, static_cast<std::size_t>(size));
        part.m_parsed.push_back({Kind::Text, part.m_parsedText.size()});
    });
    // No workbook has a document type, and its entities multiply text.
    XML_SetStartDoctypeDeclHandler(m_parser.get(), [](void* self, const char*, const char*, const char*, int) {
        XML_StopParser(partOf(self).m_parser.get(), XML_FALSE);
    });
}

void XmlPart::onStart(const char* name, const char** attributes) {
    if (++m_depth > deepest) XML_StopParser(m_parser.get(), XML_FALSE);
    m_parsedText.append(localName(name)) += '\0';
    for (; *attributes; attributes += 2) {
        if (std::string_view{attributes[0]}.starts_with("xmlns")) continue;
        m_parsedText.append(localName(attributes[0])) += '\0';
        m_parsedText.append(attributes[1]) += '\0';
    }
    m_parsed.push_back({Kind::Start, m_parsedText.size()});
}

bool XmlPart::parseMore() {
    m_parsed.clear();
    m_parsedText.clear();
    m_taken = 0;
    // Expat starts an unfinished tag again with each block, so the blocks grow until one ends it.
    for (qsizetype block = 16'384; m_parsed.empty() && !m_isDamaged && m_fed < m_bytes.size(); block *= 2) {
        const char* const start = m_bytes.constData() + m_fed;
        const qsizetype size = std::min(block, m_bytes.size() - m_fed);
        m_fed += size;
        m_isDamaged =
            XML_Parse(m_parser.get(), start, static_cast<int>(size), m_fed == m_bytes.size()) != XML_STATUS_OK;
    }
    return !m_parsed.empty();
}

double XmlPart::shareRead() const { return db::shareOf(m_fed, m_bytes.size()); }

bool XmlPart::next() {
    m_token = {};
    if ((m_taken == m_parsed.size() && !parseMore()) || m_isDamaged) return false;
    const std::size_t start = m_taken == 0 ? 0 : m_parsed[m_taken - 1].end;
    const auto [kind, end] = m_parsed[m_taken++];
    m_token = {kind, {}, std::string_view{m_parsedText}.substr(start, end - start)};
    if (kind == Kind::Start) m_token.name = takeWord(m_token.text);
    return true;
}

bool XmlPart::find(std::string_view element) {
    while (next())
        if (isAt(element)) return true;
    return false;
}

bool XmlPart::nextChild() {
    while (next() && m_token.kind == Kind::Text) {
    }
    return m_token.kind == Kind::Start;
}

void XmlPart::skip() {
    while (nextChild()) skip();
}

std::string XmlPart::attribute(std::string_view name) const {
    for (std::string_view words = m_token.text; !words.empty();) {
        const bool isWanted = takeWord(words) == name;
        const std::string_view value = takeWord(words);
        if (isWanted) return std::string{value};
    }
    return {};
}

std::string XmlPart::readText() {
    std::string text;
    while (next() && m_token.kind == Kind::Text) text += m_token.text;
    if (m_token.kind == Kind::Start) m_isDamaged = true;
    return text;
}

std::string XmlPart::readRichText() {
    std::string text;
    for (int depth = 1; depth > 0;) {
        if (!nextChild())
            --depth;
        else if (isAt("r"))
            ++depth;
        else if (isAt("t"))
            text += readText();
        else
            skip();
    }
    return unescape(std::move(text));
}

std::string unescape(std::string text) {
    if (text.find("_x") == std::string::npos && text.find('\r') == std::string::npos) return text;
    static const QRegularExpression escape{QStringLiteral("_x([0-9A-Fa-f]{4})_")};
    const QString escaped = QString::fromStdString(text);
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(escaped)) {
        plain += QStringView{escaped}.sliced(copied, match.capturedStart() - copied);
        plain += QChar{match.capturedView(1).toUShort(nullptr, 16)};
        copied = match.capturedEnd();
    }
    plain += QStringView{escaped}.sliced(copied);
    return plain.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).toStdString();
}

}  // namespace layon::roster
