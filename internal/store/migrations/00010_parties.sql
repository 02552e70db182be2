-- A party's row in results has the outcome 'party', and names no one.
-- Its members are here. The computer's seats have no row.
CREATE TABLE party_players (
    guild_id   TEXT NOT NULL,
    -- The number of the result.
    number     BIGINT NOT NULL,
    seat       INTEGER NOT NULL,
    member_id  TEXT NOT NULL,
    points     BIGINT NOT NULL,
    won        BOOLEAN NOT NULL,
    left_early BOOLEAN NOT NULL,
    PRIMARY KEY (guild_id, number, seat)
) WITHOUT ROWID;

CREATE INDEX party_players_member ON party_players (member_id, guild_id);
CREATE INDEX results_parties ON results (guild_id, season, kind) WHERE outcome = 'party';
