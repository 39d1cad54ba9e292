-- A request, which is a friendship once it is accepted. Two players share at most one row.
create table friends.links (
    asker_id    uuid        not null,
    asked_id    uuid        not null check (asked_id <> asker_id),
    asked_at    timestamptz not null,
    accepted_at timestamptz,
    primary key (asker_id, asked_id)
);

create unique index links_pair
    on friends.links (least(asker_id, asked_id), greatest(asker_id, asked_id));
create index links_asked on friends.links (asked_id);

-- Each link as each of its two players sees it.
create view friends.ties as
    select asker_id as player_id, asked_id as other_id, coalesce(accepted_at, asked_at) as since,
           case when accepted_at is null then 'outgoing' else 'friend' end as kind
    from friends.links
    union all
    select asked_id, asker_id, coalesce(accepted_at, asked_at),
           case when accepted_at is null then 'incoming' else 'friend' end
    from friends.links;

-- A lifted block stays for the admin's figures.
create table friends.blocks (
    blocker_id uuid        not null,
    blocked_id uuid        not null check (blocked_id <> blocker_id),
    blocked_at timestamptz not null,
    lifted_at  timestamptz
);

create unique index blocks_in_force on friends.blocks (blocker_id, blocked_id) where lifted_at is null;
create index blocks_made on friends.blocks (blocker_id);
create index blocks_received on friends.blocks (blocked_id);
create index blocks_lifted on friends.blocks (lifted_at) where lifted_at is not null;

-- Who may have no contact with whom, in both directions.
create view friends.barred as
    select blocker_id as player_id, blocked_id as other_id from friends.blocks where lifted_at is null
    union all
    select blocked_id, blocker_id from friends.blocks where lifted_at is null;

-- Who is online. It is unlogged, since the next heartbeat writes it all again.
create unlogged table friends.presence (
    player_id  uuid        primary key,
    arrived_at timestamptz not null,
    seen_at    timestamptz not null
) with (fillfactor = 50);
