-- When an added house bot last gave an answer that came late, in milliseconds by the calendar.
ALTER TABLE added_bots ADD COLUMN behind BIGINT NOT NULL DEFAULT 0;
