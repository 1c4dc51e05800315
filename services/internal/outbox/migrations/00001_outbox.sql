-- A parcel holds the events of one transaction until the stream has them.
CREATE TABLE outbox (
    id     TEXT PRIMARY KEY, -- starts with the time, so that parcels sort by age
    events BYTEA NOT NULL
) /* WITHOUT ROWID */;
