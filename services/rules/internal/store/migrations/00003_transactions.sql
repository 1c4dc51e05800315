-- The PostgreSQL transaction that wrote a row, by which replicas find each other's changes. SQLite leaves it empty.
-- The defaults and indexes are added by trackTransactions.
ALTER TABLE matches ADD COLUMN written_by BIGINT;
ALTER TABLE entries ADD COLUMN written_by BIGINT;
