-- Whether the sender had no verified account.
ALTER TABLE messaging.chat_lines ADD sender_guest boolean NOT NULL DEFAULT false;

ALTER TABLE messaging.submissions
    -- The reported player's name at the time.
    ADD reported_name text NOT NULL DEFAULT '',
    -- Set when one of a report's players is erased: when it goes, unless it is handled sooner.
    ADD expires_at timestamptz;

CREATE INDEX submissions_expiring ON messaging.submissions (expires_at) WHERE expires_at IS NOT NULL;

CREATE INDEX chat_lines_hidden ON messaging.chat_lines USING gin (hidden_from)
    WHERE hidden_from <> '{}';
