-- The players whom a club remembers from one tournament to the next.
CREATE TABLE regulars (
    id INTEGER PRIMARY KEY,
    facts TEXT NOT NULL
);

-- Who took part in each of a club's tournaments, and their final places. A season is read from these alone.
CREATE TABLE club_stages (
    id INTEGER PRIMARY KEY,
    facts TEXT NOT NULL
);

-- How many runs of the bot have begun this job. One that keeps ending them is given up.
ALTER TABLE outbox ADD COLUMN starts INTEGER NOT NULL DEFAULT 0;

-- Boards that stay in a group as a record. They are kept only to take an erased name off them.
CREATE TABLE past_boards (
    id INTEGER PRIMARY KEY,
    tournament_id INTEGER NOT NULL,
    retired_at TEXT NOT NULL,
    erased INTEGER NOT NULL DEFAULT 0, -- how many erased entries its messages are known to show as such
    facts TEXT NOT NULL
);
