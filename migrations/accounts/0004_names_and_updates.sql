-- Names that members have given up, which nobody else gets for a while. Only SHA-256 digests of
-- their skeletons are kept, and those of a deleted account point to nobody.
CREATE TABLE accounts.former_names (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    folded_digest  bytea NOT NULL,
    written_digest bytea NOT NULL,
    player_id      uuid REFERENCES accounts.players ON DELETE SET NULL,
    held_until     timestamptz NOT NULL
);

CREATE INDEX former_names_by_folded ON accounts.former_names (folded_digest);
CREATE INDEX former_names_by_written ON accounts.former_names (written_digest);
CREATE INDEX former_names_by_player ON accounts.former_names (player_id);

-- What a service has yet to learn about a player: how they now are or, with a guest, that the guest
-- has become them. These are no errands, since version 0.1.0 stalls on a kind that it doesn't know.
CREATE TABLE accounts.updates (
    id           uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    service      text NOT NULL,
    player_id    uuid NOT NULL,
    guest_id     uuid,
    erases_guest boolean NOT NULL DEFAULT false,
    first_due_at timestamptz NOT NULL DEFAULT now(),
    due_at       timestamptz NOT NULL DEFAULT now()
);

CREATE INDEX updates_by_due_time ON accounts.updates (due_at);

-- A trigger, so that no change is missed, not even one that an older replica makes.
CREATE FUNCTION accounts.update_rooms() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO accounts.updates (service, player_id) VALUES ('rooms', NEW.id);
    RETURN NULL;
END
$$;

CREATE TRIGGER update_rooms AFTER UPDATE ON accounts.players FOR EACH ROW
    WHEN ((OLD.name, OLD.email IS NULL, OLD.is_bot, OLD.suspended_at IS NULL)
       <> (NEW.name, NEW.email IS NULL, NEW.is_bot, NEW.suspended_at IS NULL))
    EXECUTE FUNCTION accounts.update_rooms();

INSERT INTO accounts.updates (service, player_id)
    SELECT 'rooms', id FROM accounts.players WHERE is_bot OR suspended_at IS NOT NULL;
