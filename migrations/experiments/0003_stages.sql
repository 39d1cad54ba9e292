-- All of these are dropped when an experiment ends.
alter table experiments.experiments
    -- The tally of each stage that is done. The shards and `progress` are those of the next one.
    add stages text[] not null default '{}',
    -- As `paths` and `contents`, for the other version in a comparison of two.
    add base_paths text[],
    add base_contents bytea[];

-- Earlier tallies lack the items' values, and some levels have become other bots. So unfinished
-- experiments start again: the delivery of an empty shard opens their first stage.
update experiments.experiments set done = 0, progress = null where status in ('queued', 'running');

delete from experiments.shards;

insert into experiments.shards (experiment_id, number, first, beyond)
select id, 0, 0, 0 from experiments.experiments where status in ('queued', 'running')
union all
select id, 64, null, null from experiments.experiments
where status in ('queued', 'running') and with_people;
