CREATE TABLE tournaments (
    id           TEXT PRIMARY KEY,
    guild_id     TEXT NOT NULL,
    channel_id   TEXT NOT NULL,
    created_at   BIGINT NOT NULL,

    -- The rules of its matches.
    kind         TEXT NOT NULL,
    revision     INTEGER NOT NULL,
    options      TEXT NOT NULL,
    best_of      INTEGER NOT NULL,
    clock_ms     BIGINT NOT NULL,
    style        TEXT NOT NULL,

    host_id      TEXT NOT NULL,
    -- The entrants, pairings and results, as JSON.
    draw         TEXT NOT NULL,
    live         BOOLEAN NOT NULL,

    message_id   TEXT NOT NULL,
    reposts      INTEGER NOT NULL,
    token        TEXT NOT NULL,
    token_expiry BIGINT NOT NULL,
    can_edit     BOOLEAN NOT NULL,
    can_attach   BOOLEAN NOT NULL,
    wanted       BIGINT NOT NULL,
    shown        BIGINT NOT NULL,
    changed_at   BIGINT NOT NULL,
    shown_at     BIGINT NOT NULL,
    repaint_at   BIGINT NOT NULL,
    failures     INTEGER NOT NULL,

    due_at       BIGINT NOT NULL
);

CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at > 0;
CREATE INDEX tournaments_channel ON tournaments (channel_id, created_at);

-- This is what gives a channel one tournament at a time.
CREATE UNIQUE INDEX tournaments_live ON tournaments (channel_id) WHERE live;

CREATE INDEX seats_channel ON seats (channel_id);
