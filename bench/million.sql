-- Fills a migrated, throwaway database with a year of play: a million matches at tables, 200,000
-- runs and 100,000 players. bench/pages.py runs it. By hand, with one admin's account in place:
--
--   PARLOUR=target/release/parlour PARLOUR_DATABASE_URL=… psql "$PARLOUR_DATABASE_URL" -f bench/million.sql
--
-- Each match is a copy of a sample that bots really played, so it replays and verifies. Times,
-- ratings and the results of runs are made up. A room's row goes when it closes, so there are none.

\set ON_ERROR_STOP on
\set matches 1000000
\set runs 200000
\set players 100000

do $$ begin
    if exists (select from rooms.matches) then
        raise 'this database holds matches, and only a throwaway one may be seeded';
    elsif (select count(*) <> 1 or not bool_and(is_admin) from accounts.players) then
        raise 'the only player must be an admin, whose password the others get';
    end if;
end $$;

\! for seed in 1 2 3 4; do for table in "connectfour mcts:300 random" "connectfour random mcts:300" "lawine greedy random" "klejnoty greedy greedy" "mozaika greedy greedy" "schikane greedy greedy" "mines random"; do set -- $table; game=$1; shift; "$PARLOUR" play --game $game --seed $seed --bots "$@" >/dev/null; done; done

do $$ begin
    if (select count(*) from rooms.entries where reason is not null) <> 28 then
        raise 'the samples were not played: set PARLOUR and PARLOUR_DATABASE_URL';
    end if;
end $$;

begin;
-- These end with the transaction. The first turns triggers off.
set local session_replication_role = replica;
set local timezone = 'UTC';
set local work_mem = '256MB';
set local maintenance_work_mem = '1GB';
set local temp_buffers = '512MB';
set local jit = off;
select setseed(0) \gset

-- Indexes are quicker to build than to keep up.
create temp table indexes as
select coalesce('alter table ' || indrelid::regclass || ' drop constraint ' || conname,
                'drop index ' || indexrelid::regclass) as remove,
       coalesce('alter table ' || indrelid::regclass || ' add constraint ' || conname || ' '
                    || pg_get_constraintdef(pg_constraint.oid),
                pg_get_indexdef(indexrelid)) as restore
from pg_index left join pg_constraint on conindid = indexrelid
where indrelid = any ('{rooms.matches, rooms.entries, rooms.summaries, rooms.results, rooms.runs,
                        rooms.best_runs, rooms.ratings}'::regclass[]);
select remove from indexes \gexec

create function pg_temp.player(number integer) returns uuid
language sql immutable as $$ select md5(number::text)::uuid $$;

-- Player 1 sits in about 2% of all seats, and half of the players in fewer than ten matches.
create function pg_temp.someone(players integer) returns integer
language sql as $$ select 1 + floor(players * random() ^ 3)::integer $$;

-- A moment of the last 365 days, from 0 to 1. Today is as full as any day, however early it is.
create function pg_temp.moment(share float8) returns timestamptz
language sql stable as $$
    select case when 365 * share < 364
        then date_trunc('day', now()) - (364 - 365 * share) * interval '1 day'
        else date_trunc('day', now()) + (365 * share - 364) * (now() - date_trunc('day', now()))
    end
$$;

insert into accounts.players (id, name, folded_name, folded_skeleton, written_skeleton,
    password_hash, email, language, is_admin, generation, stamp, created_at, registered_at,
    suspension_reason)
select pg_temp.player(number), seeded.name, seeded.name, seeded.name, seeded.name, password_hash,
       seeded.name || '@example.org', language, false, generation, stamp, at, at, ''
from accounts.players, generate_series(1, :players) as number,
     lateral (select 'player' || number as name,
                     pg_temp.moment(number::float8 / :players) as at) as seeded;

insert into accounts.sign_ups (step, at)
select step, created_at from accounts.players, unnest('{guest, registration, verification}'::text[]) as step;

create temp table samples as
select row_number() over (partition by game order by id) - 1 as number, id, game, rules_version,
       variant, seed, entries.number - 1 as moves, reason, scores
from rooms.matches join rooms.entries on match_id = id and reason is not null;

create temp table sample_entries as select * from rooms.entries;

-- Nearly all are short, to come to about ten moves a match. A quarter are against a bot.
create temp table tables as
with drawn as materialized (
    select number, pg_temp.moment(number::float8 / :matches) as ended_at,
           pg_temp.someone(:players) as host, pg_temp.someone(:players) as guest,
           random() < 0.25 as with_bot, 1 + 30 * random() ^ 2 as pace,
           case when number % 499 < 4
               then ('{lawine, klejnoty, mozaika, schikane}'::text[])[number % 499 + 1]
               else 'connectfour'
           end as game
    from generate_series(1, :matches) as number
)
select gen_random_uuid() as id, drawn.number, samples.id as sample, pace, ended_at,
       ended_at - moves * pace * interval '1 second' as started_at, pg_temp.player(host) as host,
       case when not with_bot and guest <> host then pg_temp.player(guest) end as guest
from drawn join samples on samples.game = drawn.game
    and samples.number = drawn.number % case drawn.game when 'connectfour' then 8 else 4 end
order by drawn.number;

-- Half are ranked in one size, so that one leaderboard holds a third of all players.
create temp table runs as
with drawn as materialized (
    select number, pg_temp.moment(number::float8 / :runs) as ended_at,
           pg_temp.player(pg_temp.someone(:players)) as player_id, random() < 0.7 as won,
           (5000 + 200000 * random())::bigint as elapsed_ms,
           ('{ranked, ranked, daily, casual}'::text[])[number % 4 + 1] as kind
    from generate_series(1, :runs) as number
)
select distinct on (ended_at::date, player_id, case when kind <> 'daily' then drawn.number end)
       gen_random_uuid() as id, samples.id as sample, player_id, kind, won, elapsed_ms, ended_at,
       ended_at - elapsed_ms * interval '1 millisecond' as started_at,
       elapsed_ms / 1000.0::float8 / moves as pace
from drawn join samples on game = 'mines' and samples.number = drawn.number / 4 % 4;

create temp view played as
select id, sample, started_at, pace, guest is null as with_bot,
       jsonb_build_array(jsonb_build_object('player', host), case when guest is null
           then '{"bot": "medium"}' else jsonb_build_object('player', guest) end) as seats
from tables
union all
select id, sample, started_at, pace, false, jsonb_build_array(jsonb_build_object('player', player_id))
from runs;

analyze samples, sample_entries, tables, runs;

insert into rooms.matches (id, game, rules_version, variant, seed, seats, started_at)
select played.id, game, rules_version, variant, seed, seats, started_at
from played join samples on samples.id = sample;

insert into rooms.entries (match_id, stored_at, writer, number, seat, hash, move, mover, chance,
                           reason, scores, resigned, snapshot)
select id, started_at + (number - (reason is not null)::integer) * pace * interval '1 second',
       writer, number, seat, hash, move,
       case when with_bot and seat = 1 then 'bot' when reason is null then 'player' end,
       chance, reason, scores, resigned, snapshot
from played join sample_entries on match_id = sample;

insert into rooms.summaries
select tables.id, ended_at, game, rules_version, variant,
       jsonb_build_array(jsonb_build_object('player', host), case when guest is null
           then '{"bot": "medium"}' else jsonb_build_object('player', guest) end),
       reason, true, guest is null,
       array_fill(pace::real, array[case when guest is null then (moves + 1) / 2 else moves end])
from tables join samples on samples.id = sample;

insert into rooms.results
select *, case when previous_end <= started_at then previous_end end from (
    select player_id, ended_at, tables.id, started_at, game,
           case scores[seat] when 1 then 'win' when 0 then 'loss' else 'draw' end,
           guest is not null, case when guest is not null then 20 * scores[seat] - 10 end,
           lag(ended_at) over (partition by player_id order by ended_at) as previous_end
    from tables join samples on samples.id = sample,
         lateral (values (1, host), (2, guest)) as seats (seat, player_id)
    where player_id is not null
) as linked order by ended_at;

insert into rooms.ratings
select player_id, game, 1500 + 16 * sum(rating_change) / sqrt(count(*)),
       greatest(60, 290 / sqrt(count(*))), 0.06, count(*)
from rooms.results where against_people group by player_id, game;

insert into rooms.runs
select id, player_id, 'mines', '', kind, case kind when 'daily' then ended_at::date end, 'o4,4',
       started_at, ended_at, won, elapsed_ms, 15, won and kind <> 'casual'
from runs;

insert into rooms.daily_seeds select distinct game, day, 1 from rooms.runs where day is not null;

insert into rooms.best_runs
select distinct on (1, 2, 3)
       player_id, game, coalesce(to_char(day, 'YYYY-MM-DD'), variant), elapsed_ms, ended_at, id
from rooms.runs where competes order by 1, 2, 3, 4, 5;

-- An eighth of the pairs met in the lobby, where one challenge in six came to nothing. As many
-- came by invitation, with the same luck.
create temp view offers as
select *, case number / 8 % 12 when 0 then 'declined' when 1 then 'unanswered' else 'accepted' end as answer
from tables where guest is not null;

insert into lobby.stays (id, player_id, game, seats, variant, quick, entered_at, seen_at, ended_at, matched)
overriding system value
select 2 * number + seat, player_id, 'connectfour', 2, '', false,
       started_at - 300 * random() ^ 2 * interval '1 second', started_at, started_at, answer = 'accepted'
from offers, lateral (values (0, host), (1, guest)) as seats (seat, player_id) where number % 8 = 0;
select setval(pg_get_serial_sequence('lobby.stays', 'id'), 2 * :matches + 1) \gset

insert into lobby.challenges (id, challenger_id, game, seats, variant, state, created_at, expires_at, ended_at)
select id, host, 'connectfour', 2, '',
       case answer when 'accepted' then 'seated' when 'declined' then 'declined' else 'expired' end,
       started_at, started_at, started_at
from offers where number % 8 = 0;

insert into lobby.parties
select id, seat, player_id, 2 * number + seat, case seat when 0 then 'accepted' else answer end
from offers, lateral (values (0, host), (1, guest)) as seats (seat, player_id) where number % 8 = 0;

insert into lobby.invitations (id, sender_id, recipient_id, room_id, room_code, game, answer, created_at, ended_at)
select id, host, guest, id, 'ABCD', 'connectfour', answer, started_at, started_at
from offers where number % 8 = 1;

insert into friends.blocks
select host, guest, ended_at from offers where number % 200 = 0 on conflict do nothing;

select restore from indexes \gexec
commit;

vacuum analyze;
checkpoint;
