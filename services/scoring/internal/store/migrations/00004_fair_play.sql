-- How a person's turns in one game compare with the hard bot's. It depends on no rating, so a rebuild keeps it.
CREATE TABLE tallies (
    account_id TEXT NOT NULL,
    number BIGINT NOT NULL,
    turns BIGINT NOT NULL,
    agreed BIGINT NOT NULL,
    score DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (account_id, number)
) /* WITHOUT ROWID */;

-- The results whose turns are yet to be judged.
CREATE TABLE judging_queue (
    number BIGINT PRIMARY KEY,
    urgent BOOLEAN NOT NULL,
    -- Until this time in milliseconds, one replica has it.
    lease BIGINT NOT NULL
);
