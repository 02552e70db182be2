-- A tournament's match may have its board in a thread of its channel.
ALTER TABLE matches ADD COLUMN thread_id TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN thread_pending BOOLEAN NOT NULL DEFAULT FALSE;
