-- +goose Up
-- "KHTM" marks the file as a campaign.
PRAGMA application_id = 1263031373;

CREATE TABLE records (
    id     TEXT PRIMARY KEY,
    kind   TEXT NOT NULL,
    format INTEGER NOT NULL,
    body   TEXT NOT NULL
) STRICT;

CREATE TABLE changesets (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    label  TEXT NOT NULL,
    at     INTEGER NOT NULL,
    undone INTEGER NOT NULL
) STRICT;
CREATE INDEX changesets_by_undone ON changesets (undone, id);

CREATE TABLE changes (
    changeset_id  INTEGER NOT NULL REFERENCES changesets (id) DEFERRABLE INITIALLY DEFERRED,
    position      INTEGER NOT NULL,
    record_id     TEXT NOT NULL,
    kind          TEXT NOT NULL,
    before_format INTEGER NOT NULL,
    before_body   TEXT,
    after_format  INTEGER NOT NULL,
    after_body    TEXT,
    PRIMARY KEY (changeset_id, position)
) STRICT;
CREATE INDEX changes_by_record ON changes (record_id, changeset_id);

CREATE TABLE attachments (
    hash TEXT PRIMARY KEY,
    data BLOB NOT NULL
) STRICT;

CREATE TABLE drafts (
    id    TEXT PRIMARY KEY,
    sort  TEXT NOT NULL,
    title TEXT NOT NULL,
    body  TEXT NOT NULL
) STRICT;

-- The tables below are derived from the records' bodies.

CREATE TABLE listings (
    record_id TEXT PRIMARY KEY REFERENCES records (id) DEFERRABLE INITIALLY DEFERRED,
    kind      TEXT NOT NULL,
    name      TEXT NOT NULL,
    folded    TEXT NOT NULL,
    summary   TEXT NOT NULL,
    words     TEXT NOT NULL,
    hidden    INTEGER NOT NULL,
    wakes     INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX listings_by_kind ON listings (kind, folded, record_id, words);
CREATE INDEX listings_by_name ON listings (folded);
CREATE INDEX listings_hidden ON listings (record_id) WHERE hidden;
CREATE INDEX listings_by_waking ON listings (wakes) WHERE wakes > 0;

CREATE TABLE cells (
    record_id TEXT NOT NULL REFERENCES records (id) DEFERRABLE INITIALLY DEFERRED,
    key       TEXT NOT NULL,
    kind      TEXT NOT NULL,
    number    REAL NOT NULL,
    text      TEXT NOT NULL,
    PRIMARY KEY (record_id, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX cells_in_order ON cells (kind, key, number, text);

CREATE TABLE links (
    record_id TEXT NOT NULL REFERENCES records (id) DEFERRABLE INITIALLY DEFERRED,
    target_id TEXT NOT NULL REFERENCES records (id) DEFERRABLE INITIALLY DEFERRED,
    PRIMARY KEY (record_id, target_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX links_by_target ON links (target_id);

-- A mention may outlive its target, so that the chronicle never blocks a delete.
CREATE TABLE mentions (
    record_id TEXT NOT NULL REFERENCES records (id) DEFERRABLE INITIALLY DEFERRED,
    target_id TEXT NOT NULL,
    moment    INTEGER NOT NULL,
    PRIMARY KEY (record_id, target_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX mentions_by_target ON mentions (target_id, moment);

CREATE TABLE dues (
    record_id TEXT NOT NULL REFERENCES records (id) DEFERRABLE INITIALLY DEFERRED,
    date      INTEGER NOT NULL,
    what      TEXT NOT NULL,
    passing   INTEGER NOT NULL
) STRICT;
CREATE INDEX dues_by_record ON dues (record_id);
CREATE INDEX dues_by_date ON dues (date);

-- A record's folded words. Names have an index of their own, so that a long chronicle never slows their search.
CREATE TABLE passages (
    id        INTEGER PRIMARY KEY,
    record_id TEXT NOT NULL UNIQUE REFERENCES records (id) DEFERRABLE INITIALLY DEFERRED,
    name      TEXT NOT NULL,
    open      TEXT NOT NULL,
    secret    TEXT NOT NULL
) STRICT;
CREATE VIRTUAL TABLE names USING fts5(name, content=passages, content_rowid=id, prefix='1 2 3', detail=none, columnsize=0, tokenize="ascii tokenchars '#'");
CREATE VIRTUAL TABLE texts USING fts5(open, secret, content=passages, content_rowid=id, prefix='1 2 3', detail=column, columnsize=0, tokenize="ascii tokenchars '#'");

-- +goose StatementBegin
CREATE TRIGGER passage_added AFTER INSERT ON passages BEGIN
    INSERT INTO names (rowid, name) VALUES (new.id, new.name);
    INSERT INTO texts (rowid, open, secret) VALUES (new.id, new.open, new.secret);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER passage_dropped AFTER DELETE ON passages BEGIN
    INSERT INTO names (names, rowid, name) VALUES ('delete', old.id, old.name);
    INSERT INTO texts (texts, rowid, open, secret) VALUES ('delete', old.id, old.open, old.secret);
END;
-- +goose StatementEnd
