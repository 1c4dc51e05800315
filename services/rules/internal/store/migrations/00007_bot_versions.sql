-- The version label under which a bot's workers played a seat. It is kept apart from the log and the result, so that
-- deleting the bot erases all its labels with one statement.
CREATE TABLE bot_versions (
    match_id TEXT NOT NULL,
    seat BIGINT NOT NULL,
    account_id TEXT NOT NULL,
    label TEXT NOT NULL,
    PRIMARY KEY (match_id, seat)
) /* WITHOUT ROWID */;
CREATE INDEX bot_versions_by_account ON bot_versions (account_id);
