#include "app/phones/qr_code.h"

#include <qrcodegen.hpp>

namespace layon::phones {

QImage qrCode(const QString& text) {
    constexpr int border = 4;
    const auto code = qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int side = code.getSize() + 2 * border;
    QImage image{side, side, QImage::Format_RGB32};
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            image.setPixelColor(x, y, code.getModule(x - border, y - border) ? Qt::black : Qt::white);
    return image;
}

}  // namespace layon::phones
