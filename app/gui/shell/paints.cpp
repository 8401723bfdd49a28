#include "app/gui/shell/paints.h"

#include "app/art/paints.h"

namespace layon::gui {

QColor Paints::field(const QString& tincture) const { return art::paintOf(tincture.toStdString()).field; }

QColor Paints::piece(const QString& tincture) const { return art::paintOf(tincture.toStdString()).piece; }

bool Paints::isMetal(const QString& tincture) const { return art::paintOf(tincture.toStdString()).isMetal; }

}  // namespace layon::gui

#include "moc_paints.cpp"
