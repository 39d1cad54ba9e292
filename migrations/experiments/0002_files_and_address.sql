-- All of these are dropped when an experiment ends.
alter table experiments.experiments
    -- A script game's files as they were when the experiment was ordered, without its pictures.
    add paths text[],
    add contents bytea[],
    -- Where it was ordered, so that all players at one address get one share of the workers.
    add address text;
