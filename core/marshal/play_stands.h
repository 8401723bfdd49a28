#pragma once

#include "core/marshal/correction.h"
#include "core/marshal/scene.h"

// 12.1 The pages of the "Play stands" editor. Each change leads back to the first, and Back takes it out again.
namespace layon::marshal {

Result<Page> askWhatIsWrong(const Scene& scene, const Correction& correction);
Result<Page> askAboutPiece(const Scene& scene, const Correction& correction, Home home);
Result<Page> askWhereOnPaper(const Scene& scene, const Correction& correction, Home home);
Result<Page> askAboutCounters(const Scene& scene, const Correction& correction);

// A page of the editor, with the board as corrected so far. Refused unless the match waits for a move.
Result<Page> editorPage(const Scene& scene, const Correction& correction, const Phrase& title, const Phrase& hint);

// The same, about one piece.
Result<Page> piecePage(const Scene& scene, const Correction& correction, Home home, const Phrase& title,
                       const Phrase& hint);

inline Next making(const Correction& correction, const action::Change& change) {
    return next(askWhatIsWrong, correction.with(change));
}

}  // namespace layon::marshal
