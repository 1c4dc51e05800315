-- An account's e-mail address. address is '' until one is confirmed, and folded is its form for look-ups.
CREATE TABLE mail_addresses (
    account_id       TEXT PRIMARY KEY,
    address          TEXT NOT NULL,
    folded           TEXT NOT NULL,
    vouched          BOOLEAN NOT NULL,
    refused          BOOLEAN NOT NULL,
    unsubscribe_code TEXT NOT NULL,
    subscribed       BOOLEAN NOT NULL,
    digest           BOOLEAN NOT NULL,
    digest_hour      BIGINT NOT NULL,
    -- When to look whether a digest is due; 0 is never.
    digest_check_at  BIGINT NOT NULL,
    digested_at      BIGINT NOT NULL,
    pending_address  TEXT NOT NULL,
    pending_refused  BOOLEAN NOT NULL,
    pending_until    BIGINT NOT NULL,
    language         TEXT NOT NULL
);
CREATE INDEX mail_addresses_by_folded ON mail_addresses (folded);
CREATE INDEX mail_addresses_by_code ON mail_addresses (unsubscribe_code);
CREATE INDEX mail_addresses_by_digest ON mail_addresses (digest_check_at) WHERE digest_check_at > 0;

-- The links that confirm an address or reset a password. A link gets its secret when it is sent, so no row holds one.
CREATE TABLE mail_links (
    id         TEXT PRIMARY KEY,
    hash       TEXT NOT NULL,
    account_id TEXT NOT NULL,
    purpose    TEXT NOT NULL,
    address    TEXT NOT NULL,
    stamp      TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX mail_links_by_hash ON mail_links (hash);
CREATE INDEX mail_links_by_account ON mail_links (account_id);

-- The addresses for which a reset was asked, until they have been looked up.
CREATE TABLE mail_reset_requests (
    id       TEXT PRIMARY KEY,
    folded   TEXT NOT NULL,
    asked_at BIGINT NOT NULL
);

-- How often a mailbox, an account or a network address has had links, by a hash of the limit and of whom it counts.
CREATE TABLE mail_allowances (
    hash     TEXT PRIMARY KEY,
    used     BIGINT NOT NULL,
    reset_at BIGINT NOT NULL
);
