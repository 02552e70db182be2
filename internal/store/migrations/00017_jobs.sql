-- Work that is too long for one transaction, and how far it has come. The row goes when it is done.
CREATE TABLE jobs (
    id        TEXT PRIMARY KEY,
    -- The order in which the unfinished jobs were asked for.
    number    BIGINT NOT NULL,
    -- 'season', 'forget', 'erase' or 'scrub'.
    kind      TEXT NOT NULL,
    -- The server that it is working on.
    guild_id  TEXT NOT NULL,

    -- A season to settle, and its void matches that ratings or scores still rest on.
    season    INTEGER NOT NULL,
    voids     TEXT NOT NULL,

    -- A member to forget, their alias, and whether the tables need another pass.
    member_id TEXT NOT NULL,
    alias_id  TEXT NOT NULL,
    again     BOOLEAN NOT NULL,

    -- The table that it is going through, and the last key that it has seen there.
    at_table  TEXT NOT NULL,
    at_key    TEXT NOT NULL,

    -- A random name for whoever has it in hand.
    worker    TEXT NOT NULL,
    due_at    BIGINT NOT NULL
);

CREATE INDEX jobs_due ON jobs (due_at);
