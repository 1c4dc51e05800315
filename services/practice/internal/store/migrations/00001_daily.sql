-- How far the numbered feeds of other services have been applied. Below 0, it has not been set.
CREATE TABLE cursors (
    feed   TEXT PRIMARY KEY,
    number BIGINT NOT NULL
);
INSERT INTO cursors (feed, number) VALUES ('account changes', 0), ('results', -1);

-- The accounts that are banned or deleted, which no table shows.
CREATE TABLE hidden_accounts (
    account_id TEXT PRIMARY KEY
) /* WITHOUT ROWID */;

-- Each person's one game of a day. The deal itself stays in rules.
CREATE TABLE daily_tries (
    account_id   TEXT NOT NULL,
    day          BIGINT NOT NULL, -- counted from 1970-01-01
    match_id     TEXT NOT NULL,
    outcome      BIGINT NOT NULL DEFAULT 0, -- otys.practice.v1.DailyOutcome
    prestige     BIGINT NOT NULL DEFAULT 0,
    bot_prestige BIGINT NOT NULL DEFAULT 0,
    rounds       BIGINT NOT NULL DEFAULT 0,
    ended        BIGINT NOT NULL DEFAULT 0,
    score        BIGINT, -- orders the table; NULL for a try that is not on it
    PRIMARY KEY (account_id, day)
) /* WITHOUT ROWID */;
CREATE INDEX daily_tries_by_score ON daily_tries (day, score) WHERE score IS NOT NULL;
CREATE INDEX daily_tries_in_progress ON daily_tries (day) WHERE outcome = 0;
