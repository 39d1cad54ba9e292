-- Only columns and tables are added, so the release before still runs on this schema.

-- Null in a match that began before this was stored. Such a match is judged when it is counted.
alter table rooms.matches add rated boolean;

-- Details of an ending: which of the resigned seats ran out of time, and whether an abandoned match
-- was given up before every seat had moved.
alter table rooms.entries add timed_out integer[], add called_off boolean;
alter table rooms.summaries add called_off boolean not null default false;

-- Each pair of players in each of today's rated matches.
create table rooms.rated_pairs (
    day      date not null,
    low      uuid not null,
    high     uuid not null check (low < high),
    match_id uuid not null,

    primary key (day, low, high, match_id)
);

-- Each length of code has few slots, so that few rooms have a code of that length.
alter table rooms.rooms add code_slot bigint unique;

-- The names at a shared screen. The journal holds no name, since it can't forget one.
create table rooms.seat_names (
    match_id  uuid    not null,
    seat      integer not null,
    player_id uuid    not null,
    name      text    not null,

    primary key (match_id, seat)
);

create index seat_names_by_player on rooms.seat_names (player_id);

-- Guests who have logged in to an account. The journal still has the guest's id.
create table rooms.merged_guests (
    guest_id  uuid primary key,
    player_id uuid not null
);

create index merged_guests_by_player on rooms.merged_guests (player_id);

-- Suspended and bots' accounts, which stand on no leaderboard.
create table rooms.unlisted_players (player_id uuid primary key);

-- What a leaderboard is ordered by. Provisional ratings follow all others, the surest first.
create function rooms.sort_key(rating float8, deviation float8) returns float8
language sql immutable
return case when deviation <= 110 then rating else rating - 2 * deviation - 1000000 end;

create index ratings_by_place on rooms.ratings (game, rooms.sort_key(rating, deviation), player_id);
drop index rooms.ratings_by_rank;
