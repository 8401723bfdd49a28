#pragma once

#include <QByteArray>
#include <QColor>
#include <QImage>
#include <QSize>
#include <QString>

// The drawings and fonts of qml/assets, which are built into the program.
namespace layon::art {

inline const QString sans = QStringLiteral("Inter");
inline const QString serif = QStringLiteral("Vollkorn");

// Makes Inter and Vollkorn available, whatever the system has.
void loadFonts();

// The SVG of a drawing such as "pieces/white-king". An icon takes the colour all over, the others where they wear a
// team's. Empty if there is no such drawing.
QByteArray drawing(const QString& path, const QColor& colour);

// The same, in the middle of an image of this size.
QImage render(const QString& path, const QColor& colour, QSize size);

}  // namespace layon::art
