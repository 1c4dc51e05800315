-- What each name is found by. kind 0 is a skeleton, which look-alike names share; 1 is the whole name and 2 a part
-- of it, for searching. upgradeAccounts fills this table, and recomputes accounts.name_key.
CREATE TABLE name_terms (
    kind       BIGINT NOT NULL,
    term       TEXT NOT NULL,
    account_id TEXT NOT NULL,
    PRIMARY KEY (kind, term, account_id)
) /* WITHOUT ROWID */;
CREATE INDEX name_terms_by_account ON name_terms (account_id);

-- Whether an older token was used in its first hour is unknown, so it does not count as never used.
ALTER TABLE tokens ADD COLUMN never_used BOOLEAN NOT NULL DEFAULT FALSE;

-- change_number is set by every change to an account or its tokens, and changed_at only by those that anyone can see.
ALTER TABLE accounts ADD COLUMN change_number BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN changed_at BIGINT NOT NULL DEFAULT 0;
-- Scoring starts at number 0, and so catches up once on members (kind 2), bans and deletions.
UPDATE accounts SET change_number = n.number
FROM (
    SELECT id, ROW_NUMBER() OVER (ORDER BY id) AS number FROM accounts
    WHERE banned OR deleted OR kind = 2 OR author_id IN (SELECT id FROM accounts WHERE banned)
) AS n
WHERE n.id = accounts.id;
CREATE INDEX accounts_by_change_number ON accounts (change_number) WHERE change_number > 0;
CREATE INDEX accounts_by_change_time ON accounts (changed_at) WHERE changed_at > 0;

-- The newest change. Both values only grow, and the row's lock makes changes commit in their order.
CREATE TABLE last_account_change (
    id         BIGINT PRIMARY KEY,
    number     BIGINT NOT NULL,
    changed_at BIGINT NOT NULL
);
INSERT INTO last_account_change (id, number, changed_at) SELECT 1, COALESCE(MAX(change_number), 0), 0 FROM accounts;

-- An account.Grace.
CREATE TABLE guest_grace (
    id              BIGINT PRIMARY KEY,
    seen_at         BIGINT NOT NULL,
    outage_began_at BIGINT NOT NULL,
    ends_at         BIGINT NOT NULL
);
INSERT INTO guest_grace (id, seen_at, outage_began_at, ends_at) VALUES (1, 0, 0, 0);

-- Accounts that were deleted earlier depart once more, so that rules erases the labels of their seats.
INSERT INTO departures (account_id) SELECT id FROM accounts WHERE deleted ON CONFLICT DO NOTHING;
