-- A table was one protobuf message, in the column body. upgradeTables unpacks it into these columns and rows, and drops it.
ALTER TABLE game_tables ADD COLUMN host_id        TEXT NOT NULL DEFAULT '';
ALTER TABLE game_tables ADD COLUMN rated          BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE game_tables ADD COLUMN private        BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE game_tables ADD COLUMN holds_declined BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE game_tables ADD COLUMN was_listed     BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE game_tables ADD COLUMN options        BYTEA; -- an otys.rules.v1.MatchOptions, which the lobby only passes on
ALTER TABLE game_tables ADD COLUMN origin         BIGINT NOT NULL DEFAULT 0;
ALTER TABLE game_tables ADD COLUMN close_reason   BIGINT NOT NULL DEFAULT 0;
ALTER TABLE game_tables ADD COLUMN rematch_id     TEXT NOT NULL DEFAULT '';
ALTER TABLE game_tables ADD COLUMN expires_at     BIGINT NOT NULL DEFAULT 0;

DROP TABLE table_members;

CREATE TABLE table_seats (
    table_id       TEXT NOT NULL,
    number         BIGINT NOT NULL,
    table_state    BIGINT NOT NULL, -- a copy, so that an account's open tables are found among its many old ones
    state          BIGINT NOT NULL,
    account_id     TEXT NOT NULL,
    bot            BOOLEAN NOT NULL,
    label          TEXT NOT NULL,
    challenger_id  TEXT NOT NULL,
    answer_by      BIGINT NOT NULL,
    decline_reason BIGINT NOT NULL,
    unasked        BOOLEAN NOT NULL,
    removed_id     TEXT NOT NULL,
    removal_reason BIGINT NOT NULL,
    PRIMARY KEY (table_id, number)
) /* WITHOUT ROWID */;
CREATE INDEX table_seats_by_account ON table_seats (account_id, table_state, state);

CREATE TABLE table_remarks (
    table_id   TEXT NOT NULL,
    number     BIGINT NOT NULL,
    account_id TEXT NOT NULL,
    phrase     BIGINT NOT NULL,
    said_at    BIGINT NOT NULL,
    PRIMARY KEY (table_id, number)
) /* WITHOUT ROWID */;

-- The challenges from one person to another since the last that was accepted.
CREATE TABLE challenge_histories (
    from_id  TEXT NOT NULL,
    to_id    TEXT NOT NULL,
    sent     BIGINT NOT NULL,
    declined BIGINT NOT NULL,
    last_at  BIGINT NOT NULL,
    PRIMARY KEY (from_id, to_id)
) /* WITHOUT ROWID */;

-- The matches that use a remote bot's capacity.
CREATE TABLE bot_reservations (
    bot_id       TEXT NOT NULL,
    match_id     TEXT NOT NULL,
    opponent_ids TEXT NOT NULL, -- separated by spaces
    waiting      BOOLEAN NOT NULL,
    check_at     BIGINT NOT NULL, -- 0 is never
    PRIMARY KEY (bot_id, match_id)
) /* WITHOUT ROWID */;
CREATE INDEX bot_reservations_by_match ON bot_reservations (match_id);
CREATE INDEX bot_reservations_by_check ON bot_reservations (check_at);

ALTER TABLE tickets ADD COLUMN other_game_began BOOLEAN NOT NULL DEFAULT FALSE;
