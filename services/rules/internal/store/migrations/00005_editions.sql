-- The editions that people make for themselves.
CREATE TABLE own_editions (
    id               TEXT PRIMARY KEY,
    owner_id         TEXT NOT NULL,
    request_id       TEXT NOT NULL,
    content          BYTEA NOT NULL, -- otys.rules.v1.OwnEdition, whose two names give way to the columns
    updated          BIGINT NOT NULL,
    play_name        TEXT NOT NULL,  -- the draft's row in edition_versions, or ''
    shared_name      TEXT NOT NULL,  -- the shared version's row, or ''
    shared_confirmed TEXT NOT NULL   -- that version's confirmed pieces, one on each line
);
CREATE INDEX own_editions_by_owner ON own_editions (owner_id, updated);

-- The versions of those editions that a table can choose. A row's content never changes.
CREATE TABLE edition_versions (
    play_name  TEXT PRIMARY KEY,
    edition_id TEXT NOT NULL,
    json       TEXT NOT NULL,
    chosen     BIGINT NOT NULL -- when it was last shared or chosen for a table, or 0
);
CREATE INDEX edition_versions_by_edition ON edition_versions (edition_id, chosen);

-- What the operator offers to all. The content is in editions.
CREATE TABLE offered_editions (
    name  TEXT PRIMARY KEY,
    hash  TEXT NOT NULL,
    rated BOOLEAN NOT NULL
);

-- One row. A name that is not offered, such as '', stands for the built-in edition.
CREATE TABLE default_edition (
    name TEXT NOT NULL
);
INSERT INTO default_edition (name) VALUES ('');
