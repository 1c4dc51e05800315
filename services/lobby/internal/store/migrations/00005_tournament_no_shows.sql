-- The organiser entered the account, and it has not accepted. Earlier releases did not record who made an entry, so
-- the entrants of tournaments that are not finished (4) or cancelled (5) are asked once.
ALTER TABLE tournament_entrants ADD COLUMN unconfirmed BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE tournament_entrants SET unconfirmed = TRUE
WHERE account_id NOT LIKE 'house-%' AND EXISTS (
    SELECT 1 FROM tournaments t
    WHERE t.id = tournament_entrants.tournament_id AND t.state NOT IN (4, 5) AND t.organiser_id <> tournament_entrants.account_id
);

-- A JSON list of those at the table who did not play.
ALTER TABLE tournament_tables ADD COLUMN no_show_ids TEXT NOT NULL DEFAULT 'null';
-- Set while rules must be asked to abort the match.
ALTER TABLE tournament_tables ADD COLUMN abort_until BIGINT;

-- The latest changes to tournaments, numbered in the order of their commits. Each replica reads on from the last
-- number that it has seen, to learn which of its streams are out of date.
CREATE TABLE tournament_changes (
    number        BIGINT PRIMARY KEY,
    tournament_id TEXT NOT NULL,
    -- A JSON list of the accounts whose match or entry changed.
    account_ids   TEXT NOT NULL
);
INSERT INTO tournament_changes (number, tournament_id, account_ids) VALUES (0, '', 'null');

CREATE TABLE tournament_change_counter (
    id     BIGINT PRIMARY KEY,
    number BIGINT NOT NULL
);
INSERT INTO tournament_change_counter (id, number) VALUES (1, 0);
