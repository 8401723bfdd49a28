#include "app/gui/marshal/marshal_faces.h"

#include "app/gui/faces/face_words.h"
#include "app/gui/shell/said.h"

namespace layon::gui {

void MarshalTileFace::show(const marshal::Tile& tile, const MarshalContext& context) {
    m_tile = tile;
    m_choose = context.choose;
    m_name = qstring(tile.id);
    m_label = qstring(tile.label);
    m_detail = sentence(tile.detail);
    m_icon = qstring(tile.icon);
    m_piece = lookOf(context.setup, tile.piece);
    m_shield = tile.shield ? liveryOf(context.setup, *tile.shield) : Livery{};
    m_refusal = tile.refusal() ? said(tile.refusal()->why) : QString{};
    emit changed();
}

// By copies, because the answer shows a new tile on this face.
void MarshalTileFace::choose() const {
    const marshal::Tile tile = m_tile;
    const auto choose = m_choose;
    choose(tile);
}

void MarshalSectionFace::show(const marshal::Section& section, const MarshalContext& context) {
    m_heading = sentence(section.heading);
    m_size = static_cast<Size>(section.size);
    emit changed();
    m_tiles->show<MarshalTileFace>(section.tiles, context);
}

}  // namespace layon::gui

#include "moc_marshal_faces.cpp"
