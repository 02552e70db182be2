ALTER TABLE tournaments ADD COLUMN league BOOLEAN NOT NULL DEFAULT FALSE;

-- A channel has one league at a time, and beside it one tournament of another format.
DROP INDEX tournaments_live;
CREATE UNIQUE INDEX tournaments_live ON tournaments (channel_id, league) WHERE live;
