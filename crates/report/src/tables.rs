//! A report's JSON as CSV. Each list of objects in it is a table, so no table can be forgotten, and a
//! stored report gives its tables too.

use serde_json::{Map, Value};

/// The table of the figures that stand in no list.
const ROOT: &str = "report";
/// The fields that the tables within an object repeat, to say whose they are.
const CONTEXT: [&str; 2] = ["players", "bot"];

/// The fields of one row, by their columns.
type Row = Map<String, Value>;

/// The tables of a report. In each, nested fields have names such as `length.mean`, and an interval
/// has the columns `interval.low` and `interval.high`.
#[derive(Clone, Debug)]
pub struct Tables(Vec<(String, Vec<Row>)>);

impl Tables {
    /// Reads the JSON of any report.
    pub fn of(json: &str) -> serde_json::Result<Self> {
        let mut tables = Self(Vec::new());
        tables.add_row(ROOT, &serde_json::from_str(json)?, &Row::new());
        Ok(tables)
    }

    /// Their names, such as `seats` and `items`.
    pub fn names(&self) -> Vec<&str> {
        self.0.iter().map(|(name, _)| name.as_str()).collect()
    }

    /// All of them, one below the other, with the column `table` in front.
    pub fn to_csv(&self) -> String {
        let named = |(name, rows): &(String, Vec<Row>)| {
            let table = [("table".to_owned(), Value::from(name.as_str()))];
            Vec::from_iter(
                rows.iter().map(|row| table.iter().cloned().chain(row.clone()).collect()),
            )
        };
        write(&Vec::from_iter(self.0.iter().flat_map(named)))
    }

    /// One of them, if there is one of that name.
    pub fn table_to_csv(&self, name: &str) -> Option<String> {
        self.0.iter().find(|table| table.0 == name).map(|(_, rows)| write(rows))
    }

    fn add_row(&mut self, table: &str, fields: &Row, context: &Row) {
        let index = self.0.iter().position(|known| known.0 == table).unwrap_or(self.0.len());
        if index == self.0.len() {
            self.0.push((table.to_owned(), Vec::new()));
        }
        let (mut row, mut own) = (context.clone(), context.clone());
        let shared =
            fields.iter().filter(|(name, _)| table != ROOT && CONTEXT.contains(&name.as_str()));
        own.extend(shared.map(|(name, value)| (name.clone(), value.clone())));
        for (name, value) in fields {
            self.add_field(table, name.clone(), value, &own, &mut row);
        }
        self.0[index].1.push(row);
    }

    fn add_field(
        &mut self,
        table: &str,
        name: String,
        value: &Value,
        context: &Row,
        row: &mut Row,
    ) {
        match value {
            Value::Null => {}
            Value::Object(fields) => {
                for (inner, value) in fields {
                    self.add_field(table, format!("{name}.{inner}"), value, context, row);
                }
            }
            Value::Array(items) if items.iter().all(Value::is_object) => {
                let inner = if table == ROOT { name } else { format!("{table}.{name}") };
                items
                    .iter()
                    .filter_map(Value::as_object)
                    .for_each(|it| self.add_row(&inner, it, context));
            }
            Value::Array(ends) if name.ends_with("interval") => {
                row.extend(
                    ["low", "high"]
                        .iter()
                        .zip(ends)
                        .map(|(end, it)| (format!("{name}.{end}"), it.clone())),
                );
            }
            // A league's matrix, whose rows and columns are in the order of its ratings.
            Value::Array(lines) if lines.iter().all(Value::is_array) => {
                for cells in lines.iter().filter_map(Value::as_array) {
                    let numbered = (1..)
                        .zip(cells)
                        .map(|(column, it): (u32, _)| (column.to_string(), it.clone()));
                    self.add_row(&name, &numbered.collect(), context);
                }
            }
            _ => _ = row.insert(name, value.clone()),
        }
    }
}

fn write(rows: &[Row]) -> String {
    let columns =
        Row::from_iter(rows.iter().flat_map(Row::keys).map(|name| (name.clone(), Value::Null)));
    // By its byte-order mark, Excel knows the file for UTF-8.
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    let mut add = |cells: Vec<String>| writer.write_record(cells).expect("memory takes any row");
    add(columns.keys().cloned().collect());
    for row in rows {
        add(columns.keys().map(|name| row.get(name).map(cell).unwrap_or_default()).collect());
    }
    let bytes = writer.into_inner().expect("memory takes any row");
    String::from_utf8(bytes).expect("every cell is text")
}

/// A spreadsheet would run text that starts like a formula, unless an apostrophe stands before it.
fn cell(value: &Value) -> String {
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let text = match value {
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(" "),
        _ => plain(value),
    };
    let is_formula = !value.is_number() && text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}") } else { text }
}
