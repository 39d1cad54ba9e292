CREATE TABLE accounts.players (
    id         uuid PRIMARY KEY,
    name       text NOT NULL CHECK (name <> ''),
    created_at timestamptz NOT NULL DEFAULT now()
);

-- One signed-in browser or client. Only the SHA-256 of its refresh token is kept.
CREATE TABLE accounts.sessions (
    token_digest bytea PRIMARY KEY CHECK (length(token_digest) = 32),
    player_id    uuid NOT NULL REFERENCES accounts.players ON DELETE CASCADE,
    created_at   timestamptz NOT NULL DEFAULT now(),
    expires_at   timestamptz NOT NULL
);

CREATE INDEX sessions_by_player ON accounts.sessions (player_id);
CREATE INDEX sessions_by_expiry ON accounts.sessions (expires_at);

-- The key that signs access tokens when the operator supplies none. It has at most one row.
CREATE TABLE accounts.signing_key (
    only_row   boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    seed       bytea NOT NULL CHECK (length(seed) = 32),
    created_at timestamptz NOT NULL DEFAULT now()
);
