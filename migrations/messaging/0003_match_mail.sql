-- Only columns are added, so the release before still runs on this schema.

ALTER TABLE messaging.mailboxes
    ADD mail_turns            boolean NOT NULL DEFAULT false,
    ADD mail_reminders        boolean NOT NULL DEFAULT true,
    ADD mail_closing_warnings boolean NOT NULL DEFAULT true;
