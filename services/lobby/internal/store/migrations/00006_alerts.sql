-- What people should hear of even if they are away. The notify service reads them in the order of their numbers.
CREATE TABLE alerts (
    number   BIGINT PRIMARY KEY,
    made_at  BIGINT NOT NULL,
    actor_id TEXT NOT NULL,
    alert    BYTEA NOT NULL -- otys.lobby.v1.Alert
);
CREATE INDEX alerts_by_age ON alerts (made_at);
CREATE INDEX alerts_by_actor ON alerts (actor_id) WHERE actor_id <> '';

-- One row. Its lock makes alerts commit in the order of their numbers.
CREATE TABLE last_alert (
    number BIGINT NOT NULL
);
INSERT INTO last_alert (number) VALUES (0);
