#include "app/art/art.h"

#include <QDir>
#include <QFile>
#include <QFontDatabase>
#include <QPainter>
#include <QResource>
#include <QSvgRenderer>

namespace layon::art {

void loadFonts() {
    const QDir folder{":/assets/fonts"};
    for (const QString& name : folder.entryList({"*.otf", "*.ttf"}))  // They are used where they lie, not copied.
        QFontDatabase::addApplicationFontFromData(QResource{folder.filePath(name)}.uncompressedData());
}

QByteArray drawing(const QString& path, const QColor& colour) {
    QFile file{":/assets/" + path + ".svg"};
    if (!file.open(QIODevice::ReadOnly)) return {};
    const char* standIn = path.startsWith("icons/") ? "#14171F" : "#C8962A";
    return file.readAll().replace(standIn, colour.name().toLatin1());
}

QImage render(const QString& path, const QColor& colour, QSize size) {
    QSvgRenderer renderer{drawing(path, colour)};
    if (!renderer.isValid()) return {};

    QImage image{size, QImage::Format_ARGB32_Premultiplied};
    image.fill(Qt::transparent);
    QRectF bounds{{}, renderer.viewBoxF().size().scaled(size, Qt::KeepAspectRatio)};
    bounds.moveCenter(QRectF{image.rect()}.center());
    QPainter painter{&image};
    painter.setOpacity(colour.alphaF());
    renderer.render(&painter, bounds);
    return image;
}

}  // namespace layon::art
