-- The name that the blocked player had, which is the only one that the blocker is shown. It is null
-- once the block is lifted, and in a block by version 0.1.0 until a job has filled it in.
alter table friends.blocks add blocked_name text;

create index blocks_unnamed on friends.blocks (blocked_id)
    where blocked_name is null and lifted_at is null;
