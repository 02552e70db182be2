-- False for what a tournament's host did without being a manager.
ALTER TABLE actions ADD COLUMN by_manager BOOLEAN NOT NULL DEFAULT TRUE;

-- Earlier rows do not say, so whoever has hosted is taken to have acted as a host.
UPDATE actions SET by_manager = FALSE
WHERE (what LIKE '% a tournament' AND what NOT LIKE 'set %' OR what LIKE 'set the result of round %')
    AND (guild_id, member_id) IN (SELECT guild_id, host_id FROM tournaments);
