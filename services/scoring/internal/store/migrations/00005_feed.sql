-- The feed's entries in their order; (after_result, late) is a feed.Cursor. Rows are only ever added, at the end.
CREATE TABLE feed (
    after_result BIGINT NOT NULL,
    late BIGINT NOT NULL,
    -- An otys.scoring.v1.FeedKind, and the result that the entry is about.
    kind BIGINT NOT NULL,
    number BIGINT NOT NULL,
    PRIMARY KEY (after_result, late)
) /* WITHOUT ROWID */;

-- The tries at the daily deal, which count in no rating and so are not among the results.
CREATE TABLE daily_tries (
    number BIGINT PRIMARY KEY,
    -- In milliseconds. It is NULL once the try is in the feed.
    secret_until BIGINT,
    result BYTEA NOT NULL
);
CREATE INDEX secret_daily_tries ON daily_tries (secret_until) WHERE secret_until IS NOT NULL;

-- The last result that the feed has taken or left out. It starts at 0, so that the feed fills from the first result.
ALTER TABLE progress ADD COLUMN last_fed BIGINT NOT NULL DEFAULT 0;
-- The cursor of the feed's last entry.
ALTER TABLE progress ADD COLUMN feed_after_result BIGINT NOT NULL DEFAULT 0;
ALTER TABLE progress ADD COLUMN feed_late BIGINT NOT NULL DEFAULT 0;
