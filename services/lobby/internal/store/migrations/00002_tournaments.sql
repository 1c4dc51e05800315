CREATE TABLE tournaments (
    id              TEXT PRIMARY KEY,
    -- Empty for one that the operator made.
    organiser_id    TEXT NOT NULL,
    request_id      TEXT,
    -- An otys.lobby.v1.TournamentSettings.
    settings        BYTEA NOT NULL,
    invitation_code TEXT NOT NULL,
    created_at      BIGINT NOT NULL,
    version         BIGINT NOT NULL,
    state           BIGINT NOT NULL,
    round           BIGINT NOT NULL,
    planned_rounds  BIGINT NOT NULL,
    active_entrants BIGINT NOT NULL,
    next_round_at   BIGINT,
    -- A round-robin's rounds to come, as JSON; "null" when they must be planned again.
    schedule        TEXT NOT NULL,
    -- When the tournament next has something to do by itself.
    due_at          BIGINT,
    UNIQUE (organiser_id, request_id)
);
CREATE INDEX tournaments_by_age ON tournaments (created_at, id);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE tournament_entrants (
    tournament_id TEXT NOT NULL,
    account_id    TEXT NOT NULL,
    withdrawn     BOOLEAN NOT NULL,
    PRIMARY KEY (tournament_id, account_id)
) /* WITHOUT ROWID */;
CREATE INDEX tournament_entrants_by_account ON tournament_entrants (account_id);

CREATE TABLE tournament_tables (
    tournament_id TEXT NOT NULL,
    round         BIGINT NOT NULL,
    number        BIGINT NOT NULL,
    -- JSON lists by seat. A bye has one seat.
    account_ids   TEXT NOT NULL,
    places        TEXT NOT NULL,
    -- The opponent whose withdrawal from a round-robin caused this bye.
    absent_id     TEXT NOT NULL,
    -- Stored before rules is asked for the match, and asked for until it has started.
    match_id      TEXT NOT NULL,
    started       BOOLEAN NOT NULL,
    finished      BOOLEAN NOT NULL,
    corrected     BOOLEAN NOT NULL,
    PRIMARY KEY (tournament_id, round, number)
) /* WITHOUT ROWID */;
CREATE INDEX tournament_tables_by_match ON tournament_tables (match_id);

-- The number of the last result that the tournaments have applied.
CREATE TABLE tournament_cursor (
    id     BIGINT PRIMARY KEY,
    number BIGINT NOT NULL
);
INSERT INTO tournament_cursor (id, number) VALUES (1, 0);
