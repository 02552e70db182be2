-- A member's final place: in the top three of a closed season's table, or anywhere in a finished tournament.
CREATE TABLE honours (
    guild_id      TEXT NOT NULL,
    season        INTEGER NOT NULL,
    kind          TEXT NOT NULL,
    -- 'rating', 'score' or 'wins' for a season's table, or else 'tournament'.
    measure       TEXT NOT NULL,
    -- Only a table of scores has a mode, and only a tournament an id and a format.
    mode          TEXT NOT NULL,
    tournament_id TEXT NOT NULL,
    format        TEXT NOT NULL,
    decided_at    BIGINT NOT NULL,
    member_id     TEXT NOT NULL,
    place         INTEGER NOT NULL,
    -- The rating, score or wins, or what the tournament adds to the season's points table.
    points        BIGINT NOT NULL,
    PRIMARY KEY (guild_id, season, kind, measure, mode, tournament_id, member_id)
) WITHOUT ROWID;

CREATE INDEX honours_member ON honours (member_id, guild_id);
CREATE INDEX honours_tournament ON honours (tournament_id);

-- Earlier games were rated with no regard to time away, and a rebuild must rate them so again.
ALTER TABLE results ADD COLUMN counts_absence BOOLEAN NOT NULL DEFAULT FALSE;

-- When the member's last rated game on the ladder ended.
ALTER TABLE standings ADD COLUMN rated_at BIGINT NOT NULL DEFAULT 0;

UPDATE standings SET rated_at = coalesce((
    SELECT finished_at FROM results WHERE guild_id = standings.guild_id AND number = (
        SELECT max(number) FROM (
            SELECT max(number) AS number FROM results WHERE first_id = standings.member_id
                AND guild_id = standings.guild_id AND season = standings.season AND kind = standings.kind AND rated = TRUE
            UNION ALL SELECT max(number) FROM results WHERE second_id = standings.member_id
                AND guild_id = standings.guild_id AND season = standings.season AND kind = standings.kind AND rated = TRUE
        ) AS by_seat
    )
), 0);
