//! A database role for each service, which owns nothing and reaches only its own schema.

use std::collections::HashMap;

use sqlx::PgPool;

use super::{DatabaseError, probe};
use crate::{Faults, Secret, Service};

/// Postgres cuts a name at 63 bytes, and the longest service's name adds 13.
const MAX_PREFIX_LENGTH: usize = 50;

/// The names and passwords of the services' roles.
#[derive(Debug)]
pub struct Roles {
    prefix: String,
    passwords: HashMap<Service, Secret>,
}

impl Roles {
    /// Roles called `PREFIX_SERVICE`. `look_up` reads the variable that has each one's password.
    pub fn new(prefix: &str, look_up: impl Fn(&str) -> Option<String>) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        faults.check(check_prefix(prefix));
        let password = |service: Service| {
            let variable = format!("PARLOUR_{}_DATABASE_PASSWORD", service.name().to_uppercase());
            let found = look_up(&variable).filter(|password| !password.is_empty());
            if found.is_none() && service.is_optional() {
                return None;
            }
            let password = faults.check(found.ok_or(format!("{variable} is not set")))?;
            Some((service, Secret::from(password.as_str())))
        };
        let passwords = Service::behind_gateway().filter_map(password).collect();
        if faults.is_empty() { Ok(Self { prefix: prefix.into(), passwords }) } else { Err(faults) }
    }

    /// What a service's role is called.
    pub fn name(&self, service: Service) -> String {
        format!("{}_{service}", self.prefix)
    }

    /// Makes the roles, or sets their passwords and rights again, all or none. `owner` connects as
    /// the role that has migrated the database, which needs `CREATEROLE` but is no superuser.
    pub async fn set_up(&self, owner: &PgPool) -> Result<(), DatabaseError> {
        self.set_up_all(owner).await.map_err(DatabaseError::Roles)?;
        for (&service, password) in &self.passwords {
            check_password(owner, self.name(service), password).await?;
        }
        Ok(())
    }

    async fn set_up_all(&self, owner: &PgPool) -> sqlx::Result<()> {
        let mut tx = owner.begin().await?;
        sqlx::query("select pg_advisory_xact_lock(hashtext('roles'))").execute(&mut *tx).await?;
        for (&service, password) in &self.passwords {
            // A `do` block takes no parameters, and a password in its text would be logged.
            let arguments = "select set_config('parlour.role', $1, true),
                                    set_config('parlour.schema', $2, true),
                                    set_config('parlour.password', $3, true)";
            let arguments = sqlx::query(arguments).bind(self.name(service)).bind(service.name());
            arguments.bind(password.expose()).execute(&mut *tx).await?;
            sqlx::query(include_str!("role.sql")).execute(&mut *tx).await?;
        }
        tx.commit().await
    }
}

/// A role that the owner may not change has kept its password, so that must be the right one.
async fn check_password(
    pool: &PgPool,
    role: String,
    password: &Secret,
) -> Result<(), DatabaseError> {
    let select = "select current_user::text where not pg_has_role($1, 'member with admin option')";
    let powerless = sqlx::query_scalar(select).bind(&role).fetch_optional(pool).await;
    let Some(owner) = powerless.map_err(DatabaseError::Roles)? else { return Ok(()) };
    let as_role = (*pool.connect_options()).clone().username(&role).password(password.expose());
    match probe(&as_role).await {
        Err(sqlx::Error::Database(_)) => Err(DatabaseError::RolePassword { role, owner }),
        probed => probed.map_err(DatabaseError::Roles),
    }
}

fn check_prefix(prefix: &str) -> Result<(), String> {
    let is_plain = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '_');
    if (1..=MAX_PREFIX_LENGTH).contains(&prefix.len()) && prefix.chars().all(is_plain) {
        return Ok(());
    }
    Err(format!("the roles' prefix must be 1 to {MAX_PREFIX_LENGTH} of a-z, 0-9 and _"))
}
