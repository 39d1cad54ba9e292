//! A design while it is being declared, and its objects in the VM.

use std::{collections::HashMap, sync::Arc};

use mlua::{Lua, Table};
use parlour_engine::{text::quote, variant};
use parlour_sheets::Sheet;

use super::fields::Fields;
use crate::{
    design::Design,
    error::{Allowed, mistake, require},
    limits,
    slug::slug,
    value::{Func, Value, Word},
    vm::{Mirror, Objects},
};

/// Reads the sheet that a script names, or says why it can't.
pub type SheetSource = Arc<dyn Fn(&str) -> Result<Arc<Sheet>, String> + Send + Sync>;

/// All that a design depends on, besides the script.
#[derive(Clone)]
pub struct Inputs {
    /// The fewest that the game takes, if none is given.
    pub seats: Option<usize>,
    /// The variant's keys that differ from the standard.
    pub changes: Arc<HashMap<String, variant::Value>>,
    pub sheets: SheetSource,
}

pub struct Builder {
    pub lua: Lua,
    pub inputs: Inputs,
    pub design: Design,
    pub objects: Objects,
    pub mirror: Mirror,
    /// What `luau/objects.luau` returns.
    pub kit: Table,
    /// Groups of zones that lie on cards, to be filled when all cards are known.
    pub zones_on_cards: Vec<Table>,
    pub kind_ids: HashMap<String, usize>,
    words: HashMap<String, Word>,
    lasting_bytes: usize,
}

impl Builder {
    pub fn new(lua: Lua, kit: Table, inputs: Inputs) -> Allowed<Self> {
        let mut builder = Self {
            lua,
            inputs,
            kit,
            design: Design::default(),
            objects: Objects::default(),
            mirror: Mirror::default(),
            zones_on_cards: Vec::new(),
            kind_ids: HashMap::new(),
            words: HashMap::new(),
            lasting_bytes: 0,
        };
        Word::FIRST.into_iter().try_for_each(|word| builder.word(word).map(drop))?;
        builder.adopt(&builder.lua.create_table()?, Value::HiddenCard, "hidden_card")?;
        Ok(builder)
    }

    /// Counts a text that is to be [interned](parlour_engine::intern), and so outlives its game.
    pub fn count_lasting(&mut self, text: &str) -> Allowed {
        self.lasting_bytes += size_of::<&str>() + text.len();
        require!(
            self.lasting_bytes <= limits::LASTING_BYTES,
            "the names and texts of options, actions, roles and columns may have {} KiB in all",
            limits::LASTING_BYTES >> 10
        );
        Ok(())
    }

    pub fn word(&mut self, text: &str) -> Allowed<Word> {
        if let Some(&word) = self.words.get(text) {
            return Ok(word);
        }
        let word = Word(self.design.words.len() as u32);
        let object = mlua::Value::String(self.lua.create_string(text)?);
        self.objects.add(&self.lua, Value::Word(word), object)?;
        self.design.words.push(text.to_owned());
        self.words.insert(text.to_owned(), word);
        Ok(word)
    }

    /// What a value of the script is. A text becomes a word.
    pub fn value(&mut self, object: &mlua::Value) -> Allowed<Value> {
        match object.as_string() {
            Some(text) => {
                let most = limits::NAME_BYTES;
                require!(text.as_bytes().len() <= most, "a name may be {most} bytes long at most");
                let text =
                    text.to_str().map_err(|_| mistake!("a name has bytes that are not text"))?;
                Ok(Value::Word(self.word(&text)?))
            }
            None => Ok(self.objects.value_of(object)),
        }
    }

    pub fn object(&self, value: Value) -> Allowed<mlua::Value> {
        Ok(self.objects.object(&self.lua, value)?)
    }

    pub fn function(&mut self, function: mlua::Function) -> Allowed<Func> {
        let info = function.info();
        let line = info
            .line_defined
            .filter(|_| info.source.as_deref() != Some("=kit"))
            .unwrap_or_default();
        Ok(self.objects.add_function(&self.lua, function, line as u32)?)
    }

    /// The function that a setting gives, if any.
    pub fn hook(&mut self, fields: &Fields, name: &str) -> Allowed<Option<Func>> {
        fields.function(name)?.map(|function| self.function(function)).transpose()
    }

    /// Makes a table the frozen object that stands for `value`.
    pub fn adopt(&mut self, table: &Table, value: Value, class: &str) -> Allowed {
        table.set_metatable(Some(self.kit.get::<Table>("classes")?.get(class)?))?;
        table.set_readonly(true);
        Ok(self.objects.add(&self.lua, value, mlua::Value::Table(table.clone()))?)
    }

    /// The line of the script that is being run.
    pub fn line(&self) -> u32 {
        let frames = (0..).map_while(|level| {
            self.lua.inspect_stack(level, |frame| {
                frame.current_line().filter(|_| frame.source().source.as_deref() != Some("=kit"))
            })
        });
        frames.flatten().next().unwrap_or_default() as u32
    }

    /// Checks the name of a new zone, counter or board, which must differ from all others in moves.
    pub fn group_name(&self, what: &str, name: &mlua::Value) -> Allowed<String> {
        let name = name_of(what, name)?;
        let zones = self.design.zone_groups.iter().map(|group| &group.name);
        let mut names = zones.chain(self.design.counter_groups.iter().map(|group| &group.name));
        let most = limits::NAMES;
        require!(
            names.clone().count() < most,
            "a game may declare {most} zones and counters at most"
        );
        require!(names.all(|old| slug(old) != slug(&name)), "{} is declared twice", quote(&name));
        Ok(name)
    }
}

/// The name with which a declaration starts.
pub fn name_of(what: &str, name: &mlua::Value) -> Allowed<String> {
    let name =
        name.as_string().map(mlua::LuaString::to_string_lossy).filter(|name| !name.is_empty());
    let name = name
        .ok_or_else(|| mistake!("a {what} needs a name first, as in game.{what}(\"name\", …)"))?;
    let most = limits::NAME_BYTES;
    require!(name.len() <= most, "a name may be {most} bytes long at most");
    Ok(name)
}
