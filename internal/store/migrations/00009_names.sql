-- What a server last called each member who plays there.
CREATE TABLE names (
    member_id    TEXT NOT NULL,
    guild_id     TEXT NOT NULL,
    display_name TEXT NOT NULL,
    username     TEXT NOT NULL,
    PRIMARY KEY (member_id, guild_id)
) WITHOUT ROWID;
