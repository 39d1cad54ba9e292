-- Copies the rooms that waiting.py has played, with their matches, until there are :size of them.
-- Each copy has ids, a code and players of its own, and is as playable as its original.

set statement_timeout = 0;

create temporary table copies as
select original.id as original_id, (record->>'match_id')::uuid as original_match, named as players,
       gen_random_uuid() as id, gen_random_uuid() as match_id,
       array[gen_random_uuid(), gen_random_uuid()] as new_players,
       translate(lpad(to_hex(row_number() over () + :size), 8, '0'), '0123456789', 'ghjkmnpqrs') as code
from (select * from rooms.rooms where code_slot is not null) as original,
     generate_series(1, (select (:size - count(*)) / count(code_slot) from rooms.rooms));

create function pg_temp.copied(original jsonb, copy copies) returns jsonb
language sql immutable
return replace(replace(replace(replace(original::text,
    (copy).original_id::text, (copy).id::text),
    (copy).original_match::text, (copy).match_id::text),
    (copy).players[1]::text, (copy).new_players[1]::text),
    (copy).players[2]::text, (copy).new_players[2]::text)::jsonb;

insert into rooms.matches
select copy.* from copies join rooms.matches on matches.id = original_match,
    jsonb_populate_record(null::rooms.matches, pg_temp.copied(to_jsonb(matches), copies)) as copy;

insert into rooms.entries
select copy.* from copies join rooms.entries on entries.match_id = original_match,
    jsonb_populate_record(null::rooms.entries, pg_temp.copied(to_jsonb(entries), copies)) as copy;

insert into rooms.rooms
select copy.* from copies join rooms.rooms on rooms.id = original_id,
    jsonb_populate_record(null::rooms.rooms,
        jsonb_set(pg_temp.copied(to_jsonb(rooms), copies), '{record,code}', to_jsonb(upper(copies.code)))
        || jsonb_build_object('code', upper(copies.code), 'code_slot', null)) as copy;

analyze;
checkpoint;
