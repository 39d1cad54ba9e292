-- Which process runs which room. docs/cluster.md describes it.

-- A process's lease. It is good for as long as its row exists; once `lease_until` has passed, any
-- process may delete the row.
create table rooms.replicas (
    id          uuid        primary key,
    url         text        not null,
    lease_until timestamptz not null
);

alter table rooms.rooms add column owner uuid references rooms.replicas on delete set null;

create index rooms_owner on rooms.rooms (owner);
