-- A review's id is the hash of its game. Neither table names a match or a player.
CREATE TABLE reviews (
    id     TEXT PRIMARY KEY,
    used   BIGINT NOT NULL, -- the day on which it was last asked for, counted from 1970-01-01
    review BYTEA NOT NULL   -- otys.bots.v1.GetReviewResponse, compressed with gzip
);
CREATE INDEX reviews_by_use ON reviews (used);

-- The games that wait for their review, or are being reviewed.
CREATE TABLE review_queue (
    id      TEXT PRIMARY KEY,
    number  BIGINT NOT NULL,           -- orders the queue
    asker   TEXT NOT NULL,             -- a hash of the account or the address, which bounds its share
    record  TEXT NOT NULL,
    lease   BIGINT NOT NULL DEFAULT 0, -- until this time in milliseconds, one replica has it
    percent BIGINT NOT NULL DEFAULT 0
);
