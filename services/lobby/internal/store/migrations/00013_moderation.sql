-- A time of 0 is none.
ALTER TABLE accounts ADD COLUMN role         BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN ban_ends_at  BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN name_hidden  BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE accounts ADD COLUMN mute_ends_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN warning      TEXT NOT NULL DEFAULT '';
-- The account cannot read what it said up to this time, when a moderator reset its password.
ALTER TABLE accounts ADD COLUMN talk_sealed_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX accounts_by_role ON accounts (role) WHERE role > 0;
CREATE INDEX accounts_by_ban_end ON accounts (ban_ends_at) WHERE ban_ends_at > 0;
CREATE INDEX accounts_by_age ON accounts (created_at, id);

ALTER TABLE operator_actions ADD COLUMN actor_id TEXT NOT NULL DEFAULT ''; -- empty for the operator's token
ALTER TABLE operator_actions ADD COLUMN detail   TEXT NOT NULL DEFAULT '';
ALTER TABLE operator_actions ADD COLUMN ends_at  BIGINT NOT NULL DEFAULT 0;
CREATE INDEX operator_actions_by_subject ON operator_actions (subject, number);

-- One row: the link that makes an operator.
CREATE TABLE operator_link (
    id         BIGINT PRIMARY KEY,
    hash       TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
INSERT INTO operator_link (id, hash, expires_at) VALUES (1, '', 0);

-- One row.
CREATE TABLE site (
    id                   BIGINT PRIMARY KEY,
    version              BIGINT NOT NULL,
    name                 TEXT NOT NULL,
    contact              TEXT NOT NULL,
    announcement         TEXT NOT NULL,
    announcement_ends_at BIGINT NOT NULL
);
INSERT INTO site (id, version, name, contact, announcement, announcement_ends_at) VALUES (1, 0, '', '', '', 0);

-- body is an otys.lobby.v1.Report. The other columns are for finding it.
CREATE TABLE reports (
    id          TEXT PRIMARY KEY,
    reporter_id TEXT NOT NULL,
    account_id  TEXT NOT NULL,
    about       TEXT NOT NULL, -- the same for two reports of the same name, remark or match
    closed      BOOLEAN NOT NULL,
    created_at  BIGINT NOT NULL,
    expires_at  BIGINT NOT NULL,
    body        BYTEA NOT NULL
);
CREATE INDEX reports_by_state ON reports (closed, created_at, id);
CREATE INDEX reports_by_reporter ON reports (reporter_id, account_id);
CREATE INDEX reports_by_account ON reports (account_id);
CREATE INDEX reports_by_expiry ON reports (expires_at);
