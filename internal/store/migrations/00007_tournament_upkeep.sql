ALTER TABLE tournaments ADD COLUMN expires_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN podium_id TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN order_token TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN order_token_expiry BIGINT NOT NULL DEFAULT 0;

-- Lobbies and pauses had no end. Each comes due once, and is given one.
UPDATE tournaments SET due_at = 1 WHERE live AND due_at = 0;
