-- Set when the players of a tournament's match have agreed to call it off.
ALTER TABLE tournament_tables ADD COLUMN called_off BOOLEAN NOT NULL DEFAULT FALSE;
