-- The release before still runs on this schema.

-- Set while a room only waits and no process has it loaded: when something is next due in it.
alter table rooms.rooms add wake_at timestamptz;

create index rooms_waiting on rooms.rooms (wake_at) where wake_at is not null;
-- Looking for rooms to adopt must not pass over the waiting ones, which have no owner either.
create index rooms_to_run on rooms.rooms (owner) where wake_at is null;
create index rooms_owned on rooms.rooms (owner) where owner is not null;
drop index rooms.rooms_owner;

-- 0.1.0 loads a room without knowing that this ends its wait.
create function rooms.end_wait() returns trigger
language plpgsql as $$
begin
    new.wake_at = null;
    return new;
end
$$;

create trigger end_wait before update of loads on rooms.rooms
for each row when (new.wake_at is not null) execute function rooms.end_wait();

-- 0.1.0 does not start unless it can read every `listed` room. One with days, a time bank or an
-- origin is marked here instead, and the list of open rooms holds both kinds.
alter table rooms.rooms add listed_for_newer boolean not null default false;

create function rooms.list_for_newer() returns trigger
language plpgsql as $$
begin
    new.listed_for_newer = new.listed
        and (jsonb_typeof(new.record #> '{settings,move_seconds}') = 'object'
             or new.record ? 'origin') is true;
    new.listed = new.listed and not new.listed_for_newer;
    return new;
end
$$;

create trigger list_for_newer before insert or update of listed on rooms.rooms
for each row when (new.listed or new.listed_for_newer) execute function rooms.list_for_newer();

create index rooms_open on rooms.rooms (created_at desc) where listed or listed_for_newer;
drop index rooms.rooms_listed;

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
