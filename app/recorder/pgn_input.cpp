#include "app/recorder/pgn_input.h"

#include <algorithm>

#include "app/decoding/decoding.h"
#include "app/translation/translation.h"
#include "core/text/text.h"
#include "db/matches.h"

namespace layon {
namespace {

// People join files from several sources into one, so one line may be UTF-8 and the next Latin-1.
Result<std::string> decodeGames(std::string_view bytes) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        if (bytes.starts_with(byteOrderMark)) bytes.remove_prefix(byteOrderMark.size());
        const auto lineEnd = std::ranges::find_if(bytes, [](char byte) { return byte == '\n' || byte == '\r'; });
        const std::string_view line{bytes.begin(), lineEnd};
        if (isUtf8(line))
            text += line;
        else if (const Result<std::string> decoded = decodeText(line))
            text += *decoded;
        else
            return decoded;
        text += bytes.substr(line.size(), 1);
        bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
    }
    return text;
}

void recognise(db::Archive& archive, Match& match) {
    db::Attempt<Match> stored = db::loadMatch(archive, match.setup().id);
    if (!stored) return;
    if (std::optional<Match> same = pgn::reconcile(std::move(*stored), match)) match = std::move(*same);
}

}  // namespace

db::Done readPgn(db::Archive& archive, InputFile& file, std::string start,
                 const std::function<bool(pgn::GameRead)>& take) {
    if (db::Done read = file.readPast(pgn::mostBytes, start); !read) return read;
    if (start.size() > pgn::mostBytes) return db::Failed{db::failureFor(pgn::tooManyBytes().value())};

    const auto pass = [&](pgn::GameRead game) {
        if (game.match && game.wasExported) recognise(archive, *game.match);
        return take(std::move(game));
    };
    return decodeGames(start)
        .and_then([&](const std::string& text) { return pgn::read(text, pass, qtTranslate()); })
        .map_error(db::failureFor);
}

}  // namespace layon
