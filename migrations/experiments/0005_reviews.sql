-- A review of a match waits in the same queue as an experiment. Its row has a match in place of a spec.
alter table experiments.experiments rename to orders;

alter table experiments.orders
    alter spec drop not null,
    add match_id uuid,
    -- The match's rules, start and moves. They are dropped when the review ends.
    add line text,
    add constraint experiment_or_review check ((spec is null) <> (match_id is null));

create index reviews_by_match on experiments.orders (match_id, created_at)
    where match_id is not null;
create unique index one_review_for_a_match on experiments.orders (match_id)
    where match_id is not null and status <> 'failed';

-- Experiments alone. Version 0.1.0 reads and writes by this name, and so never meets a review.
create view experiments.experiments as select * from experiments.orders where match_id is null;
