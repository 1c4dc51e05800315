-- The one row that says how far scoring has come. Every writer locks it first.
CREATE TABLE progress (
    id BIGINT PRIMARY KEY,
    last_result BIGINT NOT NULL,
    -- All that is computed from the results belongs to a generation. A rebuild fills the next
    -- one while the live one stays in use, and then they change places.
    live_generation BIGINT NOT NULL,
    next_generation BIGINT NOT NULL,
    rebuilt_result BIGINT NOT NULL,
    -- What it took to be on the main board when the standings' statuses were set.
    criteria TEXT NOT NULL
);
INSERT INTO progress VALUES (1, 0, 1, 1, 0, '');

CREATE TABLE results (
    number BIGINT PRIMARY KEY,
    match_id TEXT NOT NULL UNIQUE,
    voided BOOLEAN NOT NULL,
    result BYTEA NOT NULL
);

-- The operator's settings as JSON, each from the first result that it judged.
CREATE TABLE policies (
    first_result BIGINT PRIMARY KEY,
    policy TEXT NOT NULL
);

-- What the lobby last said of each account, as far as the boards depend on it.
CREATE TABLE accounts (
    id TEXT PRIMARY KEY,
    guest BOOLEAN NOT NULL,
    hidden BOOLEAN NOT NULL
) /* WITHOUT ROWID */;

CREATE TABLE standings (
    account_id TEXT NOT NULL,
    generation BIGINT NOT NULL,
    season TEXT NOT NULL,
    players BIGINT NOT NULL,
    bots BOOLEAN NOT NULL,
    status BIGINT NOT NULL,
    score DOUBLE PRECISION NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    weight DOUBLE PRECISION NOT NULL,
    last_played BIGINT NOT NULL,
    PRIMARY KEY (account_id, generation, season, players)
) /* WITHOUT ROWID */;
CREATE INDEX standings_by_score ON standings (generation, season, players, bots, status, score, account_id);
CREATE INDEX standings_by_activity ON standings (last_played) WHERE status = 0 AND season = '';

-- How many ranked accounts have each rating. A rank is a sum over these few rows, however many accounts there are.
CREATE TABLE rating_counts (
    generation BIGINT NOT NULL,
    season TEXT NOT NULL,
    players BIGINT NOT NULL,
    bots BOOLEAN NOT NULL,
    rating BIGINT NOT NULL,
    accounts BIGINT NOT NULL,
    PRIMARY KEY (generation, season, players, bots, rating)
) /* WITHOUT ROWID */;

-- What each result meant for each of its seats.
CREATE TABLE seats (
    generation BIGINT NOT NULL,
    number BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    match_id TEXT NOT NULL,
    finish_time BIGINT NOT NULL,
    unrated_reason BIGINT NOT NULL,
    account_id TEXT NOT NULL,
    place BIGINT NOT NULL,
    prestige BIGINT NOT NULL,
    leaver BOOLEAN NOT NULL,
    rating_before BIGINT NOT NULL,
    rating_after BIGINT NOT NULL,
    weight DOUBLE PRECISION NOT NULL,
    -- A bit for each value of otys.scoring.v1.Discount.
    discounts BIGINT NOT NULL,
    PRIMARY KEY (generation, number, seat)
) /* WITHOUT ROWID */;
CREATE INDEX seats_by_account ON seats (account_id, generation, finish_time, number);

-- The seasons that have had a rated game.
CREATE TABLE seasons (
    generation BIGINT NOT NULL,
    start_time BIGINT NOT NULL,
    end_time BIGINT NOT NULL,
    PRIMARY KEY (generation, start_time)
) /* WITHOUT ROWID */;
