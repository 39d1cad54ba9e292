//! `game.grid`, `game.hex` and `game.map`: cells, their neighbours, and what stands on them.

use std::collections::{BTreeMap, HashMap};

use mlua::Table;

use super::{
    builder::Builder,
    counters::CONTENTS,
    fields::{Fields, number, text, whole},
    options::simple_cell,
};
use crate::{
    design::{Board, BoardForm, Cell, Domain, SeenBy, Shape},
    error::{Allowed, mistake, require, unknown},
    limits,
    slug::slug,
    value::{Id, Part, Value},
};

const SETTINGS: &[&str] = &["label", "show"];
const SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
const SIDES_AND_CORNERS: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
const HEX_SIDES: [(i32, i32); 6] = [(1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)];

/// A cell, whose neighbours count from its board's first, and what else its object has.
type Plan = (Cell, BTreeMap<String, mlua::Value>);

impl Builder {
    pub fn grid(
        &mut self,
        [name, width, height, settings]: &[mlua::Value; 4],
    ) -> Allowed<mlua::Value> {
        let name = self.group_name("grid", name)?;
        let fields =
            Fields::of(format!("the grid {name}"), settings, &[SETTINGS, CONTENTS, &["diagonal"]])?;
        let (width, height) =
            (length(&fields, "width", width)?, length(&fields, "height", height)?);
        let steps: &[_] = if fields.flag("diagonal")? { &SIDES_AND_CORNERS } else { &SIDES };
        let positions = (1..=height).flat_map(|y| (1..=width).map(move |x| (x, y)));
        self.add_board(name, &fields, BoardForm::Grid, lattice(positions, steps))
    }

    pub fn hex(&mut self, [name, side, settings, _]: &[mlua::Value; 4]) -> Allowed<mlua::Value> {
        let name = self.group_name("hex", name)?;
        let fields = Fields::of(format!("the board {name}"), settings, &[SETTINGS, CONTENTS])?;
        let side = length(&fields, "side", side)?;
        let square = (1..2 * side).flat_map(|y| (1..2 * side).map(move |x| (x, y)));
        let positions = square.filter(|(x, y)| (x + y - 2 * side).abs() < side);
        self.add_board(name, &fields, BoardForm::Hex, lattice(positions, &HEX_SIDES))
    }

    pub fn map(&mut self, [name, places, settings, _]: &[mlua::Value; 4]) -> Allowed<mlua::Value> {
        let name = self.group_name("map", name)?;
        let fields = Fields::of(format!("the map {name}"), settings, &[SETTINGS, CONTENTS])?;
        let places = Fields::list("a map's places", places)?;
        fields.require(!places.is_empty(), "there must be a place")?;
        let mut plans = places.iter().map(place).collect::<Allowed<Vec<_>>>()?;
        connect(&mut plans)?;
        self.add_board(name, &fields, BoardForm::Map, plans)
    }

    fn add_board(
        &mut self,
        name: String,
        fields: &Fields,
        form: BoardForm,
        plans: Vec<Plan>,
    ) -> Allowed<mlua::Value> {
        let (first, most) = (self.design.cells.len(), limits::CELLS);
        require!(first + plans.len() <= most, "all boards together may have {most} cells at most");
        let cells = first as Id..(first + plans.len()) as Id;
        let objects =
            plans.iter().map(|_| self.lua.create_table()).collect::<Result<Vec<_>, _>>()?;
        for ((id, (mut cell, extras)), object) in cells.clone().zip(plans).zip(&objects) {
            extras.iter().try_for_each(|(name, value)| object.raw_set(name.as_str(), value))?;
            object.raw_set("name", cell.name.as_str())?;
            object.raw_set("x", cell.position.map(|it| it.0))?;
            object.raw_set("y", cell.position.map(|it| it.1))?;
            let neighbours = cell.neighbours.iter().map(|&nth| &objects[usize::from(nth)]);
            object.raw_set("neighbours", frozen(self.lua.create_sequence_from(neighbours)?))?;
            self.adopt(object, Value::Cell(id), "cell")?;
            cell.neighbours.iter_mut().for_each(|nth| *nth += cells.start);
            if first > 0 {
                cell.id = format!("{}.{}", slug(&name), cell.id);
            }
            self.design.cells.push(cell);
        }
        let keys = Some(Domain::Cells(cells.clone()));
        let shape = Shape { owners: None, keys, first: self.design.counters.len() };
        let counters = self.add_counters(name, fields, (shape, SeenBy::Everyone), true)?;
        self.design.boards.push(Board { counters, form, cells });
        let board = self
            .lua
            .create_table_from([("cells", frozen(self.lua.create_sequence_from(objects)?))])?;
        let methods: Table = self.kit.get("board_methods")?;
        methods.for_each(|name: mlua::Value, method: mlua::Value| board.raw_set(name, method))?;
        self.adopt_counters(board, Part { group: counters, seat: None })
    }
}

fn frozen(table: Table) -> Table {
    table.set_readonly(true);
    table
}

fn length(fields: &Fields, what: &str, value: &mlua::Value) -> Allowed<i32> {
    const LONGEST: i32 = 100;
    let length = whole(value).filter(|length| (1..=LONGEST).contains(length));
    length.ok_or_else(|| {
        fields.wrong(&format!("the {what}"), &format!("a whole number from 1 to {LONGEST}"))
    })
}

/// Cells named as in a spreadsheet, each with those that are one of `steps` away.
fn lattice(positions: impl Iterator<Item = (i32, i32)> + Clone, steps: &[(i32, i32)]) -> Vec<Plan> {
    let index: HashMap<(i32, i32), Id> = positions.clone().zip(0..=Id::MAX).collect();
    let plan = |(x, y): (i32, i32)| {
        let letters =
            [(x > 26).then(|| (x - 1) / 26 - 1), Some((x - 1) % 26)].into_iter().flatten();
        let name =
            format!("{}{y}", letters.map(|nth| char::from(b'a' + nth as u8)).collect::<String>());
        let neighbours =
            steps.iter().filter_map(|(dx, dy)| index.get(&(x + dx, y + dy)).copied()).collect();
        let position = Some((x.into(), y.into()));
        (Cell { id: name.clone(), name, position, colour: None, neighbours }, BTreeMap::new())
    };
    positions.map(plan).collect()
}

fn place(entry: &mlua::Value) -> Allowed<Plan> {
    let mut fields = Fields::record("a place of the map", entry)?;
    let name = fields.text("name")?.filter(|name| (1..=limits::NAME_BYTES).contains(&name.len()));
    let name = name.ok_or_else(|| fields.wrong("name", "a short text"))?;
    fields.owner = format!("the place {name}");
    fields.require(fields.has("x") == fields.has("y"), "give both x and y, or neither")?;
    if let Some((name, _)) =
        fields.named.iter().find(|(name, it)| *name != "to" && simple_cell(it).is_none())
    {
        return Err(fields.wrong(name, "a number, a text, true or false"));
    }
    let position = fields.read("x", "a number", number)?.zip(fields.read("y", "a number", number)?);
    let cell = Cell {
        id: slug(&name),
        name,
        position,
        colour: fields.text("colour")?,
        neighbours: Vec::new(),
    };
    Ok((cell, fields.named))
}

/// Turns each place's `to` into paths that lead both ways.
fn connect(plans: &mut [Plan]) -> Allowed {
    let mut index = HashMap::new();
    for (nth, (cell, _)) in plans.iter().enumerate() {
        require!(index.insert(cell.id.clone(), nth).is_none(), "the map has {} twice", cell.name);
    }
    for here in 0..plans.len() {
        let to = plans[here].1.remove("to").unwrap_or(mlua::Nil);
        let to = if to.is_string() { vec![to] } else { Fields::list("a place's to", &to)? };
        for name in to {
            let name = text(&name)
                .ok_or_else(|| mistake!("a place's to must list the names of places"))?;
            let there = index.get(&slug(&name)).copied();
            let there = there.ok_or_else(|| {
                unknown("place", &name, plans.iter().map(|it| it.0.name.as_str()))
            })?;
            plans[here].0.neighbours.push(there as Id);
            plans[there].0.neighbours.push(here as Id);
        }
    }
    for (cell, _) in plans {
        cell.neighbours.sort_unstable();
        cell.neighbours.dedup();
    }
    Ok(())
}
