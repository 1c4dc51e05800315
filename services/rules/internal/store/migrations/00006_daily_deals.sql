-- The table listings gains the lists 'practice:' with an account's id, which alone have that person's practice games.

-- What all tries at one day's deal share. It is drawn for the first of them.
CREATE TABLE daily_deals (
    day      TEXT PRIMARY KEY,
    record   TEXT NOT NULL, -- with no moves
    seat     BIGINT NOT NULL,
    bot_seed BIGINT NOT NULL
);
