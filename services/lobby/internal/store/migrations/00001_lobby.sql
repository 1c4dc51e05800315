-- Kinds, states and paces are the numbers of their protobuf enums. Secrets are stored only as hashes.

CREATE TABLE accounts (
    id            TEXT PRIMARY KEY,
    name          TEXT NOT NULL,
    name_key      TEXT UNIQUE, -- NULL once deleted, which frees the name
    kind          BIGINT NOT NULL,
    author_id     TEXT NOT NULL,
    password_hash TEXT NOT NULL DEFAULT '',
    recovery_hash TEXT NOT NULL DEFAULT '',
    organiser     BOOLEAN NOT NULL DEFAULT FALSE,
    banned        BOOLEAN NOT NULL DEFAULT FALSE,
    deleted       BOOLEAN NOT NULL DEFAULT FALSE,
    created_at    BIGINT NOT NULL,
    used_at       BIGINT NOT NULL
);
CREATE INDEX accounts_by_author ON accounts (author_id, deleted);
CREATE INDEX accounts_by_use ON accounts (kind, deleted, used_at);

CREATE TABLE tokens (
    id         TEXT PRIMARY KEY,
    hash       TEXT NOT NULL UNIQUE,
    account_id TEXT NOT NULL,
    label      TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    used_at    BIGINT NOT NULL
);
CREATE INDEX tokens_by_account ON tokens (account_id);

CREATE TABLE device_links (
    account_id TEXT PRIMARY KEY,
    hash       TEXT NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL
);

-- Banned and deleted accounts that have yet to be taken out of their tables, queues and matches.
CREATE TABLE departures (
    account_id TEXT PRIMARY KEY
);

CREATE TABLE invitations (
    id         TEXT PRIMARY KEY,
    hash       TEXT NOT NULL UNIQUE,
    note       TEXT NOT NULL,
    uses_left  BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE operator_actions (
    number  BIGINT PRIMARY KEY,
    done_at BIGINT NOT NULL,
    action  TEXT NOT NULL,
    subject TEXT NOT NULL,
    reason  TEXT NOT NULL
);

-- How much of a rate limit somebody has used.
CREATE TABLE allowances (
    hash     TEXT PRIMARY KEY,
    used     BIGINT NOT NULL,
    reset_at BIGINT NOT NULL
);
CREATE INDEX allowances_by_reset ON allowances (reset_at);

-- body is an otys.lobby.v1.Table with account ids and no names. The other columns are for finding it.
CREATE TABLE game_tables (
    id         TEXT PRIMARY KEY,
    match_id   TEXT NOT NULL UNIQUE, -- chosen with the table, long before rules is asked for the match
    state      BIGINT NOT NULL,
    listed     BOOLEAN NOT NULL,
    version    BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    due_at     BIGINT NOT NULL,
    body       BYTEA NOT NULL
);
CREATE INDEX game_tables_listed ON game_tables (listed, created_at, id);
CREATE INDEX game_tables_by_change ON game_tables (changed_at);
CREATE INDEX game_tables_by_due ON game_tables (state, due_at);

-- Who sits at each table or is invited to it, house bots aside.
CREATE TABLE table_members (
    table_id   TEXT NOT NULL,
    account_id TEXT NOT NULL,
    invited    BOOLEAN NOT NULL,
    state      BIGINT NOT NULL,
    PRIMARY KEY (table_id, account_id)
) /* WITHOUT ROWID */;
CREATE INDEX table_members_by_account ON table_members (account_id, state, invited);

-- The request ids that have had their effect on a table.
CREATE TABLE table_requests (
    account_id TEXT NOT NULL,
    request    TEXT NOT NULL,
    table_id   TEXT NOT NULL,
    PRIMARY KEY (account_id, request)
) /* WITHOUT ROWID */;
CREATE INDEX table_requests_by_table ON table_requests (table_id);

-- The number of the last result that the tables have applied.
CREATE TABLE table_cursor (
    id     BIGINT PRIMARY KEY,
    number BIGINT NOT NULL
);
INSERT INTO table_cursor (id, number) VALUES (1, 0);

-- The open WatchChallenges streams of bots.
CREATE TABLE challenge_listeners (
    account_id TEXT NOT NULL,
    stream_id  TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (account_id, stream_id)
);

CREATE TABLE tickets (
    account_id TEXT PRIMARY KEY,
    state      BIGINT NOT NULL,
    bot        BOOLEAN NOT NULL,
    counts     BIGINT NOT NULL, -- bit n is set if tables of n players will do
    pace       BIGINT NOT NULL,
    rated      BOOLEAN NOT NULL,
    repeats    BOOLEAN NOT NULL,
    away       BOOLEAN NOT NULL,
    table_id   TEXT NOT NULL,
    joined_at  BIGINT NOT NULL,
    seen_at    BIGINT NOT NULL -- the last sign of its holder, or when it stopped waiting
);
CREATE INDEX tickets_by_state ON tickets (state, bot, seen_at);
