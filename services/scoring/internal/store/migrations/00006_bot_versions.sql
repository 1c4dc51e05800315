-- The version labels of a result's seats. They are kept apart from the result, so that deleting a bot erases them with
-- one statement. A rebuild keeps them.
CREATE TABLE bot_versions (
    number BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    account_id TEXT NOT NULL,
    label TEXT NOT NULL,
    PRIMARY KEY (number, seat)
) /* WITHOUT ROWID */;
CREATE INDEX bot_versions_by_account ON bot_versions (account_id);

-- The sums of a bot's games under one label. A profile's latest games would soon lose sight of an earlier version.
CREATE TABLE version_totals (
    account_id TEXT NOT NULL,
    generation BIGINT NOT NULL,
    label TEXT NOT NULL,
    players BIGINT NOT NULL,
    games BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    left_games BIGINT NOT NULL,
    places BIGINT NOT NULL,
    prestige BIGINT NOT NULL,
    rated_games BIGINT NOT NULL,
    -- The ratings of all the opponents in the rated games.
    opponent_ratings BIGINT NOT NULL,
    -- The bot's rating after the last of the rated games, or 0.
    rating BIGINT NOT NULL,
    first_played BIGINT NOT NULL,
    last_played BIGINT NOT NULL,
    last_number BIGINT NOT NULL,
    PRIMARY KEY (account_id, generation, label, players)
) /* WITHOUT ROWID */;
CREATE INDEX version_totals_by_recency ON version_totals (generation, account_id, last_number);
