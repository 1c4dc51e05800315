-- One row: a slow heartbeat that gives stalled matches a grace after an outage. All are milliseconds.
CREATE TABLE grace (
    beat       BIGINT NOT NULL, -- by the calendar
    uptime     BIGINT NOT NULL, -- the total so far, counted apart from the uptime of the match clocks
    grace_left BIGINT NOT NULL
);
INSERT INTO grace (beat, uptime, grace_left) VALUES (0, 0, 0);

-- The grace.uptime at which a due check is made. It is set once, so that later outages cannot put it off for ever.
ALTER TABLE stall_checks ADD COLUMN grace_end BIGINT;
