ALTER TABLE accounts.players
    ADD COLUMN is_designer boolean NOT NULL DEFAULT false
        CHECK (NOT is_designer OR email IS NOT NULL);

ALTER TABLE accounts.site ADD COLUMN studio_open boolean NOT NULL DEFAULT false;

-- The link that makes the first admin. It has at most one row, with the digest of the token.
CREATE TABLE accounts.setup_link (
    only_row   boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    digest     bytea NOT NULL,
    expires_at timestamptz NOT NULL
);
