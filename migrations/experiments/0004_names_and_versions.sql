alter table experiments.experiments
    add name text not null default '',
    -- Whether only its owner may read it.
    add is_private boolean not null default false,
    -- For a game from the studio: its title then, and the numbers of the versions. Otherwise '' and 0.
    add game_title text not null default '',
    add version integer not null default 0,
    add base_version integer not null default 0,
    -- What a running audit has found so far. It is dropped at the end.
    add findings text,
    -- For each finding of a finished audit, a test and an example match.
    add next_steps jsonb;
