//! One choice within an action: what it picks from, and what becomes of the pick.

use super::{
    builder::Builder,
    fields::{Fields, span},
};
use crate::{
    design::{Given, Place, Source, Step},
    error::{Allowed, mistake},
    moves::token::{MOST_TOKENS, NUMBER_BOUND},
    value::Value,
};

pub const SETTINGS: &[&str] = &[
    "from",
    "on",
    "choices",
    "number",
    "seat",
    "prompt",
    "many",
    "repeats",
    "allow",
    "if_able",
    "to",
    "face_down",
    "reveal",
    "top",
    "by_place",
    "gains",
];
const SOURCES: [&str; 5] = ["from", "on", "choices", "number", "seat"];
const FOR_CARDS: [&str; 6] = ["to", "face_down", "reveal", "top", "by_place", "gains"];

impl Builder {
    pub fn step(&mut self, fields: &Fields) -> Allowed<Step> {
        let sources = SOURCES.iter().filter(|name| fields.has(name)).count();
        fields.require(sources > 0, "say what is picked, with from, on, choices, number or seat; a test without a pick is when")?;
        fields.require(
            sources == 1,
            "only one of from, on, choices, number and seat fits; put several into steps",
        )?;
        if let Some(name) = FOR_CARDS.iter().find(|name| fields.has(name) && !fields.has("from")) {
            return Err(fields.within(mistake!("{name} is for cards, so it needs from")));
        }
        fields.require(fields.has("to") || !fields.has("face_down"), "face_down needs to")?;
        let most = MOST_TOKENS as i32 - 1;
        let many = self.bounds(fields, "many", 0, most)?;
        let may_repeat = fields.flag("repeats")?;
        fields.require(
            !may_repeat || (many.is_some() && !fields.has("from")),
            "repeats needs many, and no cards",
        )?;
        Ok(Step {
            source: self.source(fields)?,
            prompt: fields.text("prompt")?,
            many,
            may_repeat,
            allow: self.hook(fields, "allow")?,
            if_able: self.hook(fields, "if_able")?,
            to: self.destination(fields)?,
            is_face_down: fields.flag("face_down")?,
            is_revealed: fields.flag("reveal")?,
            is_secret: fields.flag("secret")?,
            is_by_place: fields.flag("by_place")?,
            is_top: fields.flag("top")?,
            gains: fields.has("gains").then(|| fields.flag("gains")).transpose()?,
        })
    }

    fn source(&mut self, fields: &Fields) -> Allowed<Source> {
        if let Some(places) = self.places(fields, "from")? {
            let has_cells = matches!(&places, Given::Fixed(it) if it.iter().any(|it| matches!(it, Place::Cells(_))));
            fields.require(!has_cells, "from takes cards out of zones; for cells, write on")?;
            return Ok(Source::Cards(places));
        }
        if let Some(places) = self.places(fields, "on")? {
            return Ok(Source::Places(places));
        }
        if let Some(range) = self.bounds(fields, "number", -NUMBER_BOUND, NUMBER_BOUND - 1)? {
            return Ok(Source::Number(range));
        }
        if let Some(is_other) = fields.one_of("seat", &[("any", false), ("other", true)])? {
            return Ok(Source::Seat { is_other });
        }
        let given = fields.get("choices").map(|given| self.objects.value_of(given));
        fields.require(
            given != Some(Value::Function),
            "choices is a fixed list; narrow it down with allow",
        )?;
        let values = self.domain(fields, "choices")?.iter().flat_map(|it| it.values()).collect();
        let counters =
            if let Some(Value::Counters(part)) = given { Some(part.group) } else { None };
        Ok(Source::Choices { values, counters })
    }

    fn places(&mut self, fields: &Fields, name: &str) -> Allowed<Option<Given<Vec<Place>>>> {
        let Some(given) = fields.get(name) else { return Ok(None) };
        let items = match (given, self.objects.value_of(given)) {
            (mlua::Value::Function(function), _) => {
                return Ok(Some(Given::By(self.function(function.clone())?)));
            }
            (_, Value::Table) => Fields::list(name, given)?,
            _ => vec![given.clone()],
        };
        let places = items
            .iter()
            .map(|item| self.design.place(self.objects.value_of(item)))
            .collect::<Option<_>>();
        let expected = "a zone, a board, a list of them, or a function that gives some";
        places.map(|places| Some(Given::Fixed(places))).ok_or_else(|| fields.wrong(name, expected))
    }

    fn destination(&self, fields: &Fields) -> Allowed<Option<Place>> {
        fields.read(
            "to",
            "one zone, or one for each seat; for any other, move the card in run",
            |given| {
                let place = self.design.place(self.objects.value_of(given))?;
                (self.design.zones_at(&place, 0).len() == 1).then_some(place)
            },
        )
    }

    fn bounds(
        &mut self,
        fields: &Fields,
        name: &str,
        least: i32,
        most: i32,
    ) -> Allowed<Option<Given<(i32, i32)>>> {
        if let Some(function) = fields.get(name).and_then(mlua::Value::as_function) {
            return Ok(Some(Given::By(self.function(function.clone())?)));
        }
        let expected = format!(
            "a number from {least} to {most}, two such as {{1, 3}}, or a function that gives them"
        );
        let fixed = fields
            .read(name, &expected, |it| span(it).filter(|it| it.0 >= least && it.1 <= most))?;
        Ok(fixed.map(Given::Fixed))
    }
}
