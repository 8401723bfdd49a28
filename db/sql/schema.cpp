#include "db/sql/schema.h"

#include <array>

namespace layon::db {
namespace {

constexpr std::string_view version1 = R"(
CREATE TABLE people (
    num INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    search_key TEXT NOT NULL,  -- The name without its case or accents.
    title TEXT NOT NULL DEFAULT '',
    pronunciation TEXT NOT NULL DEFAULT '',
    pronouns TEXT NOT NULL DEFAULT '',
    home_group TEXT NOT NULL DEFAULT '',
    modern_name TEXT DEFAULT ''  -- NULL once erased, so that no import brings it back.
)

CREATE TABLE person_aliases (  -- The ids that other devices have for the same person.
    id TEXT PRIMARY KEY,
    person_num INTEGER NOT NULL REFERENCES people
) WITHOUT ROWID

CREATE TABLE occasions (  -- Events.
    num INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    date TEXT NOT NULL,
    place TEXT NOT NULL,
    marshal TEXT NOT NULL
)

CREATE INDEX occasions_by_date ON occasions (date)

CREATE TABLE occasion_aliases (
    id TEXT PRIMARY KEY,
    occasion_num INTEGER NOT NULL REFERENCES occasions ON DELETE CASCADE
) WITHOUT ROWID

CREATE TABLE teams (
    num INTEGER PRIMARY KEY,
    occasion_num INTEGER NOT NULL REFERENCES occasions ON DELETE CASCADE,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    colour TEXT NOT NULL DEFAULT '',
    UNIQUE (occasion_num, name_key)
)

CREATE TABLE members (  -- Rosters.
    num INTEGER PRIMARY KEY,
    occasion_num INTEGER NOT NULL REFERENCES occasions ON DELETE CASCADE,
    person_num INTEGER NOT NULL REFERENCES people,
    team_num INTEGER REFERENCES teams ON DELETE SET NULL,
    role TEXT NOT NULL,
    signed_as TEXT NOT NULL,  -- The key of the name on the sheet, which a correction leaves alone.
    UNIQUE (occasion_num, person_num)
)

CREATE INDEX members_by_signature ON members (occasion_num, signed_as)

CREATE TABLE matches (
    num INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    setup TEXT NOT NULL,  -- Record lines, less the id, the event and every person.
    started_ms INTEGER NOT NULL,
    occasion_num INTEGER REFERENCES occasions ON DELETE SET NULL,
    binned INTEGER NOT NULL DEFAULT 0,
    respelled INTEGER NOT NULL DEFAULT 0  -- How often a name in it has been corrected.
)

CREATE INDEX matches_by_start ON matches (binned, started_ms)

CREATE INDEX matches_by_occasion ON matches (occasion_num, binned, started_ms)

CREATE TABLE entries (  -- The journal.
    match_num INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    step INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    joined INTEGER NOT NULL,  -- Recorded by the same tap as the entry before.
    line TEXT NOT NULL,       -- A record line, less any name and a private note's text.
    PRIMARY KEY (match_num, step)
) WITHOUT ROWID

CREATE TRIGGER entries_follow_on BEFORE INSERT ON entries
WHEN new.step <> 1 + (SELECT ifnull(max(step), 0) FROM entries WHERE match_num = new.match_num)
BEGIN SELECT raise(ABORT, 'the journal is append-only'); END

CREATE TRIGGER entries_never_change BEFORE UPDATE ON entries
BEGIN SELECT raise(ABORT, 'the journal is append-only'); END

CREATE TRIGGER entries_leave_only_with_their_match BEFORE DELETE ON entries
WHEN EXISTS (SELECT 1 FROM matches WHERE num = old.match_num)
BEGIN SELECT raise(ABORT, 'the journal is append-only'); END

CREATE TRIGGER setups_never_change BEFORE UPDATE OF id, setup ON matches
BEGIN SELECT raise(ABORT, 'the journal is append-only'); END

CREATE TRIGGER matches_leave_only_from_the_bin BEFORE DELETE ON matches WHEN NOT old.binned
BEGIN SELECT raise(ABORT, 'the journal is append-only'); END

CREATE TABLE mentions (  -- Whom a line names.
    match_num INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    step INTEGER NOT NULL,  -- 0 in the set-up, where the slot is 'leader white', 'e2' or the like.
    slot TEXT NOT NULL,
    person_num INTEGER NOT NULL REFERENCES people,
    spelling TEXT NOT NULL,
    PRIMARY KEY (match_num, step, slot)
) WITHOUT ROWID

CREATE INDEX mentions_by_person ON mentions (person_num)

CREATE TABLE team_names (  -- Those corrected since the set-up.
    match_num INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    team TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (match_num, team)
) WITHOUT ROWID

CREATE TABLE private_notes (
    match_num INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    step INTEGER NOT NULL,
    text TEXT,  -- NULL once erased.
    PRIMARY KEY (match_num, step)
)

CREATE TABLE sightings (  -- When a match was last seen on this device's field, by each of its clocks.
    match_num INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    at_ms INTEGER NOT NULL,
    boot_id TEXT NOT NULL,
    since_boot_ms INTEGER NOT NULL,
    date_ms INTEGER NOT NULL
)

CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID

CREATE TABLE match_settings (
    match_num INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (match_num, key)
) WITHOUT ROWID

CREATE TABLE summaries (  -- This and the tables after it can be rebuilt from those above.
    match_num INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    game TEXT NOT NULL,
    title TEXT NOT NULL,
    white TEXT NOT NULL,
    black TEXT NOT NULL,
    white_colour TEXT NOT NULL,
    black_colour TEXT NOT NULL,
    started TEXT NOT NULL,
    practice INTEGER NOT NULL,
    result TEXT NOT NULL,
    counted TEXT NOT NULL DEFAULT ''  -- What its figures were counted from.
)

CREATE TABLE search_words (
    match_num INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    word TEXT NOT NULL,
    PRIMARY KEY (match_num, word)
) WITHOUT ROWID

CREATE INDEX search_words_by_word ON search_words (word)

CREATE TABLE figures (
    match_num INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    subject TEXT NOT NULL,
    name TEXT NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (match_num, subject, name)
) WITHOUT ROWID
)";

constexpr std::array all{version1};

}  // namespace

Migrations migrations() { return all; }

}  // namespace layon::db
