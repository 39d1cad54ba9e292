-- Guests and accounts. An account is a player with a password.
CREATE TABLE accounts.players (
    id                uuid PRIMARY KEY,
    name              text NOT NULL CHECK (name <> ''),
    -- The name without case or compatibility forms, for logging in and searching.
    folded_name       text NOT NULL,
    -- What an account's name looks like without its case, and as it is written.
    folded_skeleton   text CONSTRAINT username_folded_skeleton UNIQUE,
    written_skeleton  text CONSTRAINT username_written_skeleton UNIQUE,
    password_hash     text,
    -- Only a verified address is unique. Any number of accounts may have the same one pending,
    -- so a claim neither keeps the owner out nor shows whether there is one.
    email             text CONSTRAINT verified_email UNIQUE,
    pending_email     text,
    language          text NOT NULL,
    is_admin          boolean NOT NULL CHECK (NOT is_admin OR email IS NOT NULL),
    -- Access tokens carry the generation, and mailed links the stamp. Raising one ends them.
    generation        integer NOT NULL,
    stamp             integer NOT NULL,
    created_at        timestamptz NOT NULL,
    registered_at     timestamptz,
    suspended_at      timestamptz,
    suspension_reason text NOT NULL,
    CHECK (num_nulls(password_hash, folded_skeleton, written_skeleton, registered_at,
                     coalesce(email, pending_email)) IN (0, 5))
);

CREATE INDEX players_by_username ON accounts.players (folded_name) WHERE password_hash IS NOT NULL;
CREATE INDEX players_by_claim ON accounts.players (pending_email) WHERE pending_email IS NOT NULL;
CREATE INDEX players_by_arrival ON accounts.players (created_at, id);

-- One signed-in browser or client. Only SHA-256 digests of its refresh tokens are kept.
CREATE TABLE accounts.sessions (
    id              uuid PRIMARY KEY,
    player_id       uuid NOT NULL REFERENCES accounts.players ON DELETE CASCADE,
    -- Of the part that all of the session's refresh tokens share.
    family_digest   bytea NOT NULL UNIQUE,
    token_digest    bytea NOT NULL,
    previous_digest bytea,
    -- Turns the previous token into the current one.
    salt            uuid NOT NULL,
    created_at      timestamptz NOT NULL,
    rotated_at      timestamptz NOT NULL
);

CREATE INDEX sessions_by_player ON accounts.sessions (player_id);
CREATE INDEX sessions_by_use ON accounts.sessions (rotated_at);

-- The feed that every service polls.
CREATE TABLE accounts.revocations (
    position        bigint PRIMARY KEY,
    player_id       uuid NOT NULL,
    session_id      uuid,
    ended_before    integer,
    outdated_before integer,
    made_at         timestamptz NOT NULL DEFAULT now(),
    CHECK (num_nonnulls(session_id, ended_before, outdated_before) = 1)
);

-- Unlike a sequence, this row's lock makes positions commit in order, so a reader skips none.
CREATE TABLE accounts.last_revocation (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    position bigint NOT NULL
);

INSERT INTO accounts.last_revocation (position) VALUES (0);

-- Recent wrong passwords and costly requests, by a digest of what they were aimed at.
CREATE TABLE accounts.attempts (
    key     bytea PRIMARY KEY,
    count   integer NOT NULL,
    last_at timestamptz NOT NULL
);

-- What other services have yet to do. A row goes when its call has succeeded.
CREATE TABLE accounts.errands (
    id           uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    kind         text NOT NULL,
    player_id    uuid,
    -- The address of a mail, or the service of an erasure.
    target       text NOT NULL,
    first_due_at timestamptz NOT NULL DEFAULT now(),
    due_at       timestamptz NOT NULL DEFAULT now()
);

CREATE INDEX errands_by_due_time ON accounts.errands (due_at);

-- The admin's figures. They name nobody, so they outlast a deleted player.
CREATE TABLE accounts.sign_ups (
    id   bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    step text NOT NULL CHECK (step IN ('guest', 'registration', 'verification')),
    at   timestamptz NOT NULL
);

CREATE INDEX sign_ups_by_time ON accounts.sign_ups (step, at);

CREATE TABLE accounts.site (
    only_row       boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    registration   text NOT NULL DEFAULT 'REGISTRATION_OPEN',
    guests_allowed boolean NOT NULL DEFAULT true,
    imprint_url    text NOT NULL DEFAULT '',
    privacy_url    text NOT NULL DEFAULT ''
);

INSERT INTO accounts.site DEFAULT VALUES;

CREATE TABLE accounts.invitation_codes (
    code       text PRIMARY KEY,
    note       text NOT NULL,
    uses_left  integer NOT NULL CHECK (uses_left >= 0),
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL
);

-- The key that signs access tokens when the operator supplies none. It has at most one row.
CREATE TABLE accounts.signing_key (
    only_row   boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    seed       bytea NOT NULL CHECK (length(seed) = 32),
    created_at timestamptz NOT NULL DEFAULT now()
);
