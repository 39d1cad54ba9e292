-- A script game's files as they were when the experiment was ordered, without its pictures. They
-- are dropped at the end.
alter table experiments.experiments
    add paths text[],
    add contents bytea[];
