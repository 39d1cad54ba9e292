-- Only a column, indexes and a table are added, so the release before still runs on this schema.

-- Set while a room only waits and no process has it loaded: when something is next due in it.
alter table rooms.rooms add wake_at timestamptz;

create index rooms_waiting on rooms.rooms (wake_at) where wake_at is not null;
-- Looking for rooms to adopt must not pass over the waiting ones, which have no owner either.
create index rooms_to_run on rooms.rooms (owner) where wake_at is null;
create index rooms_owned on rooms.rooms (owner) where owner is not null;
drop index rooms.rooms_owner;

-- The outbox of mail about matches. It derives from the rooms' records, and is written with them.
-- A row lasts as long as its turn, or as long as its match is about to be closed.
create table rooms.mails (
    -- A turn's mail and its reminder have the same id, and only one of them is sent.
    id        uuid        not null,
    kind      text        not null check (kind in ('turn', 'reminder', 'closing')),
    room_id   uuid        not null references rooms.rooms on delete cascade,
    player_id uuid        not null,
    deadline  timestamptz,
    -- Null while the player is at the table.
    due_at    timestamptz,
    -- Null until it is dealt with.
    was_sent  boolean,

    primary key (id, kind)
);

create index mails_due on rooms.mails (due_at) where was_sent is null;
create index mails_by_room on rooms.mails (room_id);
