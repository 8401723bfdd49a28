#include "db/sql/schema.h"

#include <array>

namespace layon::db {
namespace {

// clang-format off
constexpr std::string_view version1[] = {
R"(CREATE TABLE people (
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
))",

R"(CREATE TABLE person_aliases (  -- The ids that other devices have for the same person.
    id TEXT PRIMARY KEY,
    person_num INTEGER NOT NULL REFERENCES people
) WITHOUT ROWID)",

R"(CREATE TABLE occasions (  -- Events.
    num INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    date TEXT NOT NULL,
    place TEXT NOT NULL,
    marshal TEXT NOT NULL
))",

R"(CREATE INDEX occasions_by_date ON occasions (date))",

R"(CREATE TABLE occasion_aliases (
    id TEXT PRIMARY KEY,
    occasion_num INTEGER NOT NULL REFERENCES occasions ON DELETE CASCADE
) WITHOUT ROWID)",

R"(CREATE TABLE teams (
    num INTEGER PRIMARY KEY,
    occasion_num INTEGER NOT NULL REFERENCES occasions ON DELETE CASCADE,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    colour TEXT NOT NULL DEFAULT '',
    UNIQUE (occasion_num, name_key)
))",

R"(CREATE TABLE members (  -- Rosters.
    num INTEGER PRIMARY KEY,
    occasion_num INTEGER NOT NULL REFERENCES occasions ON DELETE CASCADE,
    person_num INTEGER NOT NULL REFERENCES people,
    team_num INTEGER REFERENCES teams ON DELETE SET NULL,
    role TEXT NOT NULL,
    signed_as TEXT NOT NULL,  -- The key of the name on the sheet, which a correction leaves alone.
    UNIQUE (occasion_num, person_num)
))",

R"(CREATE INDEX members_by_signature ON members (occasion_num, signed_as))",

R"(CREATE TABLE matches (
    num INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    setup TEXT NOT NULL,  -- Record lines, less the id, the event and every person.
    started_ms INTEGER NOT NULL,
    occasion_num INTEGER REFERENCES occasions ON DELETE SET NULL,
    binned INTEGER NOT NULL DEFAULT 0,
    respelled INTEGER NOT NULL DEFAULT 0  -- How often a name in it has been corrected.
))",

R"(CREATE INDEX matches_by_start ON matches (binned, started_ms))",

R"(CREATE INDEX matches_by_occasion ON matches (occasion_num, binned, started_ms))",

R"(CREATE TABLE entries (  -- The journal.
    match_num INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    step INTEGER NOT NULL,
    at_ms INTEGER NOT NULL,
    joined INTEGER NOT NULL,  -- Recorded by the same tap as the entry before.
    line TEXT NOT NULL,       -- A record line, less any name and a private note's text.
    PRIMARY KEY (match_num, step)
) WITHOUT ROWID)",

R"(CREATE TRIGGER entries_follow_on BEFORE INSERT ON entries
WHEN new.step <> 1 + (SELECT ifnull(max(step), 0) FROM entries WHERE match_num = new.match_num)
BEGIN SELECT raise(ABORT, 'the journal is append-only'); END)",

R"(CREATE TRIGGER entries_never_change BEFORE UPDATE ON entries
BEGIN SELECT raise(ABORT, 'the journal is append-only'); END)",

R"(CREATE TRIGGER entries_leave_only_with_their_match BEFORE DELETE ON entries
WHEN EXISTS (SELECT 1 FROM matches WHERE num = old.match_num)
BEGIN SELECT raise(ABORT, 'the journal is append-only'); END)",

R"(CREATE TRIGGER setups_never_change BEFORE UPDATE OF id, setup ON matches
BEGIN SELECT raise(ABORT, 'the journal is append-only'); END)",

R"(CREATE TRIGGER matches_leave_only_from_the_bin BEFORE DELETE ON matches WHEN NOT old.binned
BEGIN SELECT raise(ABORT, 'the journal is append-only'); END)",

R"(CREATE TABLE mentions (  -- Whom a line names.
    match_num INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    step INTEGER NOT NULL,  -- 0 in the set-up, where the slot is 'leader white', 'e2' or the like.
    slot TEXT NOT NULL,
    person_num INTEGER NOT NULL REFERENCES people,
    spelling TEXT NOT NULL,
    PRIMARY KEY (match_num, step, slot)
) WITHOUT ROWID)",

R"(CREATE INDEX mentions_by_person ON mentions (person_num))",

R"(CREATE TABLE team_names (  -- Those corrected since the set-up.
    match_num INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    team TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (match_num, team)
) WITHOUT ROWID)",

R"(CREATE TABLE private_notes (
    match_num INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    step INTEGER NOT NULL,
    text TEXT,  -- NULL once erased.
    PRIMARY KEY (match_num, step)
))",

R"(CREATE TABLE sightings (  -- When a match was last seen on this device's field, by each of its clocks.
    match_num INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    at_ms INTEGER NOT NULL,
    boot_id TEXT NOT NULL,
    since_boot_ms INTEGER NOT NULL,
    date_ms INTEGER NOT NULL
))",

R"(CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID)",

R"(CREATE TABLE match_settings (
    match_num INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (match_num, key)
) WITHOUT ROWID)",

R"(CREATE TABLE summaries (  -- This and the tables after it can be rebuilt from those above.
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
))",

R"(CREATE TABLE search_words (
    match_num INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    word TEXT NOT NULL,
    PRIMARY KEY (match_num, word)
) WITHOUT ROWID)",

R"(CREATE INDEX search_words_by_word ON search_words (word))",

R"(CREATE TABLE figures (
    match_num INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    subject TEXT NOT NULL,
    name TEXT NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (match_num, subject, name)
) WITHOUT ROWID)",
};

constexpr std::string_view version2[] = {
R"(CREATE TABLE corrections (  -- When someone last typed a value in. In a merge the later one stands.
    subject TEXT NOT NULL,  -- The value's table,
    num INTEGER NOT NULL,   -- row
    field TEXT NOT NULL,    -- and column. A person also has 'erasure', and a match 'counts'.
    at_ms INTEGER NOT NULL,
    PRIMARY KEY (subject, num, field)
) WITHOUT ROWID)",

R"(CREATE TABLE former_names (  -- By which a sheet or another device may still know a person, an event or a team.
    subject TEXT NOT NULL,
    num INTEGER NOT NULL,
    name_key TEXT NOT NULL,
    PRIMARY KEY (subject, num, name_key)
) WITHOUT ROWID)",

"CREATE INDEX former_names_by_key ON former_names (subject, name_key)",

R"(CREATE TRIGGER people_take_their_past AFTER DELETE ON people BEGIN
    DELETE FROM corrections WHERE subject = 'people' AND num = old.num;
    DELETE FROM former_names WHERE subject = 'people' AND num = old.num;
END)",

R"(CREATE TRIGGER occasions_take_their_past AFTER DELETE ON occasions BEGIN
    DELETE FROM corrections WHERE subject = 'occasions' AND num = old.num;
    DELETE FROM former_names WHERE subject = 'occasions' AND num = old.num;
END)",

R"(CREATE TRIGGER teams_take_their_past AFTER DELETE ON teams BEGIN
    DELETE FROM corrections WHERE subject = 'teams' AND num = old.num;
    DELETE FROM former_names WHERE subject = 'teams' AND num = old.num;
END)",

R"(CREATE TRIGGER members_take_their_past AFTER DELETE ON members
BEGIN DELETE FROM corrections WHERE subject = 'members' AND num = old.num; END)",

R"(CREATE TRIGGER matches_take_their_past AFTER DELETE ON matches
BEGIN DELETE FROM corrections WHERE subject = 'matches' AND num = old.num; END)",

R"(INSERT INTO corrections  -- Version 1 kept no times, so its erasures and corrections are the earliest there can be.
SELECT 'people', num, 'erasure', 1 FROM people WHERE modern_name IS NULL)",

R"(INSERT INTO former_names SELECT DISTINCT 'people', person_num, signed_as FROM members
WHERE signed_as NOT IN (SELECT name_key FROM people))",

"INSERT INTO corrections SELECT DISTINCT 'people', num, 'name', 1 FROM former_names",

"ALTER TABLE teams ADD id TEXT NOT NULL DEFAULT ''",

"UPDATE teams SET id = lower(hex(randomblob(16)))",

"CREATE UNIQUE INDEX teams_by_id ON teams (id)",

R"(CREATE TABLE team_aliases (
    id TEXT PRIMARY KEY,
    team_num INTEGER NOT NULL REFERENCES teams ON DELETE CASCADE
) WITHOUT ROWID)",

"ALTER TABLE members ADD more_roles TEXT NOT NULL DEFAULT ''",

"ALTER TABLE members ADD authorisation TEXT NOT NULL DEFAULT ''",

"ALTER TABLE members ADD weapon TEXT NOT NULL DEFAULT ''",

"ALTER TABLE members ADD minor TEXT NOT NULL DEFAULT ''",

"ALTER TABLE members ADD wanted_piece TEXT NOT NULL DEFAULT ''",

"ALTER TABLE members ADD notes TEXT NOT NULL DEFAULT ''",

"CREATE INDEX members_by_person ON members (person_num)",

"ALTER TABLE private_notes ADD digest TEXT",

R"(CREATE TABLE erased_notes (  -- What no import may bring back to a match or its copies.
    root TEXT NOT NULL,      -- The match's id, less the mark of a copy.
    digest TEXT NOT NULL,
    PRIMARY KEY (root, digest)
) WITHOUT ROWID)",

R"(CREATE TABLE own_times (  -- Of play that was merged in after a later note, and so has that note's time.
    match_num INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    step INTEGER NOT NULL,
    at_ms INTEGER,  -- NULL if it came in a record, which says only that it was no later than the journal has it.
    PRIMARY KEY (match_num, step)
) WITHOUT ROWID)",

"ALTER TABLE matches ADD fuller_setup TEXT",

"ALTER TABLE matches ADD rivalry INTEGER NOT NULL DEFAULT 0",

R"(WITH marked AS (SELECT num, id, id GLOB '*-copy-????????' AS is_copy FROM matches WHERE NOT binned),
kin AS (SELECT num, is_copy, substr(id, 1, min(50, length(id) - 14 * is_copy)) AS root FROM marked),
families AS (SELECT root, min(num) AS first FROM kin GROUP BY root HAVING count(*) > 1 AND max(is_copy))
UPDATE matches SET rivalry = iif(matches.num = first, 1, 3)  -- Of version 1's copies, the first stored counts.
FROM kin JOIN families USING (root) WHERE kin.num = matches.num)",

"CREATE INDEX summaries_by_pairing ON summaries (white, black, started)",
};

constexpr std::string_view version3[] = {
"ALTER TABLE members ADD signed_in TEXT NOT NULL DEFAULT ''",

"ALTER TABLE members ADD waiver TEXT NOT NULL DEFAULT ''",

"ALTER TABLE members ADD armour_inspected TEXT NOT NULL DEFAULT ''",

"ALTER TABLE members ADD weapons_inspected TEXT NOT NULL DEFAULT ''",

"ALTER TABLE members ADD consent TEXT NOT NULL DEFAULT ''",

"ALTER TABLE members ADD withdrawn TEXT NOT NULL DEFAULT ''",

"ALTER TABLE occasions ADD checks TEXT NOT NULL DEFAULT ''",

R"(CREATE TABLE incidents (  -- And checks that the marshal overruled. Of an erased one, only the id is left.
    num INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,  -- A trouble, 'overruled' or 'erased'.
    made_ms INTEGER NOT NULL DEFAULT 0,
    time TEXT NOT NULL DEFAULT '',  -- The date and the time of day, where it happened.
    occasion_num INTEGER REFERENCES occasions ON DELETE SET NULL,
    match_id TEXT NOT NULL DEFAULT '',
    person_num INTEGER REFERENCES people,
    opponent_num INTEGER REFERENCES people,
    piece TEXT NOT NULL DEFAULT '',
    remedy TEXT NOT NULL DEFAULT '',
    weapons TEXT NOT NULL DEFAULT '',
    account TEXT NOT NULL DEFAULT '',
    response TEXT NOT NULL DEFAULT ''
))",
};

constexpr std::string_view version4[] = {
R"(CREATE TABLE tournaments (
    num INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    occasion_num INTEGER NOT NULL REFERENCES occasions ON DELETE CASCADE,
    plan TEXT NOT NULL,  -- Lines of a hand-over file, as in the two tables below.
    own_field INTEGER    -- The one that this device was handed, or 0. NULL where it was drawn.
))",

R"(CREATE TABLE rulings (  -- Only ever added to.
    tournament_num INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    id TEXT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (tournament_num, id)
) WITHOUT ROWID)",

R"(CREATE TABLE lineups (
    tournament_num INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    seed INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (tournament_num, seed)
) WITHOUT ROWID)",
};

constexpr std::string_view version5[] = {
"ALTER TABLE people ADD COLUMN boast TEXT NOT NULL DEFAULT ''",
};
// clang-format on

constexpr std::array all{Migration{version1}, Migration{version2}, Migration{version3}, Migration{version4},
                         Migration{version5}};

}  // namespace

Migrations migrations() { return all; }

}  // namespace layon::db
