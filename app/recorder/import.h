#pragma once

#include <QString>
#include <cstddef>
#include <functional>

#include "db/merge.h"

namespace layon {

// What became of one match of a file.
struct Imported {
    db::Attempt<db::Merged> merged;
    std::size_t line = 0;       // Where it was refused, or else where it begins; 0 in an archive.
    double done = 0;            // The share of the file, from 0 to 1.
    bool hasLegalPart = false;  // It was refused for a move of a PGN game: see ImportOptions::keepsLegalMoves.
};

struct ImportOptions {
    // Of a PGN game with a move that cannot be played: the moves before it, the result, and a note with the rest.
    bool keepsLegalMoves = false;
    db::RemarkListener remark;  // For another archive, or a tournament.
    std::function<void(const std::string& id, const QString& news)> tookTournament;
};

// False stops the import. What was stored by then stays.
using ImportListener = std::function<bool(const Imported&)>;

// Records, PGN games, a tournament or another archive, told apart by what the file holds. It fails only if the file
// cannot be read or the archive written. It can take a while, so the app calls it on a thread with an Archive of its
// own.
db::Done importFile(db::Archive& archive, const QString& path, const ImportListener& listener,
                    const ImportOptions& options = {});

// What a user should be told about a match that was not simply new; else empty.
QString remarkOn(const db::Merged& merged);

}  // namespace layon
