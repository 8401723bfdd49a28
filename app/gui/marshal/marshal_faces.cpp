#include "app/gui/marshal/marshal_faces.h"

#include "app/gui/field/face_words.h"
#include "app/gui/shell/said.h"

namespace layon::gui {

void MarshalTileFace::show(const marshal::Tile& tile, const MarshalContext& context) {
    m_tile = tile;
    m_choose = context.choose;
    m_name = shown(tile.id);
    m_label = shown(tile.label);
    m_detail = shown(tile.detail);
    m_icon = shown(tile.icon);
    m_figure = tile.figure ? figureOf(context.setup, *tile.figure) : QString{};
    m_shield = tile.shield ? shown(*tile.shield) : QString{};
    m_tincture = tile.shield ? shown(colourOf(context.setup, *tile.shield)) : QString{};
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
    m_heading = shown(section.heading);
    m_size = shown(section.size);
    emit changed();
    m_tiles->show<MarshalTileFace>(section.tiles, context);
}

}  // namespace layon::gui

#include "moc_marshal_faces.cpp"
