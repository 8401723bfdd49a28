#include "app/recorder/pgn_input.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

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

// Finds the stored match that a game is: by its id, or else by its pairing. Two games of one file are never one.
class Recogniser {
public:
    explicit Recogniser(db::Archive& archive) : m_archive(archive) {}

    void recognise(Match& match, bool wasExported) {
        db::Attempt<Match> stored = db::loadMatch(m_archive, match.setup().id);
        const bool isById = stored.has_value();
        if (!stored && !wasExported)
            if (const std::string* id = samePairing(match)) stored = db::loadMatch(m_archive, *id);

        if (std::optional<Match> same = stored ? pgn::reconcile(*stored, match) : std::nullopt)
            match = std::move(*same);
        else if (isById && !wasExported)
            match = std::move(*stored);  // Its id is made from its text, so it has been imported before.
        m_taken.insert(match.setup().id);
    }

private:
    struct Candidate {
        std::string id;
        std::string mainLine;
    };

    const std::string* samePairing(const Match& match) {
        const std::string pairing = pgn::pairingOf(match.setup());
        if (pairing.empty()) return nullptr;
        const Setup& setup = match.setup();
        if (m_lookedUp.insert({setup.teams[Team::White].name, setup.teams[Team::Black].name, setup.started}).second) {
            for (const std::string& id : db::matchesLike(m_archive, setup).value_or(std::vector<std::string>{}))
                if (const db::Attempt<Match> stored = db::loadMatch(m_archive, id))
                    m_candidates.emplace(pgn::pairingOf(stored->setup()), Candidate{id, pgn::mainLineText(*stored)});
        }
        const auto [first, last] = m_candidates.equal_range(pairing);
        const std::string line = first == last ? "" : pgn::mainLineText(match);
        for (auto each = first; each != last; ++each) {
            const auto& [id, stored] = each->second;
            if ((line.starts_with(stored) || stored.starts_with(line)) && !m_taken.contains(id)) return &id;
        }
        return nullptr;
    }

    db::Archive& m_archive;
    std::set<std::array<std::string, 3>> m_lookedUp;
    std::multimap<std::string, Candidate> m_candidates;
    std::set<std::string> m_taken;
};

}  // namespace

db::Done readPgn(db::Archive& archive, InputFile& file, std::string start, bool keepsLegalMoves,
                 const std::function<bool(pgn::GameRead)>& take) {
    if (db::Done read = file.readPast(pgn::mostBytes, start); !read) return read;
    if (start.size() > pgn::mostBytes) return db::Failed{db::failureFor(pgn::tooManyBytes().value())};

    Recogniser recogniser{archive};
    const auto pass = [&](pgn::GameRead game) {
        if (game.legalPart && keepsLegalMoves) game.match = *std::exchange(game.legalPart, std::nullopt);
        if (game.match) recogniser.recognise(*game.match, game.wasExported);
        return take(std::move(game));
    };
    return decodeGames(start)
        .and_then([&](const std::string& text) { return pgn::read(text, pass, qtTranslate()); })
        .map_error(db::failureFor);
}

}  // namespace layon
