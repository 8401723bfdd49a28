#pragma once

#include <QByteArray>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct XML_ParserStruct;

namespace layon::roster {

// One XML part of a workbook, read forwards. Elements and attributes go by their local names, whatever their prefix.
// Expat does the parsing: Qt's reader takes seconds over a sheet near the limit on its size.
class XmlPart {
public:
    explicit XmlPart(QByteArray bytes);
    XmlPart(const XmlPart&) = delete;
    XmlPart& operator=(const XmlPart&) = delete;

    // Goes to the next element of this name, at any depth.
    bool find(std::string_view element);
    // Goes to the next child of the element in hand, which must then be read or skipped.
    bool nextChild();
    void skip();

    bool isAt(std::string_view element) const { return m_token.name == element; }
    std::string attribute(std::string_view name) const;
    std::string readText();
    // The text of a string item, with its runs joined and without its phonetic guide.
    std::string readRichText();

    double shareRead() const;
    bool isDamaged() const { return m_isDamaged; }

private:
    enum class Kind : std::uint8_t { Start, End, Text };
    struct Token {
        Kind kind = Kind::End;
        std::string_view name;
        std::string_view text;  // Of a start, each attribute's name and value, with a NUL after each.
    };
    struct Parsed {
        Kind kind;
        std::size_t end;  // In m_parsedText, where it follows the one before.
    };

    bool next();
    bool parseMore();
    void onStart(const char* name, const char** attributes);

    QByteArray m_bytes;
    qsizetype m_fed = 0;
    std::unique_ptr<XML_ParserStruct, void (*)(XML_ParserStruct*)> m_parser;
    int m_depth = 0;
    bool m_isDamaged = false;

    // Expat pushes a block's tokens at once, so they wait here.
    std::vector<Parsed> m_parsed;
    std::string m_parsedText;
    std::size_t m_taken = 0;
    Token m_token;
};

// A workbook writes a character that XML cannot hold as _x000D_.
std::string unescape(std::string text);

}  // namespace layon::roster
