-- The public half of every key that may have signed a token which is still good. Each replica
-- keeps its own key's row fresh, so replicas with an old and a new key accept each other's tokens.
CREATE TABLE accounts.public_keys (
    id            text PRIMARY KEY,
    bytes         bytea NOT NULL CHECK (length(bytes) = 32),
    trusted_until timestamptz NOT NULL
);
