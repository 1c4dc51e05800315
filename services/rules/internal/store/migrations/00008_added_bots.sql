-- Whether the workers of an added house bot answer. Times are milliseconds by the calendar.
CREATE TABLE added_bots (
    account_id TEXT PRIMARY KEY,
    -- Its latest move in any match, to within a second.
    moved BIGINT NOT NULL DEFAULT 0,
    -- When a match last gave up waiting for it, or 0 if it has moved since.
    missed BIGINT NOT NULL DEFAULT 0
) /* WITHOUT ROWID */;
ALTER TABLE workers ADD COLUMN joined BIGINT NOT NULL DEFAULT 0;
