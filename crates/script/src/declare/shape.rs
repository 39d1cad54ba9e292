//! The settings that zones and counters share: how many there are, and who sees them.

use std::collections::HashSet;

use mlua::Table;

use super::{builder::Builder, fields::Fields};
use crate::{
    design::{Domain, SeenBy, Shape},
    error::{Allowed, mistake},
    limits,
    value::Value,
};

pub const SETTINGS: &[&str] = &["per_seat", "per_team", "per", "seen_by", "label", "show"];

const SEEN_BY: [(&str, SeenBy); 5] = [
    ("everyone", SeenBy::Everyone),
    ("owner", SeenBy::Owner),
    ("team", SeenBy::Team),
    ("others", SeenBy::Others),
    ("nobody", SeenBy::Nobody),
];

impl Builder {
    /// A group whose members start at `first`. Those on cards get their places later.
    pub fn shape(&mut self, fields: &Fields, first: usize) -> Allowed<(Shape, SeenBy)> {
        let header = &self.design.header;
        let teams = if header.is_cooperative { Some(1) } else { header.teams };
        let (is_per_seat, is_per_team) = (fields.flag("per_seat")?, fields.flag("per_team")?);
        let seen_by = fields.one_of("seen_by", &SEEN_BY)?.unwrap_or(SeenBy::Everyone);
        fields.require(!(is_per_seat && is_per_team), "choose per_seat or per_team")?;
        let needs_teams = is_per_team || seen_by == SeenBy::Team;
        fields
            .require(teams.is_some() || !needs_teams, "this needs teams = … in parlour.game; teams that come from roles can't share a zone or counter")?;
        let owners =
            if is_per_seat { Some(self.design.seats) } else { teams.filter(|_| is_per_team) };
        let is_shared = matches!(seen_by, SeenBy::Everyone | SeenBy::Nobody);
        fields.require(owners.is_some() || is_shared, "that seen_by needs per_seat = true")?;
        let keys = match fields.get("per") {
            Some(per) if per.as_string().is_some_and(|word| word == "card") => {
                fields.require(owners.is_none(), "what lies on a card belongs to no seat")?;
                Some(Domain::Cards(0))
            }
            _ => self.domain(fields, "per")?,
        };
        Ok((Shape { owners, keys, first }, seen_by))
    }

    /// Reads a number, a list, a sheet, a board, or the keys of some counters.
    pub fn domain(&mut self, fields: &Fields, name: &str) -> Allowed<Option<Domain>> {
        let Some(given) = fields.get(name) else { return Ok(None) };
        let domain = match self.objects.value_of(given) {
            Value::Number(_) => {
                fields.whole(name, 1..=limits::CELLS as i32)?.map(|it| Domain::Count(it as usize))
            }
            Value::Sheet(sheet) => {
                Some(Domain::Kinds(self.design.sheets[usize::from(sheet)].kinds.clone()))
            }
            Value::Counters(part) => self.design.counter_group(part.group).shape.keys.clone(),
            Value::Table => Some(Domain::List(self.distinct_values(fields, name, given)?)),
            _ => None,
        };
        let domain = domain.filter(|domain| domain.len() > 0);
        domain.map(Some).ok_or_else(|| {
            fields.wrong(name, "a list, a number, a sheet or a board, and not empty")
        })
    }

    fn distinct_values(
        &mut self,
        fields: &Fields,
        name: &str,
        list: &mlua::Value,
    ) -> Allowed<Vec<Value>> {
        let (mut values, mut ids) = (Vec::new(), HashSet::new());
        for item in Fields::list(name, list).map_err(|mistake| fields.within(mistake))? {
            let value = self.value(&item)?;
            let is_simple = match value {
                Value::Number(number) => number.is_finite(),
                _ => matches!(
                    value,
                    Value::Flag(_) | Value::Word(_) | Value::Kind(_) | Value::Cell(_)
                ),
            };
            if !is_simple || values.len() == limits::NAMES {
                return Err(fields
                    .wrong(name, &format!("a list of up to {} words or numbers", limits::NAMES)));
            }
            if !ids.insert(self.design.id_of(value)) {
                let value = self.design.describe(value);
                return Err(fields
                    .within(mistake!("{name} has {value} twice, leaving aside case and signs")));
            }
            values.push(value);
        }
        Ok(values)
    }

    /// Notes the keys that a `for` loop over a group goes through.
    pub fn list_keys(&self, group: &Table, keys: impl Iterator<Item = Value>) -> Allowed {
        let keys = keys.map(|key| self.object(key)).collect::<Allowed<Vec<_>>>()?;
        Ok(self.kit.get::<Table>("keys_of")?.raw_set(group, keys)?)
    }

    /// Makes the object of a group that has a row for each seat or team.
    pub fn rows_by_seat(
        &mut self,
        rows: usize,
        mut make_row: impl FnMut(&mut Self, usize) -> Allowed<mlua::Value>,
    ) -> Allowed<Table> {
        let rows = (0..rows).map(|row| make_row(self, row)).collect::<Allowed<Vec<_>>>()?;
        Ok(self.lua.create_sequence_from(rows.iter().cycle().take(self.design.seats))?)
    }
}
