-- Takebacks, time banks, and matches that begin from a position of another.

alter table rooms.matches
    -- The other match, the position in it, and the state with what was hidden dealt afresh.
    add origin jsonb,
    -- Whether its players have days for each move.
    add over_days boolean not null default false;

alter table rooms.entries
    -- In a takeback, the position whose state comes back. It has a seat, a hash and a snapshot too.
    add back_to integer,
    -- Beside a takeback's or a move's snapshot, the number of moves that stand. It is null where
    -- that is the entry's own number.
    add moves_made integer,
    -- In a move, what its seat has left in its time bank.
    add bank_ms integer;

alter table rooms.summaries add from_position boolean not null default false;

-- As before, with the shape of a takeback.
create or replace function rooms.check_entries() returns trigger
language plpgsql set enable_seqscan = off as $$
declare
    stray record;
begin
    select * into stray from (
        select match_id, number,
            number >= 1 and case when back_to is not null
                then num_nulls(seat, hash, moves_made, snapshot) = 0
                    and num_nonnulls(move, mover, chance, reason, scores, resigned) = 0
                    and least(seat, back_to, moves_made) >= 0
                    and back_to < number - 1
                when reason is null
                then num_nulls(seat, hash, move, mover) = 0
                    and num_nonnulls(scores, resigned) = 0
                    and seat >= 0
                    and mover in ('player', 'bot', 'stand_in')
                    and (snapshot is not null) = (number % 20 = 0)
                else num_nulls(scores, resigned, snapshot) = 0
                    and num_nonnulls(seat, hash, move, mover, chance) = 0
                    and reason in ('played_out', 'resigned', 'move_limit', 'abandoned')
            end as is_whole
        from added
    ) as entry
    where case when is_whole is not true then false
        when number = 1 then (select true from rooms.matches where id = entry.match_id)
        else (select earlier.reason is null from rooms.entries as earlier
              where earlier.match_id = entry.match_id and earlier.number = entry.number - 1)
    end is not true
    limit 1;

    if not found then
        return null;
    elsif stray.is_whole then
        raise integrity_constraint_violation using
            constraint = 'entries_order',
            message = format('entry %s of match %s follows a gap, an ending or no header',
                             stray.number, stray.match_id);
    else
        raise check_violation using
            constraint = 'entries_shape',
            message = format('entry %s of match %s is no whole move, takeback or ending',
                             stray.number, stray.match_id);
    end if;
end
$$;
