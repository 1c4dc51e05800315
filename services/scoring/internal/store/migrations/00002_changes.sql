-- Grows whenever a board may have changed, so that each replica can ask for changes with one query.
ALTER TABLE progress ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
-- The number of the lobby's last account change that the boards reflect.
ALTER TABLE progress ADD COLUMN last_account_change BIGINT NOT NULL DEFAULT 0;
