-- The operator's webhooks. Each keeps only its place in the feed of results, however far it is behind.
CREATE TABLE webhooks (
    id             TEXT PRIMARY KEY,
    name           TEXT NOT NULL,
    url            TEXT NOT NULL,
    site_url       TEXT NOT NULL,
    secret         TEXT NOT NULL,
    old_secret     TEXT NOT NULL,
    old_secret_end BIGINT NOT NULL,
    ticket         TEXT NOT NULL, -- the payload of the one delivery that may send to it
    status         BYTEA NOT NULL -- otys.lobby.v1.Webhook
);
CREATE UNIQUE INDEX webhooks_by_name ON webhooks (name);
