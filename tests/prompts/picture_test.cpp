#include "core/prompts/picture.h"

#include "core/record/record.h"
#include "tests/support/catch.h"

namespace {

using namespace layon;

const prompts::SquarePicture& pictureAt(const prompts::BoardPicture& picture, std::string_view square) {
    return picture.squares[parseSquare(square)->index()];
}

}  // namespace

TEST_CASE("The picture marks check before the last move, and the overlay before both") {
    const View view = record::replay("game chess\nmove e2 e4\nmove f7 f6\nmove d1 h5\n")->view();
    const prompts::BoardPicture plain = prompts::pictureOf(view);
    CHECK(pictureAt(plain, "e8").mark == prompts::SquareMark::Check);
    CHECK(pictureAt(plain, "e8").badges.at(0).sign == prompts::Sign::Check);
    CHECK(pictureAt(plain, "d1").mark == prompts::SquareMark::LastMove);
    CHECK(pictureAt(plain, "e2").mark == prompts::SquareMark::None);

    prompts::Overlay overlay;
    overlay.mark(*parseSquare("e8"), prompts::SquareMark::Selected);
    const prompts::BoardPicture chosen = prompts::pictureOf(view, overlay);
    CHECK(pictureAt(chosen, "e8").mark == prompts::SquareMark::Selected);
    CHECK(pictureAt(chosen, "e8").news == prompts::News::Check);
}

TEST_CASE("The picture has Corner Chess's promotion squares and each pawn's bearing") {
    const View view = record::replay("game corner\nposition 7k/8/6K1/6p1/1P6/8/8/8 w\n")->view();
    const prompts::BoardPicture picture = prompts::pictureOf(view);
    CHECK(pictureAt(picture, "a5").promotes == Team::White);
    CHECK(pictureAt(picture, "h4").promotes == Team::Black);
    CHECK(pictureAt(picture, "b4").bearing == -45);
    CHECK(pictureAt(picture, "g5").bearing == 135);
    CHECK_FALSE(pictureAt(picture, "g6").bearing);
}

TEST_CASE("The picture sets a fight's two pieces apart from a cleared bystander") {
    const View view =
        record::replay("option gambit off\nposition 4k3/8/8/3p4/4P3/8/8/4K3 w\nmove e4 d5\ncleared e1\n")->view();
    const prompts::BoardPicture picture = prompts::pictureOf(view, prompts::overlayOf(view));
    CHECK(pictureAt(picture, "e4").news == prompts::News::Fighting);
    CHECK(pictureAt(picture, "d5").news == prompts::News::Fighting);
    CHECK(pictureAt(picture, "e1").plate == prompts::Plate::Cleared);
    CHECK(pictureAt(picture, "e8").plate == prompts::Plate::None);
    CHECK(picture.arrows.size() == 1);
}
