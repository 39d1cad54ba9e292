//! The kit's functions that read or change a match. The files in `luau` hand them to scripts.

mod arguments;
mod cards;
mod counters;
mod flow;
mod seats;
mod zones;

use crate::vm::Native;

macro_rules! natives {
    ($($module:ident: $($name:ident)+;)+) => {
        &[$($(Native { name: stringify!($name), call: $module::$name },)+)+]
    };
}

pub static NATIVES: &[Native] = natives! {
    cards: move_card add zone_of turn_up turn_down is_face_down reveal show_to;
    counters: get set total reset;
    flow: go next_turn ask cancel turn roll random log tell print finish win lose draw;
    seats: next_seat drop_out rejoin is_in role show_role team;
    zones: size cards count find sum top bottom any_card shuffle deal fill move_all pass;
};
