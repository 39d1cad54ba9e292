//! `game.counter`: numbers, switches and choices that change in play.

use std::ops::RangeInclusive;

use mlua::Table;

use super::{builder::Builder, fields::Fields, shape};
use crate::{
    design::{CounterGroup, CounterShow, Domain, Holds, SeenBy, Shape},
    error::{Allowed, mistake, require},
    limits,
    slug::label,
    value::{Id, Part, Value, Word},
    vm::MirrorPlace,
};

/// What a board's cells share with other counters.
pub const CONTENTS: &[&str] = &["values", "start", "min", "max"];

const SHOWS: [(&str, CounterShow); 5] = [
    ("plain", CounterShow::Plain),
    ("seat", CounterShow::Seat),
    ("die", CounterShow::Die),
    ("turned", CounterShow::Turned),
    ("none", CounterShow::None),
];

impl Builder {
    pub fn counter(&mut self, [name, settings, ..]: &[mlua::Value; 4]) -> Allowed<mlua::Value> {
        let name = self.group_name("counter", name)?;
        let fields = Fields::of(
            format!("the counter {name}"),
            settings,
            &[shape::SETTINGS, CONTENTS, &["score", "clue"]],
        )?;
        let (shape, seen_by) = self.shape(&fields, self.design.counters.len())?;
        fields.require(
            !shape.is_per_card() || seen_by == SeenBy::Everyone,
            "everyone sees what lies on a card",
        )?;
        let group = self.add_counters(name, &fields, (shape.clone(), seen_by), false)?;
        if fields.flag("score")? {
            let is_number = self.design.counter_group(group).holds == Holds::Number;
            let has_owners = shape.owners.is_some() || self.design.header.is_cooperative;
            let fits = is_number && has_owners && shape.keys.is_none();
            fields.require(
                fits,
                "a score is one number for each seat or team, or for all in a cooperative game",
            )?;
            fields.require(
                self.design.score.replace(group).is_none(),
                "another counter is the score",
            )?;
        }
        let object = match (shape.owners, &shape.keys) {
            (Some(rows), Some(_)) => self.rows_by_seat(rows, |this, row| {
                this.adopt_counters(this.lua.create_table()?, Part { group, seat: Some(row as u8) })
            })?,
            _ => self.lua.create_table()?,
        };
        self.adopt_counters(object, Part { group, seat: None })
    }

    /// Unless the settings say otherwise, a board's counters hold seats and others hold numbers.
    pub fn add_counters(
        &mut self,
        name: String,
        fields: &Fields,
        (shape, seen_by): (Shape, SeenBy),
        is_board: bool,
    ) -> Allowed<Id> {
        let start = fields.get("start").map(|start| self.value(start)).transpose()?;
        let has_bounds = fields.has("min") || fields.has("max");
        let says_seats =
            fields.get("values").and_then(mlua::Value::as_string).is_some_and(|it| it == "seats");
        let holds_seats = says_seats || (is_board && CONTENTS.iter().all(|name| !fields.has(name)));
        let values = if holds_seats {
            Some(Domain::Count(self.design.seats))
        } else {
            self.domain(fields, "values")?
        };
        let (holds, range) = match (values, start) {
            (Some(values), _) => (Holds::OneOf(values.clone()), 0..=values.len() as i32),
            (None, Some(Value::Flag(_))) => (Holds::Flag, 0..=1),
            (None, _) => (Holds::Number, bounds(fields, seen_by)?),
        };
        fields.require(holds == Holds::Number || !has_bounds, "min and max are for numbers")?;
        let start = match start {
            Some(start) => self.design.stored(&holds, start).filter(|start| range.contains(start)),
            None => Some(0.clamp(*range.start(), *range.end())),
        };
        let unfit = || {
            fields.within(mistake!(
                "start must be one of its values, or a whole number from min to max"
            ))
        };
        let start = start.ok_or_else(unfit)?;
        let clue = fields.text("clue")?.map(|column| self.word(&column)).transpose()?;
        fields.require(
            clue.is_none_or(|column| shape.is_per_card() && self.design.property(column).is_some()),
            "clue names a column of a sheet, and needs per = \"card\"",
        )?;
        let usual_show = if holds_seats { CounterShow::Seat } else { CounterShow::Plain };
        self.design.counter_groups.push(CounterGroup {
            label: fields.text("label")?.unwrap_or_else(|| label(&name)),
            show: fields.one_of("show", &SHOWS)?.unwrap_or(usual_show),
            name,
            shape,
            seen_by,
            holds,
            range,
            start,
            clue,
        });
        let group = self.design.counter_groups.len() as Id - 1;
        self.allot_counters(group)?;
        Ok(group)
    }

    pub fn allot_counters(&mut self, group: Id) -> Allowed {
        let group = self.design.counter_group(group);
        let (end, start) = (group.shape.members().end, group.start);
        require!(end <= limits::COUNTERS, "a game may have {} counters at most", limits::COUNTERS);
        self.design.counters.resize(end, start);
        Ok(())
    }

    pub fn adopt_counters(&mut self, object: Table, part: Part) -> Allowed<mlua::Value> {
        let shape = self.design.counter_group(part.group).shape.clone();
        let is_by_seat = shape.owners.is_some() && part.seat.is_none();
        let keys = if is_by_seat { Some(Domain::Count(self.design.seats)) } else { shape.keys };
        self.list_keys(&object, keys.iter().flat_map(Domain::values))?;
        for method in self.kit.get::<Table>("counter_methods")?.pairs::<mlua::Value, mlua::Value>()
        {
            let (name, function) = method?;
            let name_value = self.objects.value_of(&name);
            if keys.as_ref().is_none_or(|keys| keys.index_of(name_value, &[]).is_none()) {
                object.raw_set(name, function)?;
            }
        }
        self.adopt(&object, Value::Counters(part), "counters")?;
        self.add_mirror(&object, part)?;
        Ok(mlua::Value::Table(object))
    }

    /// Has reads of public numbers and flags go to a table first, and to the kit only if that fails.
    fn add_mirror(&mut self, object: &Table, part: Part) -> Allowed {
        let group = self.design.counter_group(part.group);
        let (shape, start, is_flag) = (&group.shape, group.start, group.holds == Holds::Flag);
        if group.seen_by != SeenBy::Everyone
            || shape.is_per_card()
            || matches!(group.holds, Holds::OneOf(_))
        {
            return Ok(());
        }
        let entries: Vec<(Value, usize)> =
            match (&shape.keys, shape.owners.is_some() && part.seat.is_none()) {
                (Some(_), true) => return Ok(()),
                (Some(keys), false) => keys.values().zip(shape.members_of(part)).collect(),
                (None, true) => (0..self.design.seats)
                    .map(|seat| (Value::seat(seat), shape.row(seat).start))
                    .collect(),
                (None, false) => vec![(Value::Word(Word::VALUE), shape.first)],
            };
        let metatable: Table = self.kit.get::<mlua::Function>("mirrored")?.call(())?;
        let values: Table = metatable.raw_get("__index")?;
        let table = self.objects.add_twin(&self.lua, Value::Counters(part), values.clone())?;
        for (key, counter) in entries {
            let place = MirrorPlace { table, key, is_flag };
            values.raw_set(self.object(key)?, self.object(place.value(start))?)?;
            self.mirror.add(counter, place, start);
        }
        object.set_readonly(false);
        object.set_metatable(Some(metatable))?;
        object.set_readonly(true);
        Ok(())
    }
}

fn bounds(fields: &Fields, seen_by: SeenBy) -> Allowed<RangeInclusive<i32>> {
    let is_bounded = fields.has("min") && fields.has("max");
    fields.require(
        is_bounded || seen_by == SeenBy::Everyone,
        "a secret number needs min and max, for bots to guess within",
    )?;
    let least = fields.whole("min", i32::MIN..=i32::MAX)?.unwrap_or(i32::MIN);
    Ok(least..=fields.whole("max", least..=i32::MAX)?.unwrap_or(i32::MAX))
}
