//! `game.zone`: the places for cards, and the cards that start in them.

use mlua::Table;

use super::{
    builder::Builder,
    fields::{Fields, whole},
    shape,
};
use crate::{
    design::{Domain, SeenBy, Shape, Zone, ZoneGroup, ZoneShow},
    error::{Allowed, mistake, require, unknown},
    limits,
    slug::label,
    value::{Id, Part, Value},
};

const SETTINGS: &[&str] = &["cards", "where", "copies", "split_by", "refill_from"];
const SHOWS: [(&str, ZoneShow); 4] = [
    ("row", ZoneShow::Row),
    ("pile", ZoneShow::Pile),
    ("sets", ZoneShow::Sets),
    ("none", ZoneShow::None),
];

impl Builder {
    /// `rows` has a row and perhaps a number of copies for each kind that starts in it.
    pub fn zone(&mut self, [name, settings, rows, _]: &[mlua::Value; 4]) -> Allowed<mlua::Value> {
        let name = self.group_name("zone", name)?;
        let fields =
            Fields::of(format!("the zone {name}"), settings, &[shape::SETTINGS, SETTINGS])?;
        let (shape, seen_by) = self.shape(&fields, self.design.zones.len())?;
        let usual_show = if seen_by == SeenBy::Nobody { ZoneShow::Pile } else { ZoneShow::Row };
        let group = self.design.zone_groups.len() as Id;
        self.design.zone_groups.push(ZoneGroup {
            label: fields.text("label")?.unwrap_or_else(|| label(&name)),
            show: fields.one_of("show", &SHOWS)?.unwrap_or(usual_show),
            shape: shape.clone(),
            name,
            seen_by,
        });
        let chooses_cards = ["where", "copies", "split_by"].iter().any(|name| fields.has(name));
        fields.require(
            fields.has("cards") || !chooses_cards,
            "say which sheet is meant, with cards = …",
        )?;
        if shape.is_per_card() {
            fields.require(
                SETTINGS.iter().all(|name| !fields.has(name)),
                "a zone under a card starts empty",
            )?;
            let object = self.lua.create_table()?;
            self.adopt(&object, Value::Zones(Part { group, seat: None }), "zones")?;
            self.zones_on_cards.push(object.clone());
            return Ok(mlua::Value::Table(object));
        }
        self.add_zones(group)?;
        self.set_refills(&fields, &shape)?;
        self.add_cards(&fields, &shape, rows)?;
        self.group_object(group, &shape)
    }

    /// Adds a group's zones, and makes their objects.
    pub fn add_zones(&mut self, id: Id) -> Allowed {
        let members = self.design.zone_group(id).shape.members();
        require!(members.end <= limits::ZONES, "a game may have {} zones at most", limits::ZONES);
        for member in members {
            let (design, group) = (&self.design, self.design.zone_group(id));
            let (owner, key) = group.shape.locate(member);
            let object = self.lua.create_table_from([("name", group.name.as_str())])?;
            object.raw_set("owner", owner.map(|seat| seat + 1))?;
            object.raw_set("key", self.object(key.unwrap_or(Value::Nil))?)?;
            let zone = Zone {
                id: design.member_id(&group.name, &group.shape, member),
                group: id,
                owner,
                audience: design.audience(&group.shape, group.seen_by, member),
                is_hand: matches!(group.seen_by, SeenBy::Owner | SeenBy::Team),
                refill_from: None,
                host: key
                    .and_then(|key| if let Value::Card(card) = key { Some(card) } else { None }),
                start: Vec::new(),
            };
            self.design.zones.push(zone);
            self.adopt(&object, Value::Zone(member as Id), "zone")?;
        }
        Ok(())
    }

    /// Puts the zones from `first` on into a group's object, under their keys.
    pub fn index_zones(&mut self, object: &Table, keys: &Domain, first: usize) -> Allowed {
        for (zone, key) in (first as Id..).zip(keys.values()) {
            let zone = self.object(Value::Zone(zone))?;
            object.raw_set(self.object(key)?, &zone)?;
        }
        self.list_keys(object, keys.values())
    }

    fn group_object(&mut self, group: Id, shape: &Shape) -> Allowed<mlua::Value> {
        let row = |this: &mut Self, row: usize| {
            let first = shape.row(row).start;
            let Some(keys) = &shape.keys else { return this.object(Value::Zone(first as Id)) };
            let object = this.lua.create_table()?;
            this.index_zones(&object, keys, first)?;
            this.adopt(
                &object,
                Value::Zones(Part { group, seat: shape.owners.map(|_| row as u8) }),
                "zones",
            )?;
            Ok(mlua::Value::Table(object))
        };
        let Some(rows) = shape.owners else { return row(self, 0) };
        let object = self.rows_by_seat(rows, row)?;
        self.list_keys(&object, (0..self.design.seats).map(Value::seat))?;
        self.adopt(&object, Value::Zones(Part { group, seat: None }), "zones")?;
        Ok(mlua::Value::Table(object))
    }

    fn set_refills(&mut self, fields: &Fields, shape: &Shape) -> Allowed {
        let Some(source) = fields.get("refill_from") else { return Ok(()) };
        let sources = match self.objects.value_of(source) {
            Value::Zone(zone) => zone.into()..usize::from(zone) + 1,
            Value::Zones(part) => self.design.zone_group(part.group).shape.members_of(part),
            _ => 0..0,
        };
        if sources.len() != 1 && sources.len() != shape.members().len() {
            return Err(fields
                .wrong("refill_from", "one zone, or a group of the same shape, declared above"));
        }
        for (member, source) in shape.members().zip(sources.cycle()) {
            self.design.zones[member].refill_from = Some(source as Id);
            let group = usize::from(self.design.zones[source].group);
            if self.design.zone_groups[group].show == ZoneShow::Row {
                self.design.zone_groups[group].show = ZoneShow::Pile;
            }
        }
        Ok(())
    }

    fn add_cards(&mut self, fields: &Fields, shape: &Shape, rows: &mlua::Value) -> Allowed {
        let Some(rows) = rows.as_table() else { return Ok(()) };
        for entry in rows.sequence_values::<Table>() {
            let entry = entry?;
            let (row, copies): (Table, mlua::Value) = (entry.raw_get(1)?, entry.raw_get(2)?);
            let Some(Value::Kind(kind)) = self.objects.at(row.to_pointer()) else { continue };
            let copies = match (copies, self.design.kinds[usize::from(kind)].count) {
                (mlua::Nil, count) | (_, count @ 0) => Some(count),
                (given, _) => whole(&given).and_then(|copies| copies.try_into().ok()),
            };
            let copies = copies.ok_or_else(|| {
                fields.wrong("copies", "a whole number, or a function that gives one")
            })?;
            let only_key = self.split_key(fields, shape, kind)?;
            for member in shape
                .members()
                .filter(|it| only_key.is_none_or(|key| (it - shape.first) % shape.width() == key))
            {
                (0..copies).try_for_each(|_| self.add_card(kind, &row, member))?;
            }
        }
        // A pile starts with the sheet's first row on top.
        for zone in &mut self.design.zones[shape.members()] {
            if self.design.zone_groups[usize::from(zone.group)].seen_by == SeenBy::Nobody {
                zone.start.reverse();
            }
        }
        Ok(())
    }

    /// The key of the only zones that get a kind, if a column decides that.
    fn split_key(&mut self, fields: &Fields, shape: &Shape, kind: Id) -> Allowed<Option<usize>> {
        let Some(column) = fields.text("split_by")? else { return Ok(None) };
        let keys =
            shape.keys.as_ref().ok_or_else(|| fields.within(mistake!("split_by needs per = …")))?;
        let (name, design) = (self.word(&column)?, &self.design);
        let columns = design.properties.iter().map(|it| design.word(it.name));
        let property = design
            .property(name)
            .ok_or_else(|| fields.within(unknown("column", &column, columns)))?;
        let value = property.values[usize::from(kind)];
        let (card, found) = (design.name_of(Value::Kind(kind)), design.describe(value));
        let stray = || {
            fields.within(mistake!("{card} has {found} as its {column}, which per doesn't list"))
        };
        keys.index_of(value, &[]).ok_or_else(stray).map(Some)
    }

    fn add_card(&mut self, kind: Id, row: &Table, zone: usize) -> Allowed {
        let card = self.design.kind_of.len();
        require!(card < limits::CARDS, "a game may have {} cards at most", limits::CARDS);
        let object = self.lua.create_table()?;
        row.for_each(|column: mlua::Value, value: mlua::Value| object.raw_set(column, value))?;
        self.adopt(&object, Value::Card(card as Id), "card")?;
        let (zone, of_kind) =
            (&mut self.design.zones[zone], &mut self.design.kinds[usize::from(kind)]);
        zone.start.push(card as Id);
        of_kind.cards.push(card as Id);
        of_kind.home.get_or_insert(zone.group);
        self.design.kind_of.push(kind);
        Ok(())
    }
}
