-- The members who chose to be left unnamed in what a server publishes.
CREATE TABLE unnamed (
    guild_id  TEXT NOT NULL,
    member_id TEXT NOT NULL,
    PRIMARY KEY (guild_id, member_id)
) WITHOUT ROWID;
