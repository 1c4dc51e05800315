-- Every edition that a match has used, by the hash of its content.
CREATE TABLE editions (
    hash TEXT PRIMARY KEY,
    json TEXT NOT NULL
);

-- A match is its row here and its entries. All other tables are derived from those two.
CREATE TABLE matches (
    id     TEXT PRIMARY KEY,
    info   BYTEA NOT NULL, -- otys.rules.v1.MatchInfo
    deal   TEXT NOT NULL,  -- as in a record
    salt   TEXT NOT NULL,
    uptime BIGINT NOT NULL -- when its clock began
);

CREATE TABLE entries (
    match_id TEXT NOT NULL,
    version  BIGINT NOT NULL,
    kind     BIGINT NOT NULL, -- otys.rules.v1.EntryKind
    seat     BIGINT NOT NULL,
    actor_id TEXT NOT NULL,
    seq      BIGINT NOT NULL,
    moves    TEXT NOT NULL,   -- notation, separated by commas
    made     BIGINT NOT NULL,
    uptime   BIGINT NOT NULL,
    PRIMARY KEY (match_id, version)
) /* WITHOUT ROWID */;

-- Whom each match in progress awaits, and until when.
CREATE TABLE waits (
    match_id   TEXT PRIMARY KEY,
    account_id TEXT NOT NULL,
    deadline   BIGINT -- in uptime
) /* WITHOUT ROWID */;
CREATE INDEX waits_by_account ON waits (account_id, match_id);
CREATE INDEX waits_by_deadline ON waits (deadline) WHERE deadline IS NOT NULL;

-- When to look whether a rated match without a clock has stalled. A move leaves the row alone, and the look renews it.
CREATE TABLE stall_checks (
    match_id TEXT PRIMARY KEY,
    due      BIGINT NOT NULL -- by the calendar
) /* WITHOUT ROWID */;
CREATE INDEX stall_checks_by_due ON stall_checks (due);

-- The lists that each match is in: '' has all that are not unlisted, an account's id has those of them that it
-- plays in, and 'own:' with the id has all of its matches.
CREATE TABLE listings (
    match_id TEXT NOT NULL,
    list     TEXT NOT NULL,
    started  BIGINT NOT NULL,
    result   BIGINT NOT NULL, -- the result's number, or 0 while in progress
    PRIMARY KEY (match_id, list)
) /* WITHOUT ROWID */;
CREATE INDEX listings_by_start ON listings (list, started, match_id);
CREATE INDEX listings_by_result ON listings (list, result, started, match_id);

CREATE TABLE results (
    number BIGINT PRIMARY KEY,
    result BYTEA NOT NULL -- otys.rules.v1.MatchResult
);

-- One row. Its lock makes results commit in the order of their numbers.
CREATE TABLE result_counter (
    last_number BIGINT NOT NULL
);
INSERT INTO result_counter (last_number) VALUES (0);

-- One row. Uptime is the time of day less the downtime.
CREATE TABLE heartbeat (
    beat     BIGINT NOT NULL,
    downtime BIGINT NOT NULL
);
INSERT INTO heartbeat (beat, downtime) VALUES (0, 0);

-- The open turn streams of bot accounts. Only advice: nothing is lost if a row is wrong.
CREATE TABLE workers (
    id         TEXT PRIMARY KEY,
    account_id TEXT NOT NULL,
    capacity   BIGINT NOT NULL,
    seen       BIGINT NOT NULL
) /* WITHOUT ROWID */;
CREATE INDEX workers_by_account ON workers (account_id);
