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
