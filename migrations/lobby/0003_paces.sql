-- A pace has the fields of the contract's `Pace` that are not 0, so '{}' is no clock.
alter table lobby.challenges add pace jsonb not null default '{}';

alter table lobby.stays
    add pace       jsonb not null default '{}',
    -- Until then it is a place, and can be matched, even while its player is away.
    add kept_until timestamptz;

-- A view keeps the columns that its table had when it was made.
create or replace view lobby.free_stays as
    select * from lobby.stays s
    where ended_at is null and not exists (
        select from lobby.parties p join lobby.challenges c on c.id = p.challenge_id
        where p.stay_id = s.id and c.state in ('agreed', 'delayed'));

alter table lobby.invitations
    add pace     jsonb    not null default '{}',
    add lifetime interval not null default '1 hour';
