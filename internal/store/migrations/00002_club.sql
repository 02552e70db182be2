-- Days are written 2026-03-01, in the club's time zone.

CREATE TABLE clubs (
    guild_id  TEXT PRIMARY KEY,
    -- Keys the daily seeds.
    secret    TEXT NOT NULL,
    season    INTEGER NOT NULL,
    -- Goes up whenever stored results are rewritten.
    rewrites  BIGINT NOT NULL,
    -- Lists are separated by commas.
    channels  TEXT NOT NULL,
    clock_ms  BIGINT NOT NULL,
    style     TEXT NOT NULL,
    zone      TEXT NOT NULL,
    rps_moves TEXT NOT NULL
);

-- The seasons that have been closed.
CREATE TABLE seasons (
    guild_id  TEXT NOT NULL,
    number    INTEGER NOT NULL,
    name      TEXT NOT NULL,
    closed_at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, number)
);

-- One row for each game that had a result. Standings, rivalries and high
-- scores can all be rebuilt from these.
CREATE TABLE results (
    guild_id           TEXT NOT NULL,
    -- Counts a server's results from 1, in the order in which they came.
    number             BIGINT NOT NULL,
    match_id           TEXT NOT NULL UNIQUE,
    message_id         TEXT NOT NULL,
    season             INTEGER NOT NULL,
    day                TEXT NOT NULL,
    finished_at        BIGINT NOT NULL,
    kind               TEXT NOT NULL,
    -- A run has a mode and a score. A game against the computer has a level.
    mode               TEXT NOT NULL,
    score              BIGINT NOT NULL,
    level              TEXT NOT NULL,
    ending             TEXT NOT NULL,
    -- The computer's seat, and a run's second seat, are empty.
    first_id           TEXT NOT NULL,
    second_id          TEXT NOT NULL,
    -- 'first', 'second' or 'draw', and empty for a run.
    outcome            TEXT NOT NULL,
    voided             BOOLEAN NOT NULL,

    -- The verdict, which voiding an earlier game can change.
    rated              BOOLEAN NOT NULL,
    unrated            TEXT NOT NULL,
    first_before       INTEGER NOT NULL,
    first_after        INTEGER NOT NULL,
    first_provisional  BOOLEAN NOT NULL,
    second_before      INTEGER NOT NULL,
    second_after       INTEGER NOT NULL,
    second_provisional BOOLEAN NOT NULL,
    personal_best      BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, number)
);

CREATE INDEX results_message ON results (message_id);
CREATE INDEX results_first ON results (first_id, guild_id, season, kind, rated, number, first_after);
CREATE INDEX results_second ON results (second_id, guild_id, season, kind, rated, number, second_after);

CREATE TABLE standings (
    member_id  TEXT NOT NULL,
    guild_id   TEXT NOT NULL,
    season     INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    wins       INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    draws      INTEGER NOT NULL,
    streak     INTEGER NOT NULL,
    PRIMARY KEY (member_id, guild_id, season, kind)
) WITHOUT ROWID;

CREATE INDEX standings_ranked ON standings (guild_id, season, kind, rating DESC, member_id);

-- Each pair has two rows, one from either side.
CREATE TABLE rivalries (
    member_id    TEXT NOT NULL,
    guild_id     TEXT NOT NULL,
    season       INTEGER NOT NULL,
    kind         TEXT NOT NULL,
    rival_id     TEXT NOT NULL,
    wins         INTEGER NOT NULL,
    losses       INTEGER NOT NULL,
    draws        INTEGER NOT NULL,
    -- The last day on which they met, and how many of its games were rated.
    day          TEXT NOT NULL,
    rated_on_day INTEGER NOT NULL,
    PRIMARY KEY (member_id, guild_id, season, kind, rival_id)
) WITHOUT ROWID;

CREATE INDEX rivalries_most_played ON rivalries (member_id, guild_id, season, kind, (wins + losses + draws) DESC, rival_id);

CREATE TABLE high_scores (
    member_id TEXT NOT NULL,
    guild_id  TEXT NOT NULL,
    season    INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    mode      TEXT NOT NULL,
    score     BIGINT NOT NULL,
    -- The result that set it. Of equal scores, the earlier ranks higher.
    number    BIGINT NOT NULL,
    PRIMARY KEY (member_id, guild_id, season, kind, mode)
);

CREATE INDEX high_scores_ranked ON high_scores (guild_id, season, kind, mode, score DESC, number);

-- The key is what gives a member one counted run a day.
CREATE TABLE daily_runs (
    member_id TEXT NOT NULL,
    guild_id  TEXT NOT NULL,
    kind      TEXT NOT NULL,
    day       TEXT NOT NULL,
    match_id  TEXT NOT NULL UNIQUE,
    PRIMARY KEY (member_id, guild_id, kind, day)
);

CREATE INDEX daily_runs_day ON daily_runs (guild_id, kind, day);

-- What managers have done. The text names no member.
CREATE TABLE actions (
    guild_id  TEXT NOT NULL,
    number    BIGINT NOT NULL,
    done_at   BIGINT NOT NULL,
    member_id TEXT NOT NULL,
    what      TEXT NOT NULL,
    PRIMARY KEY (guild_id, number)
);

CREATE INDEX actions_member ON actions (member_id);
