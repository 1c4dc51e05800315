-- The tickets that last: a person can hold one for a slow game, beside a live one. The columns are those of tickets.
CREATE TABLE slow_tickets (
    account_id       TEXT PRIMARY KEY,
    state            BIGINT NOT NULL,
    bot              BOOLEAN NOT NULL,
    counts           BIGINT NOT NULL,
    pace             BIGINT NOT NULL,
    rated            BOOLEAN NOT NULL,
    repeats          BOOLEAN NOT NULL,
    away             BOOLEAN NOT NULL,
    other_game_began BOOLEAN NOT NULL,
    table_id         TEXT NOT NULL,
    joined_at        BIGINT NOT NULL,
    seen_at          BIGINT NOT NULL
);
CREATE INDEX slow_tickets_by_state ON slow_tickets (state, bot, seen_at);

ALTER TABLE game_tables ADD COLUMN min_rating   BIGINT NOT NULL DEFAULT 0;
ALTER TABLE game_tables ADD COLUMN max_rating   BIGINT NOT NULL DEFAULT 0;
ALTER TABLE game_tables ADD COLUMN members_only BOOLEAN NOT NULL DEFAULT FALSE;

-- A talk has a row once somebody has spoken in it, or muted it.
CREATE TABLE talks (
    id          TEXT PRIMARY KEY, -- of a table (kind 1), of a tournament's match (2), or of two friends with a space between (3)
    kind        BIGINT NOT NULL,
    last_number BIGINT NOT NULL,
    version     BIGINT NOT NULL, -- grows with every change to its remarks or listeners
    changed_at  BIGINT NOT NULL
);
CREATE INDEX talks_by_change ON talks (changed_at);

CREATE TABLE remarks (
    talk_id    TEXT NOT NULL,
    number     BIGINT NOT NULL,
    account_id TEXT NOT NULL,
    phrase     BIGINT NOT NULL, -- 0 for free text
    body       TEXT NOT NULL,
    request_id TEXT NOT NULL,
    said_at    BIGINT NOT NULL,
    PRIMARY KEY (talk_id, number)
) /* WITHOUT ROWID */;
CREATE INDEX remarks_by_account ON remarks (account_id, said_at);

CREATE TABLE talk_listeners (
    talk_id      TEXT NOT NULL,
    account_id   TEXT NOT NULL,
    after_number BIGINT NOT NULL, -- the last remark before it came
    read_number  BIGINT NOT NULL,
    muted        BOOLEAN NOT NULL,
    heard_at     BIGINT NOT NULL, -- when another last spoke
    PRIMARY KEY (talk_id, account_id)
) /* WITHOUT ROWID */;
CREATE INDEX talk_listeners_by_account ON talk_listeners (account_id, heard_at);

-- Those who sit (3) at a table have heard and read all its phrases so far.
INSERT INTO talks SELECT table_id, 1, MAX(number), 1, MAX(said_at) FROM table_remarks GROUP BY table_id;
INSERT INTO remarks
SELECT table_id, number, account_id, phrase, '', '', said_at FROM table_remarks
WHERE account_id NOT IN (SELECT id FROM accounts WHERE deleted);
INSERT INTO talk_listeners
SELECT DISTINCT t.id, a.id, 0, t.last_number, FALSE, t.changed_at
FROM talks t JOIN table_seats s ON s.table_id = t.id JOIN accounts a ON a.id = s.account_id WHERE s.state = 3 AND NOT a.deleted;
-- The empty table stays, for the replicas of the last release that run during a rolling upgrade.
DELETE FROM table_remarks;
