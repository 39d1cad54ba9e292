//! `parlour.game`, and what else concerns a game as a whole.

use mlua::Nil;
use parlour_engine::{MAX_SEATS, Roles};

use super::{
    builder::Builder,
    fields::{Fields, span, text},
};
use crate::{
    design::{Header, Role},
    error::{Allowed, mistake, require, unknown},
    limits,
    slug::caseless,
    value::Value,
};

const SETTINGS: &[&str] =
    &["name", "about", "seats", "teams", "cooperative", "move_limit", "colours"];

impl Builder {
    /// Gives the number of seats.
    pub fn game(&mut self, [settings, ..]: &[mlua::Value; 4]) -> Allowed<mlua::Value> {
        require!(self.design.seats == 0, "a script calls parlour.game once");
        let fields = Fields::of("parlour.game", settings, &[SETTINGS])?;
        let fits = |&(fewest, most): &(i32, i32)| fewest >= 1 && most as usize <= MAX_SEATS;
        let expected = format!("a number from 1 to {MAX_SEATS}, or two such as {{2, 4}}");
        let seats = fields.read("seats", &expected, |value| span(value).filter(fits))?;
        let (fewest, most) = seats.ok_or_else(|| fields.wrong("seats", &expected))?;
        let name = fields
            .text("name")?
            .filter(|name| (1..=limits::NAME_BYTES).contains(&name.trim().len()));
        let colours = Fields::any("the colours", fields.get("colours").unwrap_or(&Nil))?;
        let colour = |word: &String| Ok((caseless(word), colours.text(word)?.unwrap_or_default()));
        let move_limit = fields.whole("move_limit", 1..=limits::MATCH_MOVES as i32)?;
        let header = Header {
            name: name.ok_or_else(|| fields.wrong("name", "the game's title"))?,
            about: fields.text("about")?.unwrap_or_default(),
            seats: fewest as usize..=most as usize,
            move_limit: move_limit.map_or(limits::DEFAULT_MATCH_MOVES, |limit| limit as u32),
            teams: fields.whole("teams", 2..=fewest.max(2))?.map(|teams| teams as usize),
            is_cooperative: fields.flag("cooperative")?,
            colours: colours.named.keys().map(colour).collect::<Allowed<_>>()?,
        };
        let has_rivals = header.teams.is_some();
        fields
            .require(!(has_rivals && header.is_cooperative), "a cooperative game has no teams")?;
        fields.require(!(has_rivals && fewest == 1), "teams need two seats or more")?;
        self.design.seats = self.inputs.seats.unwrap_or(fewest as usize);
        self.design.header = header;
        self.object(Value::count(self.design.seats))
    }

    pub fn setup(&mut self, [function, ..]: &[mlua::Value; 4]) -> Allowed<mlua::Value> {
        let function =
            function.as_function().ok_or_else(|| mistake!("game.setup must be a function"))?;
        require!(self.design.setup.is_none(), "game.setup is defined twice");
        self.design.setup = Some(self.function(function.clone())?);
        Ok(Nil)
    }

    pub fn roles(&mut self, [list, settings, ..]: &[mlua::Value; 4]) -> Allowed<mlua::Value> {
        require!(self.design.roles.is_empty(), "a script calls game.roles once");
        self.design.has_secret_roles =
            Fields::of("game.roles", settings, &[&["secret"]])?.flag("secret")?;
        for entry in Fields::list("the roles", list)? {
            let table = match &entry {
                mlua::Value::String(_) => {
                    mlua::Value::Table(self.lua.create_table_from([("name", &entry)])?)
                }
                _ => entry,
            };
            self.add_role(&Fields::of("a role", &table, &[&["name", "team", "text", "count"]])?)?;
        }
        let (roles, seats) = (self.design.roles.len(), self.design.seats);
        require!(
            roles >= seats,
            "there are {roles} roles for {seats} seats, and each seat needs one"
        );
        Ok(Nil)
    }

    fn add_role(&mut self, fields: &Fields) -> Allowed {
        let mut word = |name| match fields.get(name).map(|value| self.value(value)).transpose()? {
            Some(Value::Word(word)) => Ok(Some(word)),
            Some(_) => Err(fields.wrong(name, "a text")),
            None => Ok(None),
        };
        let (name, team) =
            (word("name")?.ok_or_else(|| fields.wrong("name", "a text"))?, word("team")?);
        let spelt = self.design.word(name).to_owned();
        self.count_lasting(&spelt)?;
        let Header { teams, is_cooperative, .. } = self.design.header;
        let has_fixed_teams = teams.is_some() || is_cooperative;
        fields.require(team.is_none() || !has_fixed_teams, "the game's teams are fixed already")?;
        let text = fields.text("text")?.unwrap_or_default();
        for _ in 0..fields.whole("count", 0..=MAX_SEATS as i32)?.unwrap_or(1) {
            require!(
                self.design.roles.len() < Roles::MOST,
                "a game may have {} roles at most",
                Roles::MOST
            );
            self.design.roles.push(Role { name, team, text: text.clone() });
        }
        Ok(())
    }

    pub fn layout(&mut self, [rows, ..]: &[mlua::Value; 4]) -> Allowed<mlua::Value> {
        let mut layout = Vec::new();
        for row in Fields::list("the layout", rows)? {
            let is_row = self.objects.value_of(&row) == Value::Table;
            let row = if is_row { Fields::list("a row of the layout", &row)? } else { vec![row] };
            layout.push(row.iter().map(|entry| self.laid_out(entry)).collect::<Allowed<Vec<_>>>()?);
            let mut names = layout.concat();
            names.sort();
            require!(
                names.windows(2).all(|pair| pair[0] != pair[1]),
                "the layout names something twice"
            );
        }
        self.design.layout = layout;
        Ok(Nil)
    }

    fn laid_out(&self, entry: &mlua::Value) -> Allowed<String> {
        let design = &self.design;
        let zones = design.zone_groups.iter().map(|group| group.name.as_str());
        let names = zones.chain(design.counter_groups.iter().map(|group| group.name.as_str()));
        match (self.objects.value_of(entry), text(entry)) {
            (_, Some(name)) if names.clone().any(|known| known == name) => Ok(name),
            (_, Some(name)) => Err(unknown("zone, counter or board", &name, names)),
            (Value::Zone(zone), _) => Ok(design.zone_group(design.zone(zone).group).name.clone()),
            (group @ (Value::Zones(_) | Value::Counters(_)), _) => Ok(design.name_of(group)),
            (other, _) => Err(mistake!(
                "a layout has zones, counters and boards, not {}",
                design.describe(other)
            )),
        }
    }
}
