#pragma once

#include <functional>
#include <vector>

#include "core/review/chances.h"
#include "core/review/figures.h"
#include "core/story/narrator.h"

namespace layon::story {

// A story tells only a few beats of one kind.
enum class Topic : std::uint8_t {
    Setting,
    Move,
    Fight,
    Prisoner,
    Queen,
    Ransom,
    King,
    Rogue,
    Mercy,
    Promotion,
    Run,
    Lead,
    Blunder,
    Note,
    Tally
};

enum class Place : std::uint8_t { Opening, Play, Close };

// Something that a story might tell, in a sentence or two.
struct Beat {
    static constexpr int always = 1000;

    Topic topic = Topic::Setting;
    int interest = 0;
    std::size_t step = 0;
    int turn = 0;
    std::function<void(Narrator&)> tell;
    Place place = Place::Play;
};

using Beats = std::vector<Beat>;

struct Facts {
    const Match& match;
    const review::Chances& chances;
    review::MatchFigures figures;
    std::size_t last = 0;  // The step that ended it, or else the latest that stands.

    int turnOf(std::size_t step) const { return step == 0 ? 0 : match.steps()[step - 1].after.game->turnNumber(); }
    // In a step that stands. It is null if there is none.
    template <typename Wanted>
    const Wanted* eventAt(std::size_t step) const {
        for (const Event& event : match.steps()[step].events)
            if (const auto* wanted = std::get_if<Wanted>(&event); wanted && match.steps()[step].stands()) return wanted;
        return nullptr;
    }
};

// The beats refer to the facts, which must outlast them.
void addPlay(const Facts& facts, Beats& beats);
void addOpening(const Facts& facts, Beats& beats);
void addClose(const Facts& facts, Beats& beats);

Text headlineOf(const Facts& facts, Narrator& narrator);
std::vector<Text> honoursOf(const Facts& facts, Narrator& narrator);

// "by two rounds to one", where a combat went to more than one.
std::optional<Text> marginOf(const event::CombatDecided& combat, const Narrator& narrator);

}  // namespace layon::story
