-- A match has from 1 to 100 seats. They are listed in order with commas between,
-- each as member:click:frame:round:flags.
ALTER TABLE matches ADD COLUMN players TEXT NOT NULL DEFAULT '';
-- What a group game was asked to be, as JSON.
ALTER TABLE matches ADD COLUMN setup TEXT NOT NULL DEFAULT '';

UPDATE matches SET players =
    first_id || ':' || first_click || ':' || first_frame || ':' || first_round || ':'
    || CASE WHEN phase = 'invited' AND challenger = 1 THEN 'i' ELSE '' END
    || CASE WHEN first_expected THEN 'e' ELSE '' END
    || CASE WHEN first_called THEN 'c' ELSE '' END
    || CASE WHEN second_id = '' THEN '' ELSE
        ',' || second_id || ':' || second_click || ':' || second_frame || ':' || second_round || ':'
        || CASE WHEN phase = 'invited' AND challenger = 0 THEN 'i' ELSE '' END
        || CASE WHEN second_expected THEN 'e' ELSE '' END
        || CASE WHEN second_called THEN 'c' ELSE '' END
    END;

ALTER TABLE matches DROP COLUMN first_id;
ALTER TABLE matches DROP COLUMN first_click;
ALTER TABLE matches DROP COLUMN first_frame;
ALTER TABLE matches DROP COLUMN first_round;
ALTER TABLE matches DROP COLUMN first_expected;
ALTER TABLE matches DROP COLUMN first_called;
ALTER TABLE matches DROP COLUMN second_id;
ALTER TABLE matches DROP COLUMN second_click;
ALTER TABLE matches DROP COLUMN second_frame;
ALTER TABLE matches DROP COLUMN second_round;
ALTER TABLE matches DROP COLUMN second_expected;
ALTER TABLE matches DROP COLUMN second_called;
