//! Small games of each kind that the engine takes, for tests.
//!
//! | game | shows |
//! | --- | --- |
//! | [`Throws`] | a simultaneous move that has to be mixed |
//! | [`Draft`] | simultaneous steps for up to eight, private moves, and places |
//! | [`Partners`] | teams |
//! | [`Climb`] | co-operation, and play alone |
//! | [`Traitor`] | secret roles |
//! | [`Course`] | a game that is defined at run time, open roles, and a failure |

mod climb;
mod draft;
mod partners;
mod race;
mod throws;
mod traitor;

pub use climb::Climb;
pub use draft::Draft;
pub use partners::Partners;
pub use race::Course;
pub use throws::Throws;
pub use traitor::Traitor;

use parlour_engine::{Invalid, text};

/// The methods that are alike in games whose state is its own snapshot.
macro_rules! stored_as_it_is {
    () => {
        type Snapshot = Self::State;

        fn snapshot(&self, state: &Self::State) -> Self::State {
            state.clone()
        }

        fn restore(&self, state: Self::State) -> Result<Self::State, parlour_engine::Invalid> {
            Ok(state)
        }
    };
}

/// The methods that are alike in games whose moves are indices in a list of words.
macro_rules! moves_named {
    ($names:expr) => {
        type Move = usize;

        fn format_move(&self, choice: usize) -> String {
            $names[choice].to_owned()
        }

        fn parse_move(&self, text: &str) -> Result<usize, parlour_engine::Invalid> {
            $crate::find_move(&$names, text)
        }
    };
}

/// The methods for the seat to move, in games that have them for any acting seat.
macro_rules! first_to_act_moves {
    () => {
        fn to_move(&self, state: &Self::State) -> Option<parlour_engine::Seat> {
            self.to_act(state).first()
        }

        fn legal_moves(&self, state: &Self::State, moves: &mut Vec<Self::Move>) {
            self.to_move(state).into_iter().for_each(|it| self.legal_moves_for(state, it, moves));
        }

        fn play(&self, state: &mut Self::State, choice: Self::Move) -> Self::Event {
            let seat = self.to_move(state).expect("a legal move has a mover");
            self.play_for(state, seat, choice)
        }
    };
}

use {first_to_act_moves, moves_named, stored_as_it_is};

fn find_move(names: &[&str], typed: &str) -> Result<usize, Invalid> {
    let found = names.iter().position(|name| *name == text::fold(typed));
    found.ok_or_else(|| Invalid(text::unknown("move", typed, names)))
}

#[cfg(test)]
mod tests {
    use parlour_engine::conformance::{Kit, check};

    use super::*;

    #[test]
    fn all_of_them_conform() {
        check::<Throws>("");
        check::<Draft>("");
        check::<Partners>("");
        check::<Climb>("");
        check::<Traitor>("");
        Kit::of(Course::new("Hill race", 9)).run().unwrap();
    }
}
