-- One row. Every transaction that changes an inbox or takes from the queue locks it first.
CREATE TABLE progress (
    last_change         BIGINT NOT NULL,
    last_notice         BIGINT NOT NULL,
    last_alert          BIGINT NOT NULL,
    last_result         BIGINT NOT NULL, -- this and the next are -1 until the other service has said where to begin
    last_account_change BIGINT NOT NULL
);
INSERT INTO progress (last_change, last_notice, last_alert, last_result, last_account_change) VALUES (0, 0, 0, -1, -1);

-- One row: the key pair that signs pushes, in base64url. Browsers bind their subscriptions to it.
CREATE TABLE push_keys (
    id          BIGINT PRIMARY KEY,
    private_key TEXT NOT NULL,
    public_key  TEXT NOT NULL
);

CREATE TABLE notices (
    id              BIGINT PRIMARY KEY,
    account_id      TEXT NOT NULL,
    subject         TEXT NOT NULL, -- a notice replaces the account's earlier one on the same subject
    actor_id        TEXT NOT NULL,
    match_id        TEXT NOT NULL,
    table_id        TEXT NOT NULL,
    conversation_id TEXT NOT NULL,
    made_at         BIGINT NOT NULL,
    unread          BOOLEAN NOT NULL,
    notice          BYTEA NOT NULL -- otys.notify.v1.Notice
);
CREATE UNIQUE INDEX notices_by_subject ON notices (account_id, subject);
CREATE INDEX notices_by_account ON notices (account_id, id);
CREATE INDEX notices_by_age ON notices (made_at);
CREATE INDEX notices_by_actor ON notices (actor_id) WHERE actor_id <> '';

-- The number of the last change to each account's notices or subscriptions, by which replicas follow each other.
CREATE TABLE inboxes (
    account_id TEXT PRIMARY KEY,
    changed    BIGINT NOT NULL
) /* WITHOUT ROWID */;
CREATE INDEX inboxes_by_change ON inboxes (changed, account_id);

CREATE TABLE preferences (
    account_id  TEXT PRIMARY KEY,
    preferences BYTEA NOT NULL -- otys.notify.v1.Preferences, with only what was chosen
) /* WITHOUT ROWID */;

CREATE TABLE subscriptions (
    id         TEXT PRIMARY KEY,
    account_id TEXT NOT NULL,
    token_id   TEXT NOT NULL,
    endpoint   TEXT NOT NULL,
    p256dh     TEXT NOT NULL,
    auth       TEXT NOT NULL,
    label      TEXT NOT NULL,
    made_at    BIGINT NOT NULL,
    not_before BIGINT NOT NULL -- from the receiver's Retry-After
);
CREATE INDEX subscriptions_by_account ON subscriptions (account_id);
CREATE INDEX subscriptions_by_key ON subscriptions (p256dh);

-- The queue of what is to be sent.
CREATE TABLE deliveries (
    id         TEXT PRIMARY KEY,
    channel    BIGINT NOT NULL, -- otys.notify.v1.Channel
    target     TEXT NOT NULL,
    account_id TEXT NOT NULL,
    notice_id  BIGINT NOT NULL, -- 0 if it carries no notice
    payload    TEXT NOT NULL,
    due        BIGINT NOT NULL,
    held       BOOLEAN NOT NULL, -- by quiet hours
    attempts   BIGINT NOT NULL,
    lease      BIGINT NOT NULL -- until when a replica is sending it, by the machine's clock; 0 if none is
);
CREATE INDEX deliveries_by_due ON deliveries (due, notice_id);
CREATE INDEX deliveries_by_target ON deliveries (channel, target, lease);
CREATE INDEX deliveries_by_account ON deliveries (account_id, notice_id);

-- What has been told of each match in progress. A match of which nothing stands in an inbox has no row.
CREATE TABLE turns (
    match_id      TEXT PRIMARY KEY,
    version       BIGINT NOT NULL,
    account_id    TEXT NOT NULL,
    since_version BIGINT NOT NULL,
    warn_at       BIGINT NOT NULL, -- 0 for never
    warned_of     BIGINT NOT NULL, -- a deadline, or 0
    offer         BIGINT NOT NULL,
    asked_ids     TEXT NOT NULL    -- separated by spaces
) /* WITHOUT ROWID */;
CREATE INDEX turns_by_warning ON turns (warn_at) WHERE warn_at > 0;
CREATE INDEX turns_by_account ON turns (account_id);
