-- What keeps statistics, histories and leaderboards quick however many matches there are.

-- A player's history in one game, and their tallies from the index alone.
create index results_by_game on rooms.results (player_id, game, ended_at, match_id)
    include (against_people, verdict);

drop index rooms.ratings_by_rank;
create index ratings_by_rank on rooms.ratings (game, rating, player_id);

-- Each player's fastest run among those that compete.
create table rooms.best_runs (
    player_id  uuid        not null,
    game       text        not null,
    -- A ranked variant, or the day of a daily run.
    contest    text        not null,
    elapsed_ms bigint      not null,
    ended_at   timestamptz not null,
    id         uuid        not null,

    primary key (player_id, game, contest)
);

insert into rooms.best_runs
select distinct on (1, 2, 3)
       player_id, game, coalesce(to_char(day, 'YYYY-MM-DD'), variant), elapsed_ms, ended_at, id
from rooms.runs where competes order by 1, 2, 3, 4, 5;

create index best_runs_by_place on rooms.best_runs (game, contest, elapsed_ms, ended_at, id);
drop index rooms.runs_competing;

-- When the player's last other match ended before a moment. The id settles a tie.
create function rooms.last_end(player uuid, moment timestamptz, own_match uuid) returns timestamptz
language plpgsql stable as $$
begin
    return (select ended_at from rooms.results
            where player_id = player and (ended_at, match_id) < (moment, own_match)
            order by ended_at desc limit 1);
end
$$;

-- The last end before this match's end, and before its start.
alter table rooms.results add previous_end timestamptz, add idle_since timestamptz;

update rooms.results set previous_end = rooms.last_end(player_id, ended_at, match_id),
                         idle_since = rooms.last_end(player_id, started_at, match_id);

-- The admin's figures for each day that has ended, with no gaps. They name nobody.
create table rooms.daily_play (
    day           date          primary key,
    -- For each game, its finished and its abandoned matches.
    games         jsonb         not null,
    -- For each of the day's players, the end of their last match before it, in order. Those before
    -- a period's start are the players whom the period has not yet counted.
    previous_ends timestamptz[] not null
);

-- Unpacking would take longer than reading.
alter table rooms.daily_play alter previous_ends set storage external;

create table rooms.daily_durations (
    day    date     not null,
    series text     not null,
    count  bigint   not null,
    median float8   not null,
    p90    float8   not null,
    points float8[] not null,

    primary key (day, series)
);
