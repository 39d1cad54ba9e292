-- One check of a writer's fences for each statement. The release before still runs on this schema.

-- A writer's row exists only for as long as no fence that names it has been raised.
create table rooms.writers (id bigint generated always as identity primary key);

alter table rooms.fences add writer bigint;

-- Deleting the row waits for the writer's statement that is under way, and fails its later ones.
create function rooms.dismiss_writer() returns trigger
language plpgsql as $$
begin
    delete from rooms.writers where id = old.writer;
    return null;
end
$$;

create trigger dismiss_writer after update of epoch on rooms.fences
for each row when (old.writer is not null) execute function rooms.dismiss_writer();

-- An entry as it is sent. One array of these costs a third less than an array for each column.
-- Processes depend on its exact shape, so a further column needs a further type.
create type rooms.sent_entry as (
    match_id     uuid,
    number       bigint,
    writer       bigint,
    seat         bigint,
    hash         bigint,
    move         text,
    mover        text,
    private_move text,
    chance       text,
    bank_ms      bigint,
    back_to      bigint,
    moves_made   bigint,
    snapshot     text,
    reason       text,
    scores       float8[],
    ranks        bigint[],
    teams        bigint[],
    resigned     bigint[],
    timed_out    bigint[],
    called_off   boolean,
    failure      text
);

-- With room on its page, a record's new version needs no new entries in the indexes.
alter table rooms.rooms set (fillfactor = 40);
