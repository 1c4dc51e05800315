-- The house bots that the operator adds are accounts with a fixed rating.
ALTER TABLE accounts ADD COLUMN fixed_rating BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN description TEXT NOT NULL DEFAULT '';
CREATE INDEX accounts_by_fixed_rating ON accounts (fixed_rating, id) WHERE fixed_rating > 0;
