#include "core/table/check_game.h"
#include "core/table/games.h"

// Section W
namespace layon::table {
namespace {

class NoRooks final : public CheckGame {
public:
    std::unique_ptr<Game> clone() const override { return std::make_unique<NoRooks>(*this); }

protected:
    // W.2
    Checked checkPromotion(Kind kind) const override {
        if (m_promotions[turn()] < 2 && kind != Kind::Rook)
            return refuse("A team's first two promotions must be to Rooks", Rule{"W.2"});
        return CheckGame::checkPromotion(kind);
    }

    void apply(const Action& action, Events& events) override {
        if (std::get<action::Move>(action).promotion) ++m_promotions[turn()];
        CheckGame::apply(action, events);
    }

    // W.3
    bool hasCastling() const override { return false; }

private:
    ByTeam<int> m_promotions;
};

}  // namespace

GameInfo noRooks() { return infoFor<NoRooks>("no-rooks", "1pnqknp1/1ppbbpp1/3pp3/8/8/3PP3/1PPBBPP1/1PNQKNP1"); }

}  // namespace layon::table
