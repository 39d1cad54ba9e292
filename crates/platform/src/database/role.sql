-- Lets one role read and write the rows of one schema. Only a table's owner can disable its
-- triggers, so the role owns nothing.
do $$
declare
    name   text := current_setting('parlour.role');
    schema text := current_setting('parlour.schema');
begin
    if to_regrole(quote_ident(name)) is null then
        execute format('create role %I', name);
    elsif pg_has_role(name, current_user, 'member')
        or (select rolcreaterole from pg_roles where rolname = name) then
        raise 'the role % exists already, and has more rights than a service may', name;
    end if;

    -- From Postgres 16 only a role's admin may change it, and an upgrade makes nobody that.
    if current_setting('server_version_num')::integer < 160000
        and not pg_has_role(name, 'member with admin option') then
        execute format('grant %I to current_user with admin option', name);
    end if;

    begin
        if pg_has_role(name, 'member with admin option') then
            execute format('alter role %I login password %L', name,
                           current_setting('parlour.password'));
        end if;
    exception when others then
        -- The first error quotes the statement, and with it the password.
        raise 'can''t set the password of %: %', name, sqlerrm;
    end;

    execute format($grants$
        grant connect on database %3$I to %1$I;
        grant usage on schema %2$I to %1$I;
        grant select, insert, update, delete on all tables in schema %2$I to %1$I;
        grant usage, select on all sequences in schema %2$I to %1$I;
        revoke insert, update, delete on %2$I.migrations from %1$I;

        -- A new replica starts as soon as its migration commits, so that must bring the rights.
        alter default privileges in schema %2$I
            grant select, insert, update, delete on tables to %1$I;
        alter default privileges in schema %2$I grant usage, select on sequences to %1$I;
    $grants$, name, schema, current_database());
end
$$
