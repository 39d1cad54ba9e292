-- Only tables are added, so the release before still runs on this schema.

-- The files of each version of a script game by which a match has been played. A version has a
-- further row when its rules page or its pictures have changed, since those don't decide play.
create table rooms.game_versions (
    game          text        not null,
    rules_version integer     not null,
    -- Of `paths` and `contents`.
    digest        bigint      not null,
    name          text        not null,
    paths         text[]      not null,
    contents      bytea[]     not null,
    -- Names in `game_pictures`.
    pictures      text[]      not null,
    stored_at     timestamptz not null default clock_timestamp(),

    primary key (game, rules_version, digest)
);

-- A picture is named after its content, so all versions share one row.
create table rooms.game_pictures (
    name    text  primary key,
    content bytea not null
);

create trigger append_only before update or delete or truncate on rooms.game_versions
for each statement execute function rooms.refuse_change();

create trigger append_only before update or delete or truncate on rooms.game_pictures
for each statement execute function rooms.refuse_change();
