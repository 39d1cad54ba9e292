CREATE TABLE messaging.mailboxes (
    player_id        uuid PRIMARY KEY,
    -- How many messages the player has sent and received.
    last_position    bigint NOT NULL DEFAULT 0,
    mail_messages    boolean NOT NULL DEFAULT false,
    mail_invitations boolean NOT NULL DEFAULT false
);

CREATE TABLE messaging.messages (
    id           uuid PRIMARY KEY,
    sender_id    uuid NOT NULL,
    recipient_id uuid NOT NULL CHECK (recipient_id <> sender_id),
    text         text NOT NULL CHECK (text <> ''),
    sent_at      timestamptz NOT NULL,
    -- An invitation has all three, and any other message none.
    game         text,
    game_name    text,
    room_code    text,
    CHECK (num_nulls(game, game_name, room_code) IN (0, 3))
);

CREATE INDEX messages_by_sender ON messaging.messages (sender_id, sent_at);

-- The outbox. One mail tells of all the copies that name it.
CREATE TABLE messaging.mails (
    id           uuid PRIMARY KEY,
    recipient_id uuid NOT NULL,
    sender_id    uuid NOT NULL,
    invitation   boolean NOT NULL,
    -- When to try next. Null once it is dealt with.
    due_at       timestamptz,
    -- The first try, after which no further message joins it.
    started_at   timestamptz,
    attempts     integer NOT NULL DEFAULT 0
);

CREATE INDEX mails_due ON messaging.mails (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX mails_by_pair ON messaging.mails (recipient_id, sender_id);

-- A message's place in the mailbox of its sender, or of its recipient.
CREATE TABLE messaging.copies (
    owner_id   uuid NOT NULL,
    position   bigint NOT NULL,
    partner_id uuid NOT NULL,
    message_id uuid NOT NULL REFERENCES messaging.messages ON DELETE CASCADE,
    unread     boolean NOT NULL,
    mail_id    uuid REFERENCES messaging.mails ON DELETE SET NULL,
    PRIMARY KEY (owner_id, position)
);

CREATE INDEX copies_by_conversation ON messaging.copies (owner_id, partner_id, position);
CREATE INDEX copies_unread ON messaging.copies (owner_id, partner_id) WHERE unread;
CREATE INDEX copies_by_message ON messaging.copies (message_id);
CREATE INDEX copies_by_mail ON messaging.copies (mail_id) WHERE mail_id IS NOT NULL;

-- Each conversation's newest copy, so that listing them does not read a whole mailbox.
CREATE TABLE messaging.conversations (
    owner_id      uuid NOT NULL,
    partner_id    uuid NOT NULL,
    last_position bigint NOT NULL,
    PRIMARY KEY (partner_id, owner_id)
);

CREATE INDEX conversations_by_owner ON messaging.conversations (owner_id, last_position);

-- Only the SHA-256 of a link's token is kept.
CREATE TABLE messaging.unsubscribe_links (
    token_digest bytea PRIMARY KEY CHECK (length(token_digest) = 32),
    player_id    uuid NOT NULL,
    created_at   timestamptz NOT NULL
);

CREATE INDEX unsubscribe_links_by_player ON messaging.unsubscribe_links (player_id);
CREATE INDEX unsubscribe_links_by_age ON messaging.unsubscribe_links (created_at);

CREATE TABLE messaging.chat_lines (
    id          uuid PRIMARY KEY,
    number      bigint GENERATED ALWAYS AS IDENTITY,
    room_id     uuid NOT NULL,
    sender_id   uuid NOT NULL,
    sender_name text NOT NULL,
    text        text NOT NULL CHECK (text <> ''),
    sent_at     timestamptz NOT NULL,
    -- Those at the table whom a block kept from it, who don't see it after the block either.
    hidden_from uuid[] NOT NULL
);

CREATE INDEX chat_lines_by_room ON messaging.chat_lines (room_id, number);
CREATE INDEX chat_lines_by_sender ON messaging.chat_lines (sender_id, sent_at);
CREATE INDEX chat_lines_by_age ON messaging.chat_lines (sent_at);

-- Feedback, or a report if it names a player.
CREATE TABLE messaging.submissions (
    id          uuid PRIMARY KEY,
    number      bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    sender_id   uuid NOT NULL,
    text        text NOT NULL,
    page        text NOT NULL,
    reported_id uuid CHECK (reported_id <> sender_id),
    -- The name of a ReportReason.
    reason      text CHECK ((reason IS NULL) = (reported_id IS NULL)),
    room_id     uuid,
    sent_at     timestamptz NOT NULL,
    handled_at  timestamptz
);

CREATE INDEX submissions_by_sender ON messaging.submissions (sender_id, sent_at);
CREATE INDEX submissions_by_reported ON messaging.submissions (reported_id);
CREATE INDEX submissions_open ON messaging.submissions (number) WHERE handled_at IS NULL;

-- What a reporter chose to show. It is a copy, because chat lines are swept.
CREATE TABLE messaging.quotes (
    report_id uuid NOT NULL REFERENCES messaging.submissions ON DELETE CASCADE,
    place     bigint NOT NULL,
    sender_id uuid NOT NULL,
    text      text NOT NULL,
    sent_at   timestamptz NOT NULL,
    PRIMARY KEY (report_id, place)
);

-- Kept for a day, so that a call under way during an erasure stores nothing after it.
CREATE TABLE messaging.erased_players (
    player_id uuid PRIMARY KEY,
    erased_at timestamptz NOT NULL
);
