//! `game.sheet` and `game.cards`: the kinds of card.

use std::collections::BTreeMap;

use mlua::Table;
use parlour_engine::{
    Key, intern,
    text::{fold, quote},
    variant,
};
use parlour_sheets::{Cell, Column, ColumnKind, Row, Sheet, column_name};

use super::{
    builder::{Builder, name_of},
    fields::{Fields, text},
    keys::{FLAG, cell_of, value_of},
    options::simple_cell,
};
use crate::{
    design::{Kind, Look, Property, SheetUse},
    error::{Allowed, Mistake, mistake, require, unknown},
    limits,
    slug::slug,
    value::{Id, Value},
};

/// How far from 0 a variant may set a number on a card.
const CELL_BOUND: i32 = 1_000_000;

impl Builder {
    pub fn sheet(&mut self, [file, look, ..]: &[mlua::Value; 4]) -> Allowed<mlua::Value> {
        let file = name_of("sheet", file)?;
        let is_new = self.design.sheets.iter().all(|sheet| sheet.file.as_ref() != Some(&file));
        require!(
            is_new,
            "{file} is read twice; keep it in a variable, as in local cards = game.sheet …"
        );
        let sheet = (self.inputs.sheets)(&file).map_err(Mistake)?;
        self.add_sheet(Some(file), &sheet, look)
    }

    pub fn cards(&mut self, [rows, look, ..]: &[mlua::Value; 4]) -> Allowed<mlua::Value> {
        let rows = Fields::list("game.cards", rows)?;
        let rows = rows.iter().map(|row| Fields::record("a card of game.cards", row));
        self.add_sheet(None, &listed_sheet(&rows.collect::<Allowed<Vec<_>>>()?)?, look)
    }

    fn add_sheet(
        &mut self,
        file: Option<String>,
        sheet: &Sheet,
        look: &mlua::Value,
    ) -> Allowed<mlua::Value> {
        let (first, most) = (self.design.kinds.len(), limits::CARDS);
        require!(
            first + sheet.rows.len() <= most,
            "a game may have {most} different cards at most"
        );
        require!(
            self.design.sheets.len() < limits::NAMES,
            "a game may have {} sheets at most",
            limits::NAMES
        );
        let name_column = sheet.columns.iter().position(|column| column.name == "name");
        let name_column = name_column.ok_or_else(|| mistake!("cards need a name"))?;
        let properties =
            sheet.columns.iter().map(|it| self.property(it)).collect::<Allowed<Vec<_>>>()?;
        let list = self.lua.create_table()?;
        for row in &sheet.rows {
            let id = self.kind_id(&text_in(&row.cells[name_column]));
            let mut row = row.clone();
            if file.is_some() {
                self.vary(&id, &sheet.columns, &mut row)?;
            }
            list.raw_push(self.add_kind(id, row, name_column, &sheet.columns, &properties)?)?;
        }
        let kinds = first as Id..self.design.kinds.len() as Id;
        if file.is_some() {
            self.add_keys(sheet, first);
        }
        self.adopt(&list, Value::Sheet(self.design.sheets.len() as Id), "sheet")?;
        let (columns, look) = (sheet.columns.clone(), read_look(&sheet.columns, look)?);
        self.design.sheets.push(SheetUse { file, columns, kinds, look });
        Ok(mlua::Value::Table(list))
    }

    /// A column's index among the properties.
    fn property(&mut self, column: &Column) -> Allowed<usize> {
        let name = self.word(&column.name)?;
        if let Some(known) = self.design.properties.iter().position(|it| it.name == name) {
            return Ok(known);
        }
        require!(
            self.design.properties.len() < limits::NAMES,
            "all sheets together may have {} columns at most",
            limits::NAMES
        );
        self.count_lasting(&column.name)?;
        self.kit.get::<Table>("columns")?.raw_set(column.name.as_str(), true)?;
        // A column hides a method of its name, even where its cell is empty.
        self.kit.get::<Table>("card_methods")?.raw_set(column.name.as_str(), mlua::Nil)?;
        self.design
            .properties
            .push(Property { name, values: vec![Value::Nil; self.design.kinds.len()] });
        Ok(self.design.properties.len() - 1)
    }

    /// Cards of one name are told apart by a number.
    fn kind_id(&mut self, name: &str) -> String {
        let plain = slug(name);
        let mut id = plain.clone();
        while self.kind_ids.contains_key(&id) {
            let count = self.kind_ids.entry(plain.clone()).or_default();
            *count += 1;
            id = format!("{plain}-{count}");
        }
        self.kind_ids.insert(id.clone(), 1);
        id
    }

    fn vary(&mut self, id: &str, columns: &[Column], row: &mut Row) -> Allowed {
        let changes = self.inputs.changes.clone();
        if changes.is_empty() {
            return Ok(());
        }
        if let Some(&variant::Value::Integer(count)) = changes.get(&format!("{id}.count")) {
            row.count = count;
        }
        for (column, cell) in columns.iter().zip(&mut row.cells) {
            if let Some(value) = changes.get(&format!("{id}.{}", fold(&column.name))) {
                // The script may still ask for cards with the old text, and must then find none.
                self.word(&text_in(cell))?;
                *cell = cell_of(value);
            }
        }
        Ok(())
    }

    fn add_kind(
        &mut self,
        id: String,
        row: Row,
        name_column: usize,
        columns: &[Column],
        properties: &[usize],
    ) -> Allowed<Table> {
        let (kind, object) = (self.design.kinds.len(), self.lua.create_table()?);
        self.design.properties.iter_mut().for_each(|property| property.values.push(Value::Nil));
        for ((column, cell), &property) in columns.iter().zip(&row.cells).zip(properties) {
            let value = match (cell, column.kind) {
                (Cell::Empty, ColumnKind::Number) => Value::Number(0.0),
                (Cell::Empty, ColumnKind::Flag) => Value::Flag(false),
                (Cell::Empty, ColumnKind::Text) => Value::Nil,
                (Cell::Flag(flag), _) => Value::Flag(*flag),
                (Cell::Number(number), _) => Value::Number(*number),
                (Cell::Text(text), _) => Value::Word(self.word(text)?),
            };
            self.design.properties[property].values[kind] = value;
            object.raw_set(column.name.as_str(), self.object(value)?)?;
        }
        object.raw_set("count", row.count)?;
        self.adopt(&object, Value::Kind(kind as Id), "row")?;
        let name = text_in(&row.cells[name_column]);
        require!(!name.is_empty(), "the card {id} needs a name");
        self.design.kinds.push(Kind {
            id,
            name,
            count: row.count,
            cells: row.cells,
            cards: Vec::new(),
            home: None,
        });
        Ok(object)
    }

    /// One family for each column, which sheets with the same column share.
    fn add_keys(&mut self, sheet: &Sheet, first_kind: usize) {
        let ids = self.design.kinds[first_kind..].iter().map(|kind| kind.id.clone());
        let counts = sheet.rows.iter().map(|row| variant::Value::Integer(row.count)).collect();
        let count_kind = variant::Kind::Integer { min: 0, max: limits::CARDS as u32 };
        let mut keys = vec![Key::new("#.count", "copies of a card", count_kind, counts)];
        for (index, column) in sheet.columns.iter().enumerate() {
            let cells = sheet.rows.iter().map(|row| &row.cells[index]);
            let is_whole =
                cells.clone().all(|cell| !matches!(cell, Cell::Number(it) if it.fract() != 0.0));
            let kind = match column.kind {
                ColumnKind::Number => {
                    variant::Kind::Number { min: -CELL_BOUND, max: CELL_BOUND, is_whole }
                }
                ColumnKind::Flag => FLAG,
                ColumnKind::Text => variant::Kind::Text,
            };
            let (name, help) =
                (format!("#.{}", fold(&column.name)), format!("a card's {}", column.name));
            let standard = cells.map(|cell| value_of(cell, &kind)).collect();
            keys.push(Key::new(intern(&name), intern(&help), kind, standard));
        }
        for key in keys.into_iter().filter(|key| !key.defaults.is_empty()) {
            match self
                .design
                .keys
                .iter_mut()
                .find(|old| old.name == key.name && old.kind == key.kind)
            {
                Some(family) => {
                    family.defaults.extend(key.defaults);
                    family.members.extend(ids.clone());
                }
                None => self.design.keys.push(Key { members: ids.clone().collect(), ..key }),
            }
        }
    }
}

fn text_in(cell: &Cell) -> String {
    match cell {
        Cell::Text(text) => text.clone(),
        Cell::Number(number) => number.to_string(),
        Cell::Empty | Cell::Flag(_) => String::new(),
    }
}

/// The sheet that a script's own list of cards amounts to.
fn listed_sheet(rows: &[Fields]) -> Allowed<Sheet> {
    let mut kinds = BTreeMap::from([("name", ColumnKind::Text)]);
    for (name, value) in rows.iter().flat_map(|row| &row.named).filter(|(name, _)| *name != "count")
    {
        let kind = match simple_cell(value) {
            Some(Cell::Number(_)) => ColumnKind::Number,
            Some(Cell::Flag(_)) => ColumnKind::Flag,
            Some(_) => ColumnKind::Text,
            None => {
                return Err(mistake!("a card's {name} must be a number, a text, true or false"));
            }
        };
        let is_alike = *kinds.entry(name).or_insert(kind) == kind;
        require!(
            is_alike,
            "{} must be a text on all cards, or a number on all; a name is a text",
            quote(name)
        );
        require!(
            kinds.len() <= limits::COLUMNS,
            "cards may have {} columns at most",
            limits::COLUMNS
        );
    }
    let row = |fields: &Fields| {
        let cell = |name: &&str| fields.get(name).and_then(simple_cell).unwrap_or(Cell::Empty);
        let count = fields.whole("count", 0..=limits::CARDS as i32)?.unwrap_or(1) as u32;
        Ok(Row { count, cells: kinds.keys().map(cell).collect(), line: 0 })
    };
    let columns =
        kinds.iter().map(|(&name, &kind)| Column { name: name.to_owned(), kind }).collect();
    Ok(Sheet { columns, rows: rows.iter().map(row).collect::<Allowed<_>>()? })
}

fn read_look(columns: &[Column], look: &mlua::Value) -> Allowed<Look> {
    let fields =
        Fields::of("the look of the cards", look, &[&["text", "colour", "picture", "hide"]])?;
    let find = |name: &str| columns.iter().position(|column| column.name == name);
    let named = |name: &str| {
        let found = find(name).or_else(|| find(&column_name(name)));
        found.ok_or_else(|| {
            fields.within(unknown("column", name, columns.iter().map(|it| it.name.as_str())))
        })
    };
    let column = |setting, usual: &[&str]| match fields.text(setting)? {
        Some(name) => named(&name).map(Some),
        None => Ok(usual.iter().find_map(|name| find(name))),
    };
    let hidden = Fields::list("hide", fields.get("hide").unwrap_or(&mlua::Nil))?;
    Ok(Look {
        text: column("text", &["text", "description", "rules", "ability"])?,
        colour: column("colour", &["colour", "color", "suit", "type"])?,
        picture: column("picture", &["picture", "image", "art"])?,
        hidden: hidden
            .iter()
            .map(|name| named(&text(name).unwrap_or_default()))
            .collect::<Allowed<_>>()?,
    })
}
