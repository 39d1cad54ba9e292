//! A sheet as CSV.

use crate::{Cell, Column, ColumnKind, Sheet, read};

impl Sheet {
    /// The text of a CSV file that reads as this sheet.
    ///
    /// ```
    /// let sheet = parlour_sheets::read("cards.csv", b"Name;Qty;Cost\r\nCopper;60;0,5\r\n")?;
    /// assert_eq!(sheet.to_csv(), "\u{feff}name,count,cost\nCopper,60,0.5\n");
    /// # Ok::<(), parlour_sheets::SheetError>(())
    /// ```
    pub fn to_csv(&self) -> String {
        let plain = self.written(|column| column.name.clone());
        if read("plain.csv", plain.as_bytes()).is_ok_and(|sheet| sheet == *self) {
            return plain;
        }
        self.written(|Column { name, kind }| match kind {
            ColumnKind::Number => format!("{name} (number)"),
            ColumnKind::Text => format!("{name} (text)"),
            ColumnKind::Flag => name.clone(),
        })
    }

    fn written(&self, heading: impl Fn(&Column) -> String) -> String {
        // By its byte-order mark, Excel knows the file for UTF-8.
        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        let count_column =
            self.columns.iter().position(|it| it.name == "name").map_or(0, |name| name + 1);
        let mut add = |mut cells: Vec<String>, count: String| {
            cells.insert(count_column, count);
            writer.write_record(cells).expect("memory takes any row");
        };
        add(self.columns.iter().map(heading).collect(), "count".to_owned());
        self.rows
            .iter()
            .for_each(|row| add(row.cells.iter().map(text).collect(), row.count.to_string()));
        let bytes = writer.into_inner().expect("memory takes any row");
        String::from_utf8(bytes).expect("every cell is text")
    }
}

fn text(cell: &Cell) -> String {
    match cell {
        Cell::Empty => String::new(),
        Cell::Flag(flag) => if *flag { "yes" } else { "no" }.to_owned(),
        Cell::Number(number) => number.to_string(),
        Cell::Text(text) => harmless(text),
    }
}

/// A space keeps a spreadsheet from taking a text for a formula, and reading drops it again.
pub(crate) fn harmless(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@']) { format!(" {text}") } else { text.to_owned() }
}
