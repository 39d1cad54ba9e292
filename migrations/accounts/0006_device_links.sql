-- The link that lets another device play as a guest. It ends with the session that made it.
CREATE TABLE accounts.device_links (
    player_id  uuid PRIMARY KEY REFERENCES accounts.players ON DELETE CASCADE,
    session_id uuid NOT NULL UNIQUE REFERENCES accounts.sessions ON DELETE CASCADE,
    -- SHA-256 of the link's token.
    digest     bytea NOT NULL UNIQUE,
    expires_at timestamptz NOT NULL
);
