create table studio.games (
    id              text        primary key,
    -- The order of lists.
    serial          bigint      not null generated always as identity unique,
    owner_id        uuid        not null,
    title           text        not null,
    visibility      text        not null default 'private'
                                check (visibility in ('private', 'link', 'listed')),
    open_source     boolean     not null default false,
    link_key        text        unique check ((link_key is null) = (visibility = 'private')),
    takedown_reason text,
    revision        bigint      not null default 0,
    -- Names the change that made this revision, so that its repeat is not taken for a stale one.
    last_change     text        not null default '',
    latest_version  integer     not null default 0,
    created_at      timestamptz not null,
    updated_at      timestamptz not null
);

create index on studio.games (owner_id, serial);

-- A game's draft and versions share the files that they have in common.
create table studio.contents (
    game    text  not null references studio.games on delete cascade,
    hash    text  not null,
    content bytea not null,

    primary key (game, hash)
);

create table studio.files (
    game    text    not null references studio.games on delete cascade,
    -- 0 is the draft.
    version integer not null,
    -- A version has the designer's files, and those that matches and experiments store.
    form    text    not null check (form in ('folder', 'stored')),
    path    text    not null,
    hash    text    not null,

    primary key (game, version, form, path),
    foreign key (game, hash) references studio.contents deferrable initially deferred
);

create index on studio.files (game, hash);

create table studio.versions (
    game          text        not null references studio.games on delete cascade,
    number        integer     not null,
    note          text        not null,
    -- Of its folder's paths and hashes.
    digest        text        not null,
    rules_version integer     not null,
    name          text        not null,
    min_seats     integer     not null,
    max_seats     integer     not null,
    created_at    timestamptz not null,

    primary key (game, number)
);

-- Those who have opened a game's current link.
create table studio.testers (
    game      text not null references studio.games on delete cascade,
    player_id uuid not null,

    primary key (game, player_id)
);

create index on studio.testers (player_id);

create table studio.answers (
    match_id   uuid        not null,
    player_id  uuid        not null,
    serial     bigint      not null generated always as identity,
    game       text        not null,
    version    integer     not null,
    seat       integer     not null,
    -- 0 is no answer.
    fun        integer     not null check (fun between 0 and 5),
    clarity    integer     not null check (clarity between 0 and 5),
    change     text        not null,
    written_at timestamptz not null,

    primary key (player_id, match_id),
    foreign key (game, version) references studio.versions on delete cascade
);

create index on studio.answers (game, version);

create table studio.remarks (
    match_id   uuid        not null,
    player_id  uuid        not null,
    position   integer     not null,
    serial     bigint      not null generated always as identity,
    game       text        not null,
    version    integer     not null,
    seat       integer     not null,
    move       text        not null,
    text       text        not null,
    written_at timestamptz not null,

    primary key (player_id, match_id, position),
    foreign key (game, version) references studio.versions on delete cascade
);

create index on studio.remarks (game, version);

-- Only the open ones.
create table studio.reports (
    game        text        not null references studio.games on delete cascade,
    reporter_id uuid        not null,
    comment     text        not null,
    sent_at     timestamptz not null,

    primary key (game, reporter_id)
);

create index on studio.reports (reporter_id);
