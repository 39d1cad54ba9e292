-- Mail that waits, has failed, or went out in the last days.
CREATE TABLE verification.outbox (
    id           uuid PRIMARY KEY,
    player_id    uuid NOT NULL,
    -- Another player whose name or words the mail holds.
    author_id    uuid,
    address      text NOT NULL,
    subject      text NOT NULL,
    -- Wiped once sent. It never holds a link's token, which is made as the mail leaves.
    body         jsonb,
    has_token    boolean NOT NULL,
    created_at   timestamptz NOT NULL,
    sent_at      timestamptz,
    attempts     integer NOT NULL DEFAULT 0,
    error        text,
    -- These two go by Postgres's clock. Mail that is sent or given up is not due.
    trying_since timestamptz NOT NULL DEFAULT now(),
    due_at       timestamptz DEFAULT now(),
    CHECK ((body IS NULL) = (sent_at IS NOT NULL))
);

CREATE INDEX outbox_by_due_time ON verification.outbox (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX outbox_by_player ON verification.outbox (player_id);
CREATE INDEX outbox_by_author ON verification.outbox (author_id);
CREATE INDEX outbox_by_age ON verification.outbox (created_at, id);

-- Mailed links, by the SHA-256 of their token.
CREATE TABLE verification.links (
    token_digest bytea PRIMARY KEY CHECK (length(token_digest) = 32),
    purpose      text NOT NULL CHECK (purpose IN ('verify', 'reset')),
    player_id    uuid NOT NULL,
    stamp        bigint NOT NULL,
    expires_at   timestamptz NOT NULL
);

CREATE INDEX links_by_player ON verification.links (player_id);

-- How much mail of one kind an address has had since `since`. Deleting an account leaves this
-- alone, or it would be a way round the limit.
CREATE TABLE verification.quotas (
    -- A digest of the address and the kind.
    key   bytea PRIMARY KEY,
    count integer NOT NULL,
    since timestamptz NOT NULL
);
