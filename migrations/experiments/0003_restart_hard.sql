-- In some games the level `hard` has become another bot, and one report must not mix the two. So an
-- experiment that has begun with it starts again. `expert` was beyond what could be ordered there.
update experiments.experiments set done = 0, progress = null
where status = 'running' and spec -> 'bots' @> '"hard"';

delete from experiments.shards using experiments.experiments
where experiment_id = id and status = 'running' and spec -> 'bots' @> '"hard"';

with restarted as (
    select id, total, least(total, 64) as parts, with_people from experiments.experiments
    where status = 'running' and spec -> 'bots' @> '"hard"'
)
insert into experiments.shards (experiment_id, number, first, beyond)
select id, n, total * n / parts, total * (n + 1) / parts
from restarted, generate_series(0, parts - 1) as n
union all
select id, parts, null, null from restarted where with_people;
