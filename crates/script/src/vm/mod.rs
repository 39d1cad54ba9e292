//! The Luau VM that runs a script's functions. It holds no state of any match.

pub mod compile;
mod failure;
mod meter;
mod mirror;
mod objects;
mod raw;

use std::collections::BTreeMap;

use mlua::RegistryKey;

use self::meter::Meter;
pub use self::{
    mirror::{Mirror, Place as MirrorPlace},
    objects::Objects,
    raw::{CHUNK, Native, Raw, Values},
};
use crate::{
    design::Design,
    error::{Allowed, ScriptError},
    play::{Host, Play, Reader},
    value::{Argument, Func},
};

/// A look at all captured variables costs as much as a few moves.
const MOVES_BETWEEN_WATCHES: u32 = 64;

pub struct Vm {
    objects: Objects,
    script: RegistryKey,
    /// Fails if a variable from the top of the script has changed.
    watch: RegistryKey,
    meter: Meter,
    mirror: Mirror,
    /// Whether the mirror shows the match that is being worked on.
    is_mirror_current: bool,
    unwatched_moves: u32,
    is_spoilt: bool,
    raw: Raw,
}

impl Vm {
    pub fn new(
        raw: Raw,
        design: &Design,
        (objects, mirror): (Objects, Mirror),
        [script, watch]: [RegistryKey; 2],
    ) -> Self {
        Self {
            objects,
            script,
            watch,
            mirror,
            is_mirror_current: false,
            meter: Meter::for_design(design),
            unwatched_moves: 0,
            is_spoilt: false,
            raw,
        }
    }

    /// Runs a function while there is no match, with a budget of its own.
    pub fn run_while_loading(raw: &mut Raw, function: &RegistryKey) -> Result<(), ScriptError> {
        let context = (
            &mut Host::Loading,
            &Objects::default(),
            &mut Meter::default(),
            &mut Mirror::default(),
        );
        raw.call(function.id(), &[], context, |_| ()).map_err(|it| failure::explain(it, 0))
    }

    /// The calls from now on are about one match, and share one budget.
    #[inline]
    pub fn begin(&mut self) {
        self.is_mirror_current = false;
        self.meter.restart();
    }

    /// Counts work that the kit does for the script, and says whether the budget covers it.
    #[inline]
    pub fn spend(&mut self, ticks: usize) -> bool {
        !self.meter.tick(ticks.try_into().unwrap_or(u32::MAX)) || self.meter.look().is_ok()
    }

    /// The ticks since [`Vm::begin`].
    #[inline]
    pub fn ticks(&self) -> u32 {
        self.meter.ticks()
    }

    /// For each line of code, whether it has run, if the script was compiled to count that.
    pub fn coverage(&self) -> BTreeMap<u32, bool> {
        let mut lines = BTreeMap::new();
        let script = self.raw.lua().registry_value::<mlua::Function>(&self.script);
        script.expect("the VM keeps its script").coverage(|function| {
            for (line, hits) in (0..).zip(function.hits).filter(|&(_, hits)| hits >= 0) {
                *lines.entry(line).or_default() |= hits > 0;
            }
        });
        lines
    }

    /// Whether a fault may have left traces in it, so that it must not serve another match.
    pub fn is_spoilt(&self) -> bool {
        self.is_spoilt
    }

    pub fn used_memory(&self) -> usize {
        self.raw.lua().used_memory()
    }

    /// Calls a function that may change the match.
    #[inline]
    pub fn run(
        &mut self,
        function: Func,
        play: &mut Play,
        arguments: &[Argument],
    ) -> Result<(), ScriptError> {
        play.start_asking();
        self.call(function, &mut Host::Playing(play), arguments, |_| Ok(()))
    }

    #[inline]
    pub fn test(
        &mut self,
        function: Func,
        reader: Reader,
        arguments: &[Argument],
    ) -> Result<bool, ScriptError> {
        self.query(function, reader, arguments, |results| Ok(results.is_true(0)))
    }

    /// Calls a function that may only look, and reads its results.
    #[inline]
    pub fn query<T>(
        &mut self,
        function: Func,
        reader: Reader,
        arguments: &[Argument],
        read: impl FnOnce(&Values) -> Allowed<T>,
    ) -> Result<T, ScriptError> {
        self.call(function, &mut Host::Reading(reader), arguments, read)
    }

    /// Notes a move, and now and then, or if it `is_due`, looks for state outside the kit.
    #[inline]
    pub fn watch(&mut self, is_due: bool) -> Result<(), ScriptError> {
        self.unwatched_moves += 1;
        if !is_due && self.unwatched_moves < MOVES_BETWEEN_WATCHES {
            return Ok(());
        }
        self.unwatched_moves = 0;
        let context = (&mut Host::Loading, &self.objects, &mut Meter::default(), &mut self.mirror);
        let read = |found: &Values| Some((found.text(0)?.into_owned(), found.get(1).whole()?));
        let found = self.raw.call(self.watch.id(), &[], context, read);
        self.is_spoilt |= !matches!(found, Ok(None));
        let Some((name, line)) = found.map_err(|it| failure::explain(it, 0))? else {
            return Ok(());
        };
        let message = format!(
            "the variable {name}, which this function uses, has changed during play; bots and \
             replays can't follow that, so keep it in a counter"
        );
        Err(ScriptError::at(line as u32, message).into_limit())
    }

    #[inline]
    fn call<T>(
        &mut self,
        function: Func,
        host: &mut Host,
        arguments: &[Argument],
        read: impl FnOnce(&Values) -> Allowed<T>,
    ) -> Result<T, ScriptError> {
        if !std::mem::replace(&mut self.is_mirror_current, true) {
            self.raw.reflect(&self.objects, &mut self.mirror, host.counters());
        }
        let slot = self.objects.function_slot(function);
        match self.raw.call(
            slot,
            arguments,
            (host, &self.objects, &mut self.meter, &mut self.mirror),
            read,
        ) {
            Ok(read) => read.map_err(|mistake| mistake.at(function.line)),
            Err(failure) => {
                let error = failure::explain(failure, function.line);
                self.is_spoilt |= error.is_limit();
                Err(error)
            }
        }
    }
}
