-- Whether losing without a move is rated.
ALTER TABLE matches ADD COLUMN first_expected BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE matches ADD COLUMN second_expected BOOLEAN NOT NULL DEFAULT FALSE;
