-- A room's record, without its match, which is in the journal. The row goes when the room closes.
create table rooms.rooms (
    id         uuid        primary key,
    code       text        not null unique,
    created_at timestamptz not null default now(),
    -- How often the room has been loaded. Its views' versions start from this, so they never fall.
    loads      integer     not null default 0,
    record     jsonb       not null,
    -- Derived from the record, for the lists: everyone who is named at a seat, and those of them
    -- whose match is running or yet to start.
    listed     boolean     not null,
    named      uuid[]      not null,
    awaited    uuid[]      not null
);

create index rooms_listed on rooms.rooms (created_at desc) where listed;
create index rooms_named on rooms.rooms using gin (named);
