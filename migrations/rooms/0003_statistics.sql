-- All of this derives from the journal, and can be rebuilt from it.

-- Ended matches that have yet to be counted.
create table rooms.uncounted (
    match_id      uuid        primary key,
    ended_at      timestamptz not null,
    -- Known only in a rebuild, which keeps what was true when the match was first counted.
    among_members boolean
);

create index uncounted_order on rooms.uncounted (ended_at);

-- One row for each counted match.
create table rooms.summaries (
    match_id      uuid        primary key,
    ended_at      timestamptz not null,
    game          text        not null,
    rules_version integer     not null,
    variant       text        not null,
    seats         jsonb       not null,
    reason        text        not null,
    -- Whether every seat held a registered person.
    among_members boolean     not null,
    with_bots     boolean     not null,
    turn_seconds  real[]      not null
);

create index summaries_by_time on rooms.summaries (ended_at);
create index summaries_by_rules on rooms.summaries (game, md5(variant), ended_at, match_id);

-- One row for each player of a counted match.
create table rooms.results (
    player_id      uuid        not null,
    ended_at       timestamptz not null,
    match_id       uuid        not null,
    started_at     timestamptz not null,
    game           text        not null,
    verdict        text        not null
        check (verdict in ('win', 'loss', 'draw', 'abandoned', 'uncounted')),
    against_people boolean     not null,
    rating_change  float8,

    primary key (player_id, ended_at, match_id)
);

create index results_by_time on rooms.results (ended_at);

create table rooms.ratings (
    player_id  uuid    not null,
    game       text    not null,
    rating     float8  not null,
    deviation  float8  not null,
    volatility float8  not null,
    matches    integer not null,

    primary key (player_id, game)
);

create index ratings_by_rank on rooms.ratings (game, rating desc);
