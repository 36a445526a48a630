-- Times are ISO 8601 in UTC. Standings, the bracket and places are derived, so no table holds them.

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY, -- the highest is the current one
    settings TEXT NOT NULL,
    seeds TEXT NOT NULL,
    draw TEXT,
    progress TEXT NOT NULL
);

CREATE TABLE entries (
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    student_id TEXT,
    telegram_id INTEGER,
    facts TEXT NOT NULL, -- the rest, none of it personal
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;

-- Only matches that have a warning, a call or a result.
CREATE TABLE matches (
    tournament_id INTEGER NOT NULL REFERENCES tournaments,
    id TEXT NOT NULL,
    facts TEXT NOT NULL,
    PRIMARY KEY (tournament_id, id)
) WITHOUT ROWID;

CREATE TABLE log (
    id INTEGER PRIMARY KEY,
    tournament_id INTEGER REFERENCES tournaments,
    at TEXT NOT NULL,
    actor INTEGER, -- a person's id, which outlives a person who is forgotten; NULL for the bot
    kind TEXT NOT NULL,
    details TEXT NOT NULL
);

CREATE TABLE people (
    telegram_id INTEGER PRIMARY KEY,
    facts TEXT NOT NULL
);

CREATE TABLE invitations (
    digest TEXT PRIMARY KEY, -- of the secret in the link, so that a backup opens no door
    facts TEXT NOT NULL
);

CREATE TABLE boards (
    key TEXT PRIMARY KEY,
    facts TEXT NOT NULL
);

CREATE TABLE announcements (
    id INTEGER PRIMARY KEY,
    facts TEXT NOT NULL
);

CREATE TABLE deployment (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    facts TEXT NOT NULL
);

CREATE TABLE inbox (
    position INTEGER PRIMARY KEY,
    update_id INTEGER NOT NULL UNIQUE,
    sender INTEGER,
    received_at TEXT NOT NULL,
    state TEXT NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'done', 'failed')),
    body TEXT -- dropped once the update is done
);
CREATE INDEX inbox_waiting ON inbox (position) WHERE state = 'waiting';

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id INTEGER,
    priority INTEGER NOT NULL,
    key TEXT UNIQUE, -- a newer row replaces an older one with the same key
    queued_at TEXT NOT NULL,
    job TEXT NOT NULL
);
