-- The time that an entry gives, or when the pause or holiday that it begins is due to end.
ALTER TABLE entries ADD COLUMN millis BIGINT NOT NULL DEFAULT 0;

-- How long pauses and holidays have put off the stall limit of the present wait. NULL while one of them lasts.
ALTER TABLE waits ADD COLUMN excused BIGINT DEFAULT 0;

-- When a pause or a holiday in a match must next be ended.
CREATE TABLE stop_ends (
    match_id TEXT PRIMARY KEY,
    due      BIGINT NOT NULL -- by the calendar
) /* WITHOUT ROWID */;
CREATE INDEX stop_ends_by_due ON stop_ends (due);

CREATE TABLE holidays (
    account_id TEXT NOT NULL,
    number     BIGINT NOT NULL, -- from 1 for each account
    began      BIGINT NOT NULL,
    ends       BIGINT NOT NULL,
    PRIMARY KEY (account_id, number)
) /* WITHOUT ROWID */;

-- The accounts whose matches may not know yet that a holiday has begun or was cut short.
CREATE TABLE holiday_changes (
    account_id TEXT PRIMARY KEY,
    change_id  TEXT NOT NULL
) /* WITHOUT ROWID */;

CREATE TABLE notes (
    account_id TEXT NOT NULL,
    match_id   TEXT NOT NULL,
    bytes      BIGINT NOT NULL,
    note       TEXT NOT NULL,
    PRIMARY KEY (account_id, match_id)
);

CREATE TABLE drafts (
    match_id   TEXT NOT NULL,
    account_id TEXT NOT NULL,
    saved      BIGINT NOT NULL,
    draft      BYTEA NOT NULL, -- otys.rules.v1.Draft
    PRIMARY KEY (match_id, account_id)
);
CREATE INDEX drafts_by_account ON drafts (account_id, saved);
