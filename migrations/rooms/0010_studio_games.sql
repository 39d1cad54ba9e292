-- Only a table is added, so the release before still runs on this schema.

-- What the studio last said of each game that has had a table. It stands in while the studio is down.
create table rooms.studio_games (
    game         text    primary key,
    -- Null once the owner has been erased.
    owner_id     uuid,
    -- By a link, or on Home.
    is_shared    boolean not null,
    -- Taken down or deleted.
    is_withdrawn boolean not null
);
