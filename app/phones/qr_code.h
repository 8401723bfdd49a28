#pragma once

#include <QImage>
#include <QString>

namespace layon::phones {

// Black on white, one pixel a module, with the quiet border that a scanner needs.
QImage qrCode(const QString& text);

}  // namespace layon::phones
