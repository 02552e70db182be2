-- Times are Unix milliseconds, and 0 is "never". Discord's ids are text.

CREATE TABLE matches (
    id            TEXT PRIMARY KEY,
    guild_id      TEXT NOT NULL,
    channel_id    TEXT NOT NULL,
    created_at    BIGINT NOT NULL,

    -- With turns, these are all that a replay needs.
    kind          TEXT NOT NULL,
    revision      INTEGER NOT NULL,
    options       TEXT NOT NULL,
    best_of       INTEGER NOT NULL,
    seed          BIGINT NOT NULL,

    clock_ms      BIGINT NOT NULL,
    mode          TEXT NOT NULL,
    style         TEXT NOT NULL,
    level         TEXT NOT NULL,
    daily         TEXT NOT NULL,
    tournament_id TEXT NOT NULL,
    serial        INTEGER NOT NULL,
    tie_break     BOOLEAN NOT NULL,
    caption       TEXT NOT NULL,
    challenger    INTEGER NOT NULL,

    version       BIGINT NOT NULL,
    phase         TEXT NOT NULL,
    ending        TEXT NOT NULL,
    winner_id     TEXT NOT NULL,
    verdict       TEXT NOT NULL,
    turns         TEXT NOT NULL,
    draft         TEXT NOT NULL,
    pressed_at    BIGINT NOT NULL,
    checked       BOOLEAN NOT NULL,
    deadline      BIGINT NOT NULL,

    first_id      TEXT NOT NULL,
    first_click   TEXT NOT NULL,
    first_frame   BIGINT NOT NULL,
    first_round   INTEGER NOT NULL,
    second_id     TEXT NOT NULL,
    second_click  TEXT NOT NULL,
    second_frame  BIGINT NOT NULL,
    second_round  INTEGER NOT NULL,

    message_id    TEXT NOT NULL,
    reposts       INTEGER NOT NULL,
    token         TEXT NOT NULL,
    token_expiry  BIGINT NOT NULL,
    can_edit      BOOLEAN NOT NULL,
    can_attach    BOOLEAN NOT NULL,
    wanted        BIGINT NOT NULL,
    shown         BIGINT NOT NULL,
    changed_at    BIGINT NOT NULL,
    shown_at      BIGINT NOT NULL,
    repaint_at    BIGINT NOT NULL,
    failures      INTEGER NOT NULL,

    due_at        BIGINT NOT NULL
);

CREATE INDEX matches_due ON matches (due_at) WHERE due_at > 0;

-- The key is what gives a member one live game per channel.
CREATE TABLE seats (
    member_id  TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    match_id   TEXT NOT NULL,
    PRIMARY KEY (member_id, channel_id)
) WITHOUT ROWID;

-- Each member's last finished match of each kind.
CREATE TABLE last_games (
    member_id   TEXT NOT NULL,
    guild_id    TEXT NOT NULL,
    kind        TEXT NOT NULL,
    match_id    TEXT NOT NULL,
    finished_at BIGINT NOT NULL,
    PRIMARY KEY (member_id, guild_id, kind)
) WITHOUT ROWID;

-- The servers in which commands were registered, so that they can be removed.
CREATE TABLE command_guilds (
    guild_id TEXT PRIMARY KEY
);
