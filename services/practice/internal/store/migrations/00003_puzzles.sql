-- Ratings are in thousandths of a point. A shipped puzzle has a row once a try has moved its rating.
CREATE TABLE puzzle_ratings (
    puzzle_id TEXT PRIMARY KEY,
    points    BIGINT NOT NULL,
    deviation BIGINT NOT NULL
) /* WITHOUT ROWID */;

-- Each person's one counted try at a shipped puzzle. The latest has their rating.
CREATE TABLE puzzle_tries (
    account_id TEXT NOT NULL,
    puzzle_id  TEXT NOT NULL,
    number     BIGINT NOT NULL,
    solved     BIGINT NOT NULL,
    points     BIGINT NOT NULL,
    deviation  BIGINT NOT NULL,
    change     BIGINT NOT NULL, -- in whole points
    counted    BIGINT NOT NULL,
    PRIMARY KEY (account_id, puzzle_id)
) /* WITHOUT ROWID */;

-- The puzzles from a person's games, which only they can open.
CREATE TABLE own_puzzles (
    account_id TEXT NOT NULL,
    puzzle_id  TEXT NOT NULL,
    match_id   TEXT NOT NULL,
    played     BIGINT NOT NULL,           -- when the match began
    puzzle     TEXT NOT NULL,             -- a line as `otys puzzles` writes it
    solved     BIGINT NOT NULL DEFAULT 0,
    counted    BIGINT NOT NULL DEFAULT 0, -- when they tried it; 0 if they have not
    PRIMARY KEY (account_id, puzzle_id)
);

-- Those of a person's latest matches that have been searched for puzzles.
CREATE TABLE searched_matches (
    account_id TEXT NOT NULL,
    match_id   TEXT NOT NULL,
    PRIMARY KEY (account_id, match_id)
) /* WITHOUT ROWID */;
