-- One wait in one queue. It is a place in the lobby until it ends, and then a figure for the admin.
create table lobby.stays (
    id         bigint      generated always as identity primary key,
    player_id  uuid        not null,
    game       text        not null,
    seats      integer     not null,
    variant    text        not null,
    quick      boolean     not null,
    -- Its stream has closed, and may be opened again by a page that is being refreshed.
    away       boolean     not null default false,
    entered_at timestamptz not null,
    seen_at    timestamptz not null,
    ended_at   timestamptz,
    matched    boolean     not null default false
);

create unique index stays_one_each on lobby.stays (player_id) where ended_at is null;
create index stays_player on lobby.stays (player_id);
create index stays_ended on lobby.stays (ended_at);

-- Its id becomes that of its room, which makes opening the room safe to repeat.
create table lobby.challenges (
    id            uuid        primary key,
    -- Null for a quick match.
    challenger_id uuid,
    game          text        not null,
    seats         integer     not null,
    variant       text        not null,
    state         text        not null check (state in
        ('open', 'agreed', 'delayed', 'seated', 'declined', 'cancelled', 'expired', 'failed')),
    created_at    timestamptz not null,
    expires_at    timestamptz not null,
    ended_at      timestamptz check ((ended_at is null) = (state in ('open', 'agreed', 'delayed'))),
    room_code     text
);

create index challenges_ended on lobby.challenges (ended_at);
create index challenges_sent on lobby.challenges (challenger_id, created_at);

create domain lobby.answer as text
    check (value in ('pending', 'accepted', 'declined', 'unanswered', 'withdrawn'));

create table lobby.parties (
    challenge_id uuid         not null references lobby.challenges on delete cascade,
    seat         integer      not null,
    player_id    uuid         not null,
    stay_id      bigint       not null references lobby.stays on delete cascade,
    answer       lobby.answer not null,
    primary key (challenge_id, seat),
    unique (player_id, challenge_id)
);

create index parties_stay on lobby.parties (stay_id);

-- The places whose players have not agreed to a match yet.
create view lobby.free_stays as
    select * from lobby.stays s
    where ended_at is null and not exists (
        select from lobby.parties p join lobby.challenges c on c.id = p.challenge_id
        where p.stay_id = s.id and c.state in ('agreed', 'delayed'));

create table lobby.invitations (
    id           uuid         primary key,
    sender_id    uuid         not null,
    recipient_id uuid         not null check (recipient_id <> sender_id),
    room_id      uuid         not null,
    room_code    text         not null,
    game         text         not null,
    answer       lobby.answer not null default 'pending',
    created_at   timestamptz  not null,
    ended_at     timestamptz  check ((ended_at is null) = (answer = 'pending')),
    -- When its table was last looked at, so that each gets its turn.
    checked_at   timestamptz,
    -- The outbox: when to try the recipient's inbox next. Null once it is there, and for a guest.
    deliver_at   timestamptz
);

create unique index invitations_once on lobby.invitations (room_id, sender_id, recipient_id)
    where answer in ('pending', 'declined');
create index invitations_sent on lobby.invitations (sender_id, created_at);
create index invitations_received on lobby.invitations (recipient_id);
create index invitations_ended on lobby.invitations (ended_at);
create index invitations_outbox on lobby.invitations (deliver_at) where deliver_at is not null;
