-- Times are Unix milliseconds. "received", "written" and "at" are the wall clock's, and the others are event times.

CREATE TABLE journal (
    number INTEGER PRIMARY KEY,
    received INTEGER NOT NULL,
    watermark INTEGER NOT NULL,
    total INTEGER NOT NULL,
    earliest INTEGER NOT NULL,
    latest INTEGER NOT NULL, -- at least the watermark
    events BLOB NOT NULL
);
CREATE INDEX journal_latest ON journal (latest);

CREATE TABLE streams (number INTEGER PRIMARY KEY, node TEXT NOT NULL, measurement TEXT NOT NULL);

CREATE TABLE sources (
    connector TEXT NOT NULL,
    name TEXT NOT NULL,
    newest INTEGER NOT NULL,
    PRIMARY KEY (connector, name)
) WITHOUT ROWID;

CREATE TABLE keys (
    connector TEXT NOT NULL,
    number INTEGER NOT NULL,
    source TEXT NOT NULL,
    key TEXT NOT NULL,
    accepted INTEGER NOT NULL,
    set_aside INTEGER NOT NULL,
    PRIMARY KEY (connector, number),
    UNIQUE (connector, source, key)
) WITHOUT ROWID;

-- What optional bundles keep.
CREATE TABLE ledger (shelf TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, UNIQUE (shelf, key));

CREATE TABLE set_aside (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    received INTEGER NOT NULL,
    connector TEXT NOT NULL,
    source TEXT NOT NULL,
    origin TEXT NOT NULL,
    kind TEXT NOT NULL,
    line INTEGER NOT NULL,
    text TEXT NOT NULL,
    reason TEXT NOT NULL
);

-- The snapshot, the setup, and templates, programs and knowledge by their SHA-256.
CREATE TABLE contents (name TEXT NOT NULL, piece INTEGER NOT NULL, bytes BLOB, PRIMARY KEY (name, piece));

CREATE TABLE progress (told INTEGER NOT NULL);

-- Each change of a part of the knowledge, from the event time "since" on. No content means that it was removed.
CREATE TABLE knowledge (number INTEGER PRIMARY KEY, since INTEGER NOT NULL, name TEXT NOT NULL, content TEXT);

-- Each version of a model or table, from the event time "since" on. No content means that it was withdrawn.
CREATE TABLE models (
    number INTEGER PRIMARY KEY,
    since INTEGER NOT NULL,
    name TEXT NOT NULL,
    version INTEGER NOT NULL,
    file TEXT NOT NULL,
    content TEXT
);
-- The derived events that were written after the snapshot.
CREATE TABLE derived (number INTEGER PRIMARY KEY, writer TEXT NOT NULL, event BLOB NOT NULL);

-- The messages that programs took after the snapshot.
CREATE TABLE messages (number INTEGER PRIMARY KEY, program TEXT NOT NULL, message BLOB NOT NULL);

CREATE TABLE output (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    written INTEGER NOT NULL,
    log TEXT NOT NULL,
    id TEXT,
    template TEXT NOT NULL,
    situation INTEGER,
    type TEXT,
    time INTEGER NOT NULL,
    json TEXT NOT NULL
);
CREATE INDEX output_log ON output (log);
CREATE INDEX output_situation ON output (template, situation, log);

CREATE TABLE receivers (name TEXT PRIMARY KEY, number INTEGER NOT NULL) WITHOUT ROWID;

CREATE TABLE situations (
    template TEXT NOT NULL,
    number INTEGER NOT NULL,
    ending TEXT,
    started INTEGER NOT NULL DEFAULT 0,
    nodes TEXT NOT NULL DEFAULT '',
    iteration INTEGER NOT NULL,
    frame_start INTEGER NOT NULL,
    frame_end INTEGER NOT NULL,
    run_start INTEGER NOT NULL, -- the frame that it ran last
    run_end INTEGER NOT NULL,
    results INTEGER NOT NULL DEFAULT 0,
    acknowledged_by TEXT,
    reason TEXT, -- why it ended
    UNIQUE (template, number)
);
CREATE INDEX situations_live ON situations (template) WHERE ending IS NULL;

CREATE TABLE actions (
    number INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    event_time INTEGER,
    who TEXT NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    detail TEXT NOT NULL
);
