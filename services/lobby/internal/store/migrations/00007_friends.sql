-- An empty diver means that no picture was chosen.
ALTER TABLE accounts ADD COLUMN avatar_diver TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN avatar_hue   BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN made_up_name BOOLEAN NOT NULL DEFAULT FALSE;
-- Guests (kind 1) with a name like "Swift Otter 42". One who chose such a name is asked once to keep it.
UPDATE accounts SET made_up_name = TRUE WHERE kind = 1 AND name LIKE '% % %' AND substr(name, length(name)) BETWEEN '0' AND '9';

-- A friendship has a row for each of the two.
CREATE TABLE friendships (
    account_id TEXT NOT NULL,
    friend_id  TEXT NOT NULL,
    since_at   BIGINT NOT NULL,
    PRIMARY KEY (account_id, friend_id)
) /* WITHOUT ROWID */;

-- state is a friend.RequestState.
CREATE TABLE friend_requests (
    from_id    TEXT NOT NULL,
    to_id      TEXT NOT NULL,
    state      BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    PRIMARY KEY (from_id, to_id)
) /* WITHOUT ROWID */;
CREATE INDEX friend_requests_by_receiver ON friend_requests (to_id, state);
CREATE INDEX friend_requests_by_age ON friend_requests (state, changed_at);

-- The code is no hash, since its owner can see it again, and it signs nobody in.
CREATE TABLE friend_links (
    account_id TEXT PRIMARY KEY,
    code       TEXT NOT NULL UNIQUE
);

CREATE TABLE hidden_presences (
    account_id TEXT PRIMARY KEY
);

-- The latest change to each account's friends, requests or presence. The counter's lock makes changes commit in their order.
CREATE TABLE friend_changes (
    account_id TEXT PRIMARY KEY,
    number     BIGINT NOT NULL
);
CREATE INDEX friend_changes_by_number ON friend_changes (number, account_id);
CREATE TABLE friend_change_counter (
    id     BIGINT PRIMARY KEY,
    number BIGINT NOT NULL
);
INSERT INTO friend_change_counter (id, number) VALUES (1, 0);

-- A replica's visits count for as long as it renews its lease.
CREATE TABLE visit_leases (
    id         TEXT PRIMARY KEY,
    expires_at BIGINT NOT NULL
);

-- The open pages of people whose friends may see that. match_id is empty, or the match that the page shows.
CREATE TABLE visits (
    account_id TEXT NOT NULL,
    match_id   TEXT NOT NULL,
    lease_id   TEXT NOT NULL,
    PRIMARY KEY (account_id, match_id, lease_id)
) /* WITHOUT ROWID */;
CREATE INDEX visits_by_lease ON visits (lease_id);

-- When two people last began a game, with a row for each. table_id is their last table, and empty if they met only in tournaments.
CREATE TABLE meetings (
    account_id  TEXT NOT NULL,
    opponent_id TEXT NOT NULL,
    table_id    TEXT NOT NULL,
    met_at      BIGINT NOT NULL,
    PRIMARY KEY (account_id, opponent_id)
) /* WITHOUT ROWID */;
CREATE INDEX meetings_by_age ON meetings (met_at);

-- The tables that are playing (3) or finished (4).
INSERT INTO meetings (account_id, opponent_id, table_id, met_at)
SELECT account_id, opponent_id, table_id, met_at FROM (
    SELECT a.account_id, b.account_id AS opponent_id, t.id AS table_id, t.created_at AS met_at,
        ROW_NUMBER() OVER (PARTITION BY a.account_id, b.account_id ORDER BY t.created_at DESC, t.id) AS place
    FROM game_tables t
    JOIN table_seats a ON a.table_id = t.id AND NOT a.bot
    JOIN table_seats b ON b.table_id = t.id AND NOT b.bot AND b.account_id <> a.account_id
    JOIN accounts one ON one.id = a.account_id AND NOT one.deleted
    JOIN accounts other ON other.id = b.account_id AND NOT other.deleted
    WHERE t.state IN (3, 4)
) AS met WHERE place = 1;
