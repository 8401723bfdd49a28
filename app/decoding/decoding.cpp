#include "app/decoding/decoding.h"

#include <QString>
#include <QStringDecoder>
#include <optional>

namespace layon {
namespace {

std::optional<QString> decodeAs(QStringConverter::Encoding encoding, QByteArrayView bytes) {
    // A decoder that keeps state would drop a broken last character without an error.
    QStringDecoder decoder{encoding, QStringConverter::Flag::Stateless};
    QString text = decoder.decode(bytes);
    if (decoder.hasError() || !text.isValidUtf16()) return std::nullopt;
    return text;
}

// Qt's own converter needs ICU, which tablets may lack. Only 0x80 to 0x9F differ from Latin-1.
QString fromWindows1252(QByteArrayView bytes) {
    static constexpr std::u16string_view upper = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    static_assert(upper.size() == 32);
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text)
        if (character.unicode() >= 0x80 && character.unicode() <= 0x9F) character = upper[character.unicode() - 0x80];
    return text;
}

std::optional<QString> decode(QByteArrayView bytes) {
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    if (!marked) {
        if (std::optional<QString> text = decodeAs(QStringConverter::Utf8, bytes)) return text;
        return fromWindows1252(bytes);
    }
    const bool isCutShort = *marked != QStringConverter::Utf8 && bytes.size() % 2 != 0;
    return isCutShort ? std::nullopt : decodeAs(*marked, bytes);
}

}  // namespace

Result<std::string> decodeText(std::string_view bytes) {
    const std::optional<QString> decoded = decode(QByteArrayView{bytes});
    if (!decoded) return refuse("The text is damaged: it is not in the encoding that its byte-order mark names");

    QByteArray text = decoded->toUtf8();
    if (text.contains('\0'))
        return refuse("This is not text, or it is UTF-16 with no byte-order mark. Save it as UTF-8");
    return text.replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

}  // namespace layon
