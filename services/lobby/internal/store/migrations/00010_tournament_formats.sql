-- The league of which the tournament is a division.
ALTER TABLE tournaments ADD COLUMN league_id TEXT NOT NULL DEFAULT '';
-- The knockout's first round; 0 until it is drawn.
ALTER TABLE tournaments ADD COLUMN knockout_from BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN check_in_open BOOLEAN NOT NULL DEFAULT FALSE;

ALTER TABLE tournament_entrants ADD COLUMN author_id TEXT NOT NULL DEFAULT '';
UPDATE tournament_entrants SET author_id = COALESCE((SELECT a.author_id FROM accounts a WHERE a.id = tournament_entrants.account_id), '');
ALTER TABLE tournament_entrants ADD COLUMN checked_in BOOLEAN NOT NULL DEFAULT FALSE;
-- Its number in the knockout's draw, or 0.
ALTER TABLE tournament_entrants ADD COLUMN seed BIGINT NOT NULL DEFAULT 0;
-- Its no-shows from before the organiser brought it back.
ALTER TABLE tournament_entrants ADD COLUMN forgiven BIGINT NOT NULL DEFAULT 0;

-- The tables of a round that have the same pairing are the games of the same entrants.
ALTER TABLE tournament_tables ADD COLUMN pairing BIGINT NOT NULL DEFAULT 0;
UPDATE tournament_tables SET pairing = number;
ALTER TABLE tournament_tables ADD COLUMN game BIGINT NOT NULL DEFAULT 1;
-- Set while its players have too many other games.
ALTER TABLE tournament_tables ADD COLUMN waiting BOOLEAN NOT NULL DEFAULT FALSE;
-- Set if it was unfinished at the end date.
ALTER TABLE tournament_tables ADD COLUMN settled BOOLEAN NOT NULL DEFAULT FALSE;
-- JSON lists: the prestige by seat, and those who resigned or ran out of time.
ALTER TABLE tournament_tables ADD COLUMN prestige TEXT NOT NULL DEFAULT 'null';
ALTER TABLE tournament_tables ADD COLUMN leaver_ids TEXT NOT NULL DEFAULT 'null';
CREATE INDEX tournament_tables_running ON tournament_tables (tournament_id) WHERE started AND NOT finished;

CREATE TABLE tournament_announcements (
    tournament_id TEXT NOT NULL,
    number        BIGINT NOT NULL,
    -- Empty for the operator.
    author_id     TEXT NOT NULL,
    request_id    TEXT NOT NULL,
    -- Empty once it has been deleted.
    text          TEXT NOT NULL,
    made_at       BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, number)
) /* WITHOUT ROWID */;
CREATE INDEX tournament_announcements_by_author ON tournament_announcements (author_id);

-- Which games a remote bot plays. A bot without a row plays all.
CREATE TABLE bot_terms (
    bot_id TEXT PRIMARY KEY,
    terms  BYTEA NOT NULL -- otys.lobby.v1.BotTerms
);
