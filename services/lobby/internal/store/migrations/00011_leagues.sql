CREATE TABLE leagues (
    id              TEXT PRIMARY KEY,
    -- Empty for one that the operator made.
    organiser_id    TEXT NOT NULL,
    request_id      TEXT,
    -- An otys.lobby.v1.LeagueSettings.
    settings        BYTEA NOT NULL,
    invitation_code TEXT NOT NULL,
    created_at      BIGINT NOT NULL,
    version         BIGINT NOT NULL,
    -- The latest season that has started, and how many its divisions exchange.
    season          BIGINT NOT NULL,
    promoted        BIGINT NOT NULL,
    in_season       BOOLEAN NOT NULL,
    paused          BOOLEAN NOT NULL,
    closed          BOOLEAN NOT NULL,
    next_season_at  BIGINT,
    UNIQUE (organiser_id, request_id)
);
CREATE INDEX leagues_by_age ON leagues (created_at, id);
CREATE INDEX leagues_due ON leagues (next_season_at) WHERE next_season_at IS NOT NULL;
CREATE INDEX leagues_in_season ON leagues (id) WHERE in_season;

-- Those who will play the next season, and those who may not.
CREATE TABLE league_members (
    league_id  TEXT NOT NULL,
    account_id TEXT NOT NULL,
    position   BIGINT NOT NULL,
    barred     BOOLEAN NOT NULL,
    PRIMARY KEY (league_id, account_id)
) /* WITHOUT ROWID */;
CREATE INDEX league_members_by_account ON league_members (account_id);

-- The seasons that have ended.
CREATE TABLE league_seasons (
    league_id TEXT NOT NULL,
    season    BIGINT NOT NULL,
    ended_at  BIGINT NOT NULL,
    PRIMARY KEY (league_id, season)
) /* WITHOUT ROWID */;

CREATE TABLE league_divisions (
    league_id     TEXT NOT NULL,
    season        BIGINT NOT NULL,
    -- From 1, the highest.
    division      BIGINT NOT NULL,
    tournament_id TEXT NOT NULL UNIQUE,
    PRIMARY KEY (league_id, season, division)
) /* WITHOUT ROWID */;

-- The version from which a finished (4) tournament's trophies were read. A correction leaves it behind.
ALTER TABLE tournaments ADD COLUMN trophies_version BIGINT NOT NULL DEFAULT 0;
CREATE INDEX tournaments_owing_trophies ON tournaments (id) WHERE state = 4 AND trophies_version <> version;

CREATE TABLE trophies (
    tournament_id TEXT NOT NULL,
    account_id    TEXT NOT NULL,
    rank          BIGINT NOT NULL,
    entrants      BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, account_id)
) /* WITHOUT ROWID */;
CREATE INDEX trophies_by_account ON trophies (account_id);
