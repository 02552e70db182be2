-- A message keeps the language that it began in. Empty is English.
ALTER TABLE matches ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN solo_language TEXT NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE announcements ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE announcements ADD COLUMN origin_language TEXT NOT NULL DEFAULT '';

-- Here empty is no choice, and a club that chose English has 'en'.
ALTER TABLE clubs ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE clubs ADD COLUMN announcer_language TEXT NOT NULL DEFAULT '';
