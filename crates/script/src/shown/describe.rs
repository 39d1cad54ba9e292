//! Filling a rules sheet in from a design.

use std::collections::BTreeMap;

use parlour_engine::Seat;
use parlour_sheets::{Cell as SheetCell, ColumnKind};

use super::sheet::{
    ActionSheet, BoardSheet, CellSheet, Face, Group, Named, Per, Picking, Printed, RulesSheet,
    StepSheet,
};
use crate::{
    design::{
        Action, Board, BoardForm, Design, Domain, Holds, Kind, SeenBy, Shape, SheetUse, Source,
        Step,
    },
    slug::{caseless, label, slug},
    value::Value,
};

/// What a rules sheet tells beyond the design.
pub(crate) struct Presentation<'a> {
    pub game: &'a str,
    pub version: u32,
    pub rules: &'a str,
    /// Files by the ids of their cards.
    pub pictures: &'a BTreeMap<String, String>,
}

impl RulesSheet {
    pub(crate) fn of(
        design: &Design,
        Presentation { game, version, rules, pictures }: Presentation,
    ) -> Self {
        let faces = design.sheets.iter().flat_map(|sheet| {
            let kinds = sheet.kinds.clone().map(|kind| &design.kinds[usize::from(kind)]);
            kinds.map(|kind| face(sheet, kind, pictures.get(&kind.id).cloned()))
        });
        let zones = design
            .zone_groups
            .iter()
            .map(|it| group(design, (&it.name, &it.label), &it.shape, it.seen_by, it.show));
        let counters = (0..).zip(&design.counter_groups).map(|(id, it)| Group {
            is_score: design.score == Some(id) && design.counter_group(id).shape.owners.is_some(),
            holds_cells: matches!(it.holds, Holds::OneOf(Domain::Cells(_))),
            ..group(design, (&it.name, &it.label), &it.shape, it.seen_by, it.show)
        });
        Self {
            game: game.to_owned(),
            version,
            name: design.header.name.clone(),
            about: design.header.about.clone(),
            rules: rules.to_owned(),
            seats: design.seats,
            options: design
                .options
                .iter()
                .map(|(name, cell)| (name.clone(), in_words(cell)))
                .collect(),
            cards: faces.collect(),
            zones: zones.collect(),
            counters: counters.collect(),
            boards: design.boards.iter().map(|it| board(design, it)).collect(),
            roles: design
                .roles
                .iter()
                .map(|role| (design.word(role.name).to_owned(), role.text.clone()))
                .collect(),
            actions: design.actions.iter().map(|it| action(design, it)).collect(),
            layout: design
                .layout
                .iter()
                .map(|row| row.iter().map(|name| slug(name)).collect())
                .collect(),
            colours: design.header.colours.clone(),
        }
    }
}

fn in_words(cell: &SheetCell) -> String {
    match cell {
        SheetCell::Empty => String::new(),
        SheetCell::Flag(flag) => if *flag { "yes" } else { "no" }.to_owned(),
        SheetCell::Number(number) => number.to_string(),
        SheetCell::Text(text) => text.clone(),
    }
}

fn face(SheetUse { columns, look, .. }: &SheetUse, kind: &Kind, picture: Option<String>) -> Face {
    let filled = |column: Option<usize>| {
        Some(in_words(&kind.cells[column?])).filter(|text| !text.is_empty())
    };
    // A colour that is also a word, such as a suit, must be readable without seeing colours.
    let is_code = |column: usize| filled(Some(column)).is_some_and(|it| it.starts_with('#'));
    let is_elsewhere = |column: usize| {
        [look.text, look.picture].contains(&Some(column))
            || (look.colour == Some(column) && is_code(column))
            || look.hidden.contains(&column)
            || columns[column].name == "name"
    };
    let printed = (0..columns.len()).filter(|&column| !is_elsewhere(column)).filter_map(|column| {
        let value = match &kind.cells[column] {
            SheetCell::Empty | SheetCell::Flag(false) => return None,
            SheetCell::Flag(true) => String::new(),
            cell => in_words(cell),
        };
        Some(Printed {
            label: label(&columns[column].name),
            value,
            is_number: columns[column].kind == ColumnKind::Number,
        })
    });
    Face {
        id: kind.id.clone(),
        name: kind.name.clone(),
        count: kind.cards.len(),
        text: filled(look.text),
        colour: filled(look.colour).map(|word| caseless(&word)),
        picture,
        values: printed.collect(),
    }
}

fn named(design: &Design, value: Value) -> Named {
    Named { id: design.id_of(value), name: design.name_of(value) }
}

fn group<Show>(
    design: &Design,
    (name, label): (&str, &str),
    shape: &Shape,
    seen_by: SeenBy,
    show: Show,
) -> Group<Show> {
    let board = |cells| design.boards.iter().find(|board| board.cells == cells);
    let (per, keys) = match shape.keys.clone() {
        None => (Per::One, Vec::new()),
        Some(Domain::Cards(_)) => (Per::Card, Vec::new()),
        Some(Domain::Cells(cells)) if let Some(board) = board(cells.clone()) => {
            (Per::Cell { board: slug(&design.counter_group(board.counters).name) }, Vec::new())
        }
        Some(keys) => (Per::Key, keys.values().map(|key| named(design, key)).collect()),
    };
    Group {
        id: slug(name),
        label: label.to_owned(),
        owners: shape.owners,
        per,
        keys,
        seen_by,
        show,
        is_score: false,
        holds_cells: false,
    }
}

fn board(design: &Design, board: &Board) -> BoardSheet {
    let cell = |id| &design.cells[usize::from(id)];
    let cells = board.cells.clone().map(cell).map(|it| CellSheet {
        id: it.id.clone(),
        name: it.name.clone(),
        position: it.position.map(Into::into),
        colour: it.colour.as_deref().map(caseless),
        paths: it
            .neighbours
            .iter()
            .filter(|_| board.form == BoardForm::Map)
            .map(|&to| cell(to).id.clone())
            .collect(),
    });
    BoardSheet {
        id: slug(&design.counter_group(board.counters).name),
        form: board.form,
        cells: cells.collect(),
    }
}

fn action(design: &Design, action: &Action) -> ActionSheet {
    let step = |step: &Step| StepSheet {
        picks: picking(design, step),
        prompt: step.prompt.clone(),
        many: step.many.is_some(),
    };
    ActionSheet {
        id: action.id.clone(),
        label: action.label.to_owned(),
        steps: action.steps.iter().map(step).collect(),
    }
}

fn picking(design: &Design, step: &Step) -> Picking {
    let only_zone =
        |seat: Seat| design.only_zone(step, seat).map(|zone| design.zone(zone).id.clone());
    match &step.source {
        Source::Cards(_) if step.is_top => Picking::Top,
        Source::Cards(_) => Picking::Card { zones: (0..design.seats).map(only_zone).collect() },
        Source::Places(_) => Picking::Place,
        Source::Choices { values, counters } => Picking::Choice {
            choices: values.iter().map(|&value| named(design, value)).collect(),
            counters: counters.map(|group| slug(&design.counter_group(group).name)),
        },
        Source::Number(_) => Picking::Number,
        Source::Seat { .. } => Picking::Seat,
    }
}
