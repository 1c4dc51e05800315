-- blocked_id is a person. The block covers their bots.
CREATE TABLE blocks (
    account_id TEXT NOT NULL,
    blocked_id TEXT NOT NULL,
    made_at    BIGINT NOT NULL,
    PRIMARY KEY (account_id, blocked_id)
) /* WITHOUT ROWID */;
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

-- A guard.Shield.
CREATE TABLE shields (
    account_id TEXT PRIMARY KEY,
    since_at   BIGINT NOT NULL,
    ends_at    BIGINT NOT NULL
);
CREATE INDEX shields_by_end ON shields (ends_at);

-- challengers is an otys.lobby.v1.Challengers. Without a row, anyone may challenge.
CREATE TABLE challenge_settings (
    account_id  TEXT PRIMARY KEY,
    challengers BIGINT NOT NULL
);

ALTER TABLE table_seats ADD COLUMN unheard BOOLEAN NOT NULL DEFAULT FALSE;
-- The ids of the listeners who never get the remark, separated by spaces.
ALTER TABLE remarks ADD COLUMN unheard_by TEXT NOT NULL DEFAULT '';
