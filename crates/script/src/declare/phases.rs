//! `game.phase`: who acts, and the actions that they choose from.

use parlour_engine::{intern, text::quote};

use super::{
    builder::{Builder, name_of},
    fields::Fields,
    steps,
};
use crate::{
    design::{Action, Given, Phase, Who},
    error::{Allowed, require},
    limits,
    slug::{label, slug},
    value::Id,
};

const SETTINGS: &[&str] = &["who", "prompt", "before", "after", "actions"];
const ACTION_SETTINGS: &[&str] = &["label", "when", "check", "run", "secret", "otherwise"];

impl Builder {
    pub fn phase(&mut self, [name, settings, ..]: &[mlua::Value; 4]) -> Allowed<mlua::Value> {
        let name = name_of("phase", name)?;
        let is_new =
            self.design.phases.iter().all(|old| slug(self.design.word(old.name)) != slug(&name));
        require!(is_new, "the phase {} is declared twice", quote(&name));
        require!(
            self.design.phases.len() < limits::NAMES,
            "a game may have {} phases at most",
            limits::NAMES
        );
        let fields = Fields::of(format!("the phase {name}"), settings, &[SETTINGS])?;
        let actions = Fields::any(
            format!("the actions of {name}"),
            fields.get("actions").unwrap_or(&mlua::Nil),
        )?;
        actions.require(actions.listed.is_empty(), "each needs a name, as in draw = {…}")?;
        let first = self.design.actions.len();
        for (name, settings) in &actions.named {
            let is_new = self.design.actions[first..].iter().all(|old| old.id != slug(name));
            actions.require(is_new, "two names differ only in case or signs")?;
            let action = self.action(name, settings)?;
            self.design.actions.push(action);
        }
        let phase = Phase {
            name: self.word(&name)?,
            line: self.line(),
            who: match fields.get("who").and_then(mlua::Value::as_function) {
                Some(test) => Who::Those(self.function(test.clone())?),
                None => fields
                    .one_of("who", &[("one", Who::One), ("everyone", Who::Everyone)])?
                    .unwrap_or(Who::One),
            },
            prompt: match fields.get("prompt").and_then(mlua::Value::as_function) {
                Some(prompt) => Some(Given::By(self.function(prompt.clone())?)),
                None => fields.text("prompt")?.map(Given::Fixed),
            },
            actions: first as Id..self.design.actions.len() as Id,
            before: self.hook(&fields, "before")?,
            after: self.hook(&fields, "after")?,
        };
        self.design.phases.push(phase);
        Ok(mlua::Nil)
    }

    fn action(&mut self, name: &str, settings: &mlua::Value) -> Allowed<Action> {
        require!(
            self.design.actions.len() < limits::NAMES,
            "a game may have {} actions at most",
            limits::NAMES
        );
        let fields = Fields::of(
            format!("the action {name}"),
            settings,
            &[ACTION_SETTINGS, steps::SETTINGS, &["steps"]],
        )?;
        let has_own_step = steps::SETTINGS.iter().any(|name| fields.has(name));
        fields.require(
            !(has_own_step && fields.has("steps")),
            "what concerns one step belongs inside steps",
        )?;
        let mut steps = Vec::new();
        if has_own_step {
            steps.push(self.step(&fields)?);
        }
        let listed = Fields::list(
            format!("the steps of {name}"),
            fields.get("steps").unwrap_or(&mlua::Nil),
        )?;
        fields.require(
            listed.len() <= limits::STEPS,
            &format!("there may be {} steps at most", limits::STEPS),
        )?;
        for (nth, step) in (1..).zip(&listed) {
            let owner = format!("step {nth} of the action {name}");
            steps.push(self.step(&Fields::of(owner, step, &[steps::SETTINGS, &["secret"]])?)?);
        }
        let label = fields.text("label")?.unwrap_or_else(|| label(name));
        self.count_lasting(&label)?;
        Ok(Action {
            id: slug(name),
            name: name.to_owned(),
            label: intern(&label),
            phase: self.design.phases.len() as Id,
            steps,
            when: self.hook(&fields, "when")?,
            check: self.hook(&fields, "check")?,
            run: self.hook(&fields, "run")?,
            is_secret: fields.flag("secret")?,
            is_fallback: fields.flag("otherwise")?,
        })
    }
}
