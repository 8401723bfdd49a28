#include "core/match/stored.h"

namespace layon {

Checked playAsStored(Match& match, Entry entry) {
    if (auto* move = std::get_if<action::Move>(&entry.action)) move->stood = true;
    return match.play(entry);
}

}  // namespace layon
