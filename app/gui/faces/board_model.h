#pragma once

#include "app/gui/faces/face_list.h"
#include "core/prompts/name_tags.h"

namespace layon {
namespace prompts {
struct BoardPicture;
struct Overlay;
}  // namespace prompts
}  // namespace layon

namespace layon::gui {

// What BoardView.qml draws: one view of any game, live or in review.
class BoardModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A controller owns it.")
    Q_PROPERTY(layon::gui::FaceList* squares MEMBER m_squares CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* pieces MEMBER m_pieces CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* plates MEMBER m_plates CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* badges MEMBER m_badges CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* names MEMBER m_names CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* marks MEMBER m_marks CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* targets MEMBER m_targets CONSTANT)  // The marks that invite a tap.
    Q_PROPERTY(layon::gui::FaceList* ghosts MEMBER m_ghosts CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* portals MEMBER m_portals CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* tags MEMBER m_tags CONSTANT)
    Q_PROPERTY(layon::gui::FaceList* routes MEMBER m_routes CONSTANT)  // The legs that pass under the pieces.
    Q_PROPERTY(layon::gui::FaceList* arrows MEMBER m_arrows CONSTANT)
    Q_PROPERTY(bool blackIsNear READ blackIsNear NOTIFY endsChanged)

public:
    explicit BoardModel(QObject* parent) : QObject{parent} {}

    // The events that led here give a piece its way, so that a Knight walks its route.
    void show(const Setup& setup, const View& view, const prompts::Overlay& overlay, const Events& events = {});

    // For each show() from now on.
    void setNames(prompts::NameTags names) { m_nameTags = std::move(names); }

    bool blackIsNear() const { return m_blackIsNear; }

signals:
    void endsChanged();

    // Some pieces have moved, the furthest by so many steps.
    void walked(int steps);

private:
    // Gives the most steps that a piece has just walked.
    int showPieces(const Setup& setup, const View& view, const prompts::BoardPicture& picture, const Events& events);
    void showTokens(const Setup& setup, const prompts::BoardPicture& picture);

    FaceList* m_squares = new FaceList{this};
    FaceList* m_pieces = new FaceList{this};
    FaceList* m_plates = new FaceList{this};
    FaceList* m_badges = new FaceList{this};
    FaceList* m_names = new FaceList{this};
    FaceList* m_marks = new FaceList{this};
    FaceList* m_targets = new FaceList{this};
    FaceList* m_ghosts = new FaceList{this};
    FaceList* m_portals = new FaceList{this};
    FaceList* m_tags = new FaceList{this};
    FaceList* m_routes = new FaceList{this};
    FaceList* m_arrows = new FaceList{this};
    prompts::NameTags m_nameTags;
    bool m_blackIsNear = false;
};

}  // namespace layon::gui
