-- Whether losing without a move is rated.
ALTER TABLE matches ADD COLUMN first_expected BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE matches ADD COLUMN second_expected BOOLEAN NOT NULL DEFAULT FALSE;

-- The message that pings the players who may not know that their clock runs.
ALTER TABLE matches ADD COLUMN first_called BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE matches ADD COLUMN second_called BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE matches ADD COLUMN ping_serial INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN ping_message_id TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN ping_token TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN ping_token_expiry BIGINT NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN ping_at BIGINT NOT NULL DEFAULT 0;

-- When a daily run's day ends, and how often a live run's player has paused it.
ALTER TABLE matches ADD COLUMN closes_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN pauses INTEGER NOT NULL DEFAULT 0;

-- The pair's rated games of that day from before one of them was erased.
ALTER TABLE results ADD COLUMN rated_before_erasure INTEGER NOT NULL DEFAULT 0;

-- What an erased member had used of a day's limits. The id is a keyed hash,
-- and the row is deleted when the day ends.
CREATE TABLE used_limits (
    id       TEXT PRIMARY KEY,
    guild_id TEXT NOT NULL,
    used     INTEGER NOT NULL,
    due_at   BIGINT NOT NULL
);

CREATE INDEX used_limits_due ON used_limits (due_at);
