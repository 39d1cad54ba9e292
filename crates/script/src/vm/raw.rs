//! Calls between the kit and a script, on Luau's C interface. mlua's safe calls halve a game's speed.
//!
//! This is the crate's only unsafe code. It rests on three rules:
//! - Every value from the script is checked for its type, and an object is known only by an address
//!   in [`Objects`].
//! - Luau raises errors as C++ exceptions, which must not meet `catch_unwind`, and a Rust panic must
//!   not pass through Luau. So the kit's own code runs inside `catch_unwind`, where it only reads the
//!   stack. Whatever allocates, and so may raise, happens outside.
//! - Outside a protected call, nothing is done that allocates.

#![allow(unsafe_code)]

use std::{
    any::Any,
    borrow::Cow,
    ffi::{CStr, c_int},
    mem::MaybeUninit,
    ops::Range,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    ptr, slice,
};

use mlua::{Lua, RegistryKey, ffi, lua_State};

use super::{
    meter::{Meter, Spent},
    mirror::Mirror,
    objects::Objects,
};
use crate::{
    error::{Allowed, Mistake},
    play::Host,
    value::{Argument, Reply, Value},
};

/// The name under which a script is compiled.
pub const CHUNK: &CStr = c"=game.luau";
/// Room for a call's handler, function and arguments, and for the longest list among them.
const STACK_SLOTS: c_int = 64;
const LONGEST_LIST_ARGUMENT: usize = 32;
const MOST_ARGUMENTS: usize = 16;
const RESULTS: c_int = 2;

/// A function of the kit, which scripts can call.
pub struct Native {
    pub name: &'static str,
    pub call: fn(&mut Host, &Values) -> Allowed<Reply>,
}

/// Why a call failed, and at which line of the script, or 0.
pub struct Failure {
    pub cause: Cause,
    pub line: u32,
}

pub enum Cause {
    Mistake(Mistake),
    Spent(Spent),
    /// An error of Luau's, or of the script's own.
    Raised(String),
}

/// A Luau state that is ready for calls.
pub struct Raw {
    state: *mut lua_State,
    handler: RegistryKey,
    /// A function that makes a list of its arguments.
    pack: RegistryKey,
    lua: Lua,
}

/// What the callbacks of one call reach, through the state's thread data.
struct Context<'c, 'h, 'p> {
    host: &'c mut Host<'h, 'p>,
    objects: &'c Objects,
    meter: &'c mut Meter,
    mirror: &'c mut Mirror,
    cause: Option<Cause>,
    panic: Option<Box<dyn Any + Send>>,
    line: u32,
    /// Kept here, so that it is freed even if making its table raises an error.
    list: Vec<Value>,
}

impl Raw {
    pub fn new(lua: Lua) -> mlua::Result<Self> {
        let state = lua.exec_raw_lua(|raw| raw.state());
        let pack = lua.load("return {...}").set_name("=kit").into_function()?;
        // SAFETY: `lua` keeps the state alive, and `note_line` follows the rules above.
        let handler = unsafe {
            if ffi::lua_checkstack(state, STACK_SLOTS) == 0 {
                return Err(mlua::Error::StackError);
            }
            (*ffi::lua_callbacks(state)).interrupt = Some(interrupt);
            lua.create_c_function(note_line)?
        };
        let (handler, pack) =
            (lua.create_registry_value(handler)?, lua.create_registry_value(pack)?);
        Ok(Self { state, handler, pack, lua })
    }

    pub fn lua(&self) -> &Lua {
        &self.lua
    }

    pub fn native(&self, native: &'static Native) -> mlua::Result<mlua::Function> {
        // SAFETY: mlua runs this protected, and `enter_native` reads the pointer back as it was.
        unsafe {
            self.lua.exec_raw((), |state| {
                ffi::lua_pushlightuserdata(state, ptr::from_ref(native).cast_mut().cast());
                ffi::lua_pushcclosure(state, enter_native, 1);
            })
        }
    }

    /// A function that gives the value and name of a Luau function's nth captured variable.
    pub fn upvalue_reader(&self) -> mlua::Result<mlua::Function> {
        // SAFETY: `read_upvalue` checks its arguments.
        unsafe { self.lua.create_c_function(read_upvalue) }
    }

    /// Makes the mirror show these counters.
    #[inline]
    pub fn reflect(&mut self, objects: &Objects, mirror: &mut Mirror, counters: &[i32]) {
        // SAFETY: the stack has room.
        unsafe { reflect(self.state, objects, mirror, counters, 0..counters.len()) }
    }

    /// Calls the function in a slot of the registry, and lets `read` look at its first two results.
    #[inline]
    pub fn call<T>(
        &mut self,
        function: c_int,
        arguments: &[Argument],
        (host, objects, meter, mirror): (&mut Host, &Objects, &mut Meter, &mut Mirror),
        read: impl FnOnce(&Values) -> T,
    ) -> Result<T, Failure> {
        assert!(arguments.len() <= MOST_ARGUMENTS);
        let state = self.state;
        let mut context = Context {
            host,
            objects,
            meter,
            mirror,
            cause: None,
            panic: None,
            line: 0,
            list: Vec::new(),
        };
        // SAFETY: the stack has room, pushing from the registry allocates nothing, and the context
        // outlives the time for which the state points to it.
        unsafe {
            let base = ffi::lua_gettop(state);
            ffi::lua_setthreaddata(state, (&raw mut context).cast());
            ffi::lua_rawgeti_(state, ffi::LUA_REGISTRYINDEX, self.handler.id());
            ffi::lua_rawgeti_(state, ffi::LUA_REGISTRYINDEX, function);
            let has_run = arguments.iter().all(|argument| self.push_argument(objects, argument))
                && ffi::lua_pcall(state, arguments.len() as c_int, RESULTS, base + 1)
                    == ffi::LUA_OK;
            ffi::lua_setthreaddata(state, ptr::null_mut());
            let result = match has_run {
                true => {
                    Ok(read(&Values { state, objects, base: base + 1, count: RESULTS as usize }))
                }
                false => Err(failure(state, &mut context)),
            };
            ffi::lua_settop(state, base);
            result
        }
    }

    /// On failure, the error is on top of the stack.
    #[inline]
    unsafe fn push_argument(&self, objects: &Objects, argument: &Argument) -> bool {
        // SAFETY: the stack has room, and the list is made in a protected call.
        unsafe {
            match *argument {
                Argument::One(value) => push(self.state, objects, value),
                Argument::List(values) => {
                    let values = &values[..values.len().min(LONGEST_LIST_ARGUMENT)];
                    ffi::lua_rawgeti_(self.state, ffi::LUA_REGISTRYINDEX, self.pack.id());
                    values.iter().for_each(|&value| push(self.state, objects, value));
                    return ffi::lua_pcall(self.state, values.len() as c_int, 1, 0) == ffi::LUA_OK;
                }
            }
        }
        true
    }
}

/// Why the call failed whose error is on top of the stack. A panic of the kit's goes on from here.
#[cold]
unsafe fn failure(state: *mut lua_State, context: &mut Context) -> Failure {
    if let Some(panic) = context.panic.take() {
        resume_unwind(panic);
    }
    // SAFETY: the caller vouches for the state.
    let base = unsafe { ffi::lua_gettop(state) } - 1;
    let error = Values { state, objects: context.objects, base, count: 1 };
    let raised = || Cause::Raised(error.text(0).unwrap_or_default().into_owned());
    Failure { cause: context.cause.take().unwrap_or_else(raised), line: context.line }
}

/// The arguments of a call into the kit, or the results of one into the script.
pub struct Values<'a> {
    state: *mut lua_State,
    objects: &'a Objects,
    /// The stack's index below the first.
    base: c_int,
    count: usize,
}

impl Values<'_> {
    #[inline]
    pub fn len(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Value {
        // SAFETY: the index is on the stack.
        self.index(index).map_or(Value::Nil, |at| unsafe { self.read(at) })
    }

    #[inline]
    pub fn is_true(&self, index: usize) -> bool {
        // SAFETY: the index is on the stack.
        self.index(index).is_some_and(|at| unsafe { ffi::lua_toboolean(self.state, at) != 0 })
    }

    pub fn text(&self, index: usize) -> Option<Cow<'_, str>> {
        let at = self.index(index)?;
        // SAFETY: a string is not converted, and it stays on the stack for as long as `self` lives.
        unsafe {
            (ffi::lua_type(self.state, at) == ffi::LUA_TSTRING).then(|| {
                let mut length = 0;
                let bytes = ffi::lua_tolstring(self.state, at, &mut length);
                String::from_utf8_lossy(slice::from_raw_parts(bytes.cast(), length))
            })
        }
    }

    /// The items of a list of the script's own, or else the value alone, or none for nil.
    pub fn items(&self, index: usize) -> impl Iterator<Item = Value> {
        let (value, at) = (self.get(index), self.index(index).unwrap_or_default());
        let count = match value {
            Value::Nil => 0,
            // SAFETY: it is a table.
            Value::Table => unsafe { ffi::lua_objlen_(self.state, at) },
            _ => 1,
        };
        (1..=count).map(move |nth| {
            if value != Value::Table {
                return value;
            }
            // SAFETY: a raw read runs no code, and the stack has a slot to spare.
            unsafe {
                ffi::lua_rawgeti_(self.state, at, nth);
                let item = self.read(-1);
                ffi::lua_pop(self.state, 1);
                item
            }
        })
    }

    #[inline]
    fn index(&self, index: usize) -> Option<c_int> {
        (index < self.count).then(|| self.base + 1 + index as c_int)
    }

    #[inline(always)]
    unsafe fn read(&self, at: c_int) -> Value {
        let state = self.state;
        // SAFETY: the caller vouches for the index, and none of these converts or allocates.
        unsafe {
            let known = |address, otherwise| self.objects.at(address).unwrap_or(otherwise);
            match ffi::lua_type(state, at) {
                ffi::LUA_TNUMBER => Value::Number(ffi::lua_tonumberx(state, at, ptr::null_mut())),
                ffi::LUA_TTABLE => known(ffi::lua_topointer(state, at), Value::Table),
                // As in mlua, a text's address is that of its bytes.
                ffi::LUA_TSTRING => known(ffi::lua_tostring(state, at).cast(), Value::Text),
                ffi::LUA_TBOOLEAN => Value::Flag(ffi::lua_toboolean(state, at) != 0),
                ffi::LUA_TNIL => Value::Nil,
                _ => Value::Function,
            }
        }
    }
}

/// The stack must have a slot to spare.
#[inline]
unsafe fn push(state: *mut lua_State, objects: &Objects, value: Value) {
    // SAFETY: none of these allocates.
    unsafe {
        match (value, objects.slot(value)) {
            (_, Some(slot)) => _ = ffi::lua_rawgeti_(state, ffi::LUA_REGISTRYINDEX, slot),
            (Value::Number(number), _) => ffi::lua_pushnumber(state, number),
            (Value::Flag(flag), _) => ffi::lua_pushboolean(state, flag.into()),
            _ => ffi::lua_pushnil(state),
        }
    }
}

/// The stack must have three slots to spare.
#[inline]
unsafe fn reflect(
    state: *mut lua_State,
    objects: &Objects,
    mirror: &mut Mirror,
    counters: &[i32],
    which: Range<usize>,
) {
    // SAFETY: a mirror's tables are out of a script's reach and have these keys, so nothing allocates.
    mirror.update(counters, which, |place, value| unsafe {
        ffi::lua_rawgeti_(state, ffi::LUA_REGISTRYINDEX, place.table);
        push(state, objects, place.key);
        push(state, objects, value);
        ffi::lua_rawset(state, -3);
        ffi::lua_pop(state, 1);
    });
}

/// There is none while mlua itself runs the kit's own Luau code. Don't hold it across a call that
/// runs Luau code, whose callbacks make another.
#[inline]
unsafe fn context<'a>(state: *mut lua_State) -> Option<&'a mut Context<'a, 'a, 'a>> {
    // SAFETY: only `Raw::call` sets the thread data, and it clears it before the context goes.
    unsafe { ffi::lua_getthreaddata(state).cast::<Context>().as_mut() }
}

/// Runs the kit's own code. If that fails, it notes why and raises an error.
#[inline]
unsafe fn guarded<T>(
    state: *mut lua_State,
    context: &mut Context,
    work: impl FnOnce(&mut Context) -> Result<T, Cause>,
) -> T {
    match catch_unwind(AssertUnwindSafe(|| work(context))) {
        Ok(Ok(done)) => return done,
        Ok(Err(cause)) => context.cause = Some(cause),
        Err(panic) => context.panic = Some(panic),
    }
    // SAFETY: callbacks run within a protected call. Scripts have no `pcall` to stop this error.
    unsafe {
        ffi::lua_rawcheckstack(state, 1);
        ffi::lua_pushnil(state);
        ffi::lua_error(state)
    }
}

unsafe extern "C-unwind" fn enter_native(state: *mut lua_State) -> c_int {
    // SAFETY: `Raw::native` has set the upvalue, and a C function has 20 slots to spare.
    unsafe {
        let Some(context) = context(state) else { return 0 };
        let native = &*ffi::lua_tolightuserdata(state, ffi::lua_upvalueindex(1)).cast::<Native>();
        let (objects, count) = (context.objects, ffi::lua_gettop(state) as usize);
        let arguments = Values { state, objects, base: 0, count };
        context.meter.tick(context.meter.kit_call_ticks);
        let reply = guarded(state, context, |context| {
            (native.call)(context.host, &arguments).map_err(Cause::Mistake)
        });
        match reply {
            Reply::One(value) => push(state, objects, value),
            Reply::Counted(which) => {
                reflect(state, objects, context.mirror, context.host.counters(), which);
                return 0;
            }
            Reply::List(list) => {
                context.list = list;
                ffi::lua_createtable(state, context.list.len() as c_int, 0);
                for (nth, &value) in (1..).zip(&context.list) {
                    push(state, objects, value);
                    ffi::lua_rawseti_(state, -2, nth);
                }
            }
        }
    }
    1
}

unsafe extern "C-unwind" fn interrupt(state: *mut lua_State, gc: c_int) {
    // SAFETY: an error may be raised from here unless the collector is calling.
    unsafe {
        if gc < 0
            && let Some(context) = context(state)
            && context.meter.tick(1)
        {
            guarded(state, context, |context| context.meter.look().map_err(Cause::Spent));
        }
    }
}

/// The error handler, which runs while the failed calls are still on the stack.
unsafe extern "C-unwind" fn note_line(state: *mut lua_State) -> c_int {
    // SAFETY: `lua_getinfo` fills in the source and the line, which are all that is read.
    unsafe {
        let mut frame = MaybeUninit::<ffi::lua_Debug>::zeroed().assume_init();
        for level in 0.. {
            if ffi::lua_getinfo(state, level, c"sl".as_ptr(), &mut frame) == 0 {
                break;
            }
            if CStr::from_ptr(frame.source) == CHUNK {
                context(state).into_iter().for_each(|it| it.line = frame.currentline.max(0) as u32);
                break;
            }
        }
    }
    1
}

unsafe extern "C-unwind" fn read_upvalue(state: *mut lua_State) -> c_int {
    // SAFETY: `lua_getupvalue` takes any value and number, and pushes one value if it gives a name.
    unsafe {
        ffi::lua_settop(state, 2);
        let name = ffi::lua_getupvalue(state, 1, ffi::lua_tointeger_(state, 2));
        if name.is_null() {
            return 0;
        }
        ffi::lua_pushstring_(state, name);
    }
    2
}
