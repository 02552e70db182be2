ALTER TABLE clubs ADD COLUMN announcements_id TEXT NOT NULL DEFAULT '';
ALTER TABLE clubs ADD COLUMN champion_role_id TEXT NOT NULL DEFAULT '';

-- What is to be posted, or has been. It is worded when it is posted, and names no member.
CREATE TABLE announcements (
    id            TEXT PRIMARY KEY,
    guild_id      TEXT NOT NULL,
    kind          TEXT NOT NULL,
    -- What it is about, by its kind.
    day           TEXT NOT NULL,
    season        INTEGER NOT NULL,
    tournament_id TEXT NOT NULL,
    -- Where it was caused, and the token of the press that caused it.
    origin_id     TEXT NOT NULL,
    token         TEXT NOT NULL,
    token_expiry  BIGINT NOT NULL,
    created_at    BIGINT NOT NULL,
    -- Goes up each time that it is asked for again.
    asked         INTEGER NOT NULL,
    tried_at      BIGINT NOT NULL,
    failures      INTEGER NOT NULL,
    channel_id    TEXT NOT NULL,
    message_id    TEXT NOT NULL,
    due_at        BIGINT NOT NULL
);

CREATE INDEX announcements_due ON announcements (due_at) WHERE due_at > 0;
CREATE INDEX announcements_guild ON announcements (guild_id);

-- Whom the bot may have given a champion's role. A row comes before the role, and goes after it.
CREATE TABLE role_holders (
    guild_id  TEXT NOT NULL,
    role_id   TEXT NOT NULL,
    member_id TEXT NOT NULL,
    -- False while it is being given or taken.
    settled   BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, role_id, member_id)
);

CREATE INDEX role_holders_member ON role_holders (member_id);

CREATE TABLE club_faults (
    guild_id TEXT NOT NULL,
    -- 'channel' or 'role'.
    subject  TEXT NOT NULL,
    code     TEXT NOT NULL,
    -- The id of the channel or the role.
    of_id    TEXT NOT NULL,
    told     BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, subject)
);
