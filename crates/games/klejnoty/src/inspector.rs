//! What the lab is told about cards, patrons and the sorts of move.

use parlour_engine::{Face, Inspector, Seat};

use crate::{Card, Gem, Gems, Klejnoty, Move, Patron, State, cards::CARDS};

const COLOURS: [&str; Gem::COLOURS.len()] = ["white", "blue", "green", "red", "black"];
const ACTIONS: [&str; 5] =
    ["take different tokens", "take a pair", "reserve", "reserve blind", "buy"];

pub(crate) struct Cards;

impl Inspector<Klejnoty> for Cards {
    fn face(&self, game: &Klejnoty, item: usize) -> Option<Face> {
        let Some(patron) = item.checked_sub(CARDS).map(Patron::at) else {
            let card = Card::at(item);
            let face = game.figures.card(card);
            let colour = COLOURS[face.colour as usize];
            return Some(Face {
                name: format!("{colour} card {card}"),
                text: format!("cost {}, points {}", spell(face.cost), face.points),
                kinds: vec![colour.to_owned(), format!("level {}", face.level)],
                copies: 1,
            });
        };
        let face = game.figures.patron(patron);
        let text = format!("needs {}, points {}", spell(face.needs), face.points);
        Some(Face { name: format!("patron {patron}"), text, kinds: Vec::new(), copies: 1 })
    }

    /// A patron comes unasked.
    #[inline]
    fn items_chosen(&self, _: &Klejnoty, _: &State, _: Seat, choice: Move, items: &mut Vec<usize>) {
        if let Move::Buy(card) = choice {
            items.push(card.index());
        }
    }

    fn mark_items_in_sight(&self, _: &Klejnoty, state: &State, is_seen: &mut [bool]) {
        state.on_offer(state.mover()).for_each(|card| is_seen[card.index()] = true);
        state.patrons.iter().for_each(|patron| is_seen[CARDS + patron.index()] = true);
    }

    fn actions(&self, _: &Klejnoty) -> Vec<String> {
        ACTIONS.map(str::to_owned).into()
    }

    #[inline]
    fn action(&self, _: &Klejnoty, choice: Move) -> Option<usize> {
        match choice {
            Move::Take(_) => Some(0),
            Move::TakePair(_) => Some(1),
            Move::Reserve(_) => Some(2),
            Move::ReserveBlind(_) => Some(3),
            Move::Buy(_) => Some(4),
            Move::Pass | Move::Return(_) | Move::Welcome(_) => None,
        }
    }
}

/// As a variant writes them: `W3U2`.
fn spell(gems: Gems) -> String {
    gems.present().map(|(gem, count)| format!("{}{count}", gem.letter())).collect()
}
