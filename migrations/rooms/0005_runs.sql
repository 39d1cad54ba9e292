-- Runs of games for one. docs/runs.md describes them.

-- The row outlives its player, since it seals the match and keeps it out of the statistics.
create table rooms.runs (
    -- Also the id of its match, and of its room while it runs.
    id         uuid        primary key,
    player_id  uuid,
    game       text        not null,
    variant    text        not null,
    kind       text        not null check (kind in ('casual', 'ranked', 'daily')),
    day        date        check ((day is not null) = (kind = 'daily')),
    opening    text        not null,
    started_at timestamptz not null default now(),
    -- Derived from the journal when the run's room closes.
    ended_at   timestamptz,
    won        boolean,
    elapsed_ms bigint,
    difficulty integer,
    -- Whether it is a win that competes for a place.
    competes   boolean     not null default false
);

create unique index runs_first_attempt on rooms.runs (player_id, game, day) where day is not null;
create index runs_by_player on rooms.runs (player_id, started_at);
create index runs_unfinished on rooms.runs (player_id, started_at) where ended_at is null;
create index runs_competing on rooms.runs (game, variant, day, player_id, elapsed_ms) where competes;

-- The first attempt of a day draws the seed, which has the same bits as an unsigned number.
create table rooms.daily_seeds (
    game text   not null,
    day  date   not null,
    seed bigint not null,

    primary key (game, day)
);

-- A run's time, on Postgres's clock: from its first move to its ending, or to now.
create function rooms.run_elapsed_ms(run uuid) returns bigint
language sql stable as $$
    select greatest(0, 1000 * extract(epoch from
        (select case when reason is null then now() else stored_at end from rooms.entries
         where match_id = run order by number desc limit 1) - stored_at))::bigint
    from rooms.entries where match_id = run and number = 1
$$;
