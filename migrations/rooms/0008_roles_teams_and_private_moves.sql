-- Only columns are added, so the release before still runs on this schema. Each is null where there
-- is nothing to say, as in every match so far.

-- The role that each seat chose, or empty text. The others are dealt from the seed.
alter table rooms.matches add roles jsonb;

alter table rooms.entries
    -- The text of a private move. `move` then holds what spectators are told until the match ends,
    -- since the release before shows that column to anyone.
    add private_move text,
    -- Details of an ending: each seat's place if the scores don't tell it, each seat's team, and the
    -- words with which the game failed.
    add ranks integer[],
    add teams integer[],
    add failure text;
