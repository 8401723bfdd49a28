#pragma once

#include <QQuickImageProvider>

namespace layon::gui {

// Serves Art.qml: image://art/PATH/WIDTHxHEIGHTxDENSITY/COLOUR, in design pixels. The path names a drawing of
// qml/assets, or one of two patterns that are made to measure, lozenges/RADIUS and dashes/RADIUS.
class ArtProvider : public QQuickImageProvider {
public:
    ArtProvider() : QQuickImageProvider{Image} {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

}  // namespace layon::gui
