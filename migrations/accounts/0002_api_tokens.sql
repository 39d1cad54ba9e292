-- Whether the account has declared that a program plays for it. That is never taken back.
ALTER TABLE accounts.players ADD is_bot boolean NOT NULL DEFAULT false;

-- Only the SHA-256 digest of a token's secret is kept. An expired token stays until its owner
-- revokes it, since a stream that it opened may still be running.
CREATE TABLE accounts.api_tokens (
    id         uuid PRIMARY KEY,
    player_id  uuid NOT NULL REFERENCES accounts.players ON DELETE CASCADE,
    request_id uuid NOT NULL,
    digest     bytea NOT NULL UNIQUE,
    name       text NOT NULL,
    scopes     text[] NOT NULL,
    created_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL,
    used_at    timestamptz,
    UNIQUE (player_id, request_id)
);

ALTER TABLE accounts.invitation_codes ADD request_id uuid UNIQUE;
