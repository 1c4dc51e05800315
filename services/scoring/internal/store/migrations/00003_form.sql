-- A career.Form, as its String writes it. It is in the row so that a page of a board needs no further query.
ALTER TABLE standings ADD COLUMN form TEXT NOT NULL DEFAULT '';
-- A rebuild fills it in, while the boards stay in use.
UPDATE progress SET next_generation = next_generation + 1, rebuilt_result = 0 WHERE last_result > 0;
