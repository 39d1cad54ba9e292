//! What came up in the matches of a check, and what never did.

use std::collections::{BTreeMap, BTreeSet};

use parlour_engine::Seats;

use crate::{
    audience::Audience,
    design::Design,
    error::SCRIPT,
    moves::{Picks, token::Move},
    shown::event::{Event, Happening},
    state::State,
};

pub const ONE_MOVER: &str = "only one seat ever moved; game.next_turn() passes the turn on";
const MOST_NAMED: usize = 12;

/// What a check that found no fault has seen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checked {
    /// The matches played.
    pub matches: u64,
    /// The moves made in them.
    pub moves: u64,
    /// What is allowed, but probably not meant.
    pub warnings: Vec<String>,
    /// The first lines that the script has printed in play.
    pub printed: Vec<String>,
    /// The lines of the script that never ran, so that a fault there would not have shown.
    pub unreached: Vec<u32>,
}

/// What has come up, by name, since ids differ with the number of seats.
#[derive(Default)]
pub struct Seen {
    pub checked: Checked,
    /// Each with its phase's line.
    actions: BTreeSet<(u32, String)>,
    offered_actions: BTreeSet<String>,
    cards: BTreeSet<String>,
    dealt_cards: BTreeSet<String>,
    met_cards: BTreeSet<String>,
    telling_line: Option<String>,
    /// For each line of code, whether it has run.
    lines: BTreeMap<u32, bool>,
    /// The seats that there were, and those that have moved.
    seats: usize,
    movers: Seats,
}

impl Seen {
    pub fn declare(&mut self, design: &Design) {
        let actions = design.actions.iter().filter(|action| !action.is_fallback);
        self.actions.extend(actions.map(|it| (design.phase(it.phase).line, it.id.clone())));
        self.seats = self.seats.max(design.seats);
        // A sheet of which no zone takes anything is only data.
        let sheets = design
            .sheets
            .iter()
            .map(|sheet| &design.kinds[sheet.kinds.start.into()..sheet.kinds.end.into()]);
        let of_cards = sheets.filter(|kinds| kinds.iter().any(|kind| !kind.cards.is_empty()));
        for kind in of_cards.flatten().filter(|kind| kind.count > 0) {
            self.cards.insert(kind.name.clone());
            self.dealt_cards.extend((!kind.cards.is_empty()).then(|| kind.name.clone()));
        }
    }

    pub fn note_position(&mut self, design: &Design, state: &State, seat: usize, legal: &[Move]) {
        self.checked.moves += 1;
        self.movers = self.movers.with(seat);
        for choices in legal.chunk_by(|one, other| one.action == other.action) {
            note(&mut self.offered_actions, &design.action(choices[0].action).id);
        }
        if self.met_cards.len() == self.dealt_cards.len() {
            return;
        }
        let picked = legal
            .iter()
            .filter_map(|choice| Picks::of(design, state, seat, choice))
            .flat_map(|it| it.chosen);
        picked
            .filter_map(|chosen| chosen.card)
            .for_each(|card| note(&mut self.met_cards, &design.kind(card).name));
        for (id, zone) in (0..).zip(&design.zones) {
            let seen =
                state.cards(id).iter().filter(|slot| slot.audience(zone) != Audience::NOBODY);
            seen.for_each(|slot| note(&mut self.met_cards, &design.kind(slot.card).name));
        }
    }

    pub fn note_event(&mut self, design: &Design, after: &State, event: &Event) {
        let public = event.told_to(None).happenings;
        for happening in &event.happenings {
            match happening {
                Happening::Moved { card, .. } if self.met_cards.len() < self.dealt_cards.len() => {
                    let kind =
                        design.kinds.iter().find(|kind| Some(&kind.id) == card.value.as_ref());
                    kind.into_iter().for_each(|kind| note(&mut self.met_cards, &kind.name));
                }
                Happening::Said { text }
                    if text.audience().is_everyone() && self.telling_line.is_none() =>
                {
                    let text = text.value.as_deref().unwrap_or_default();
                    self.telling_line = secret_named(design, after, &public, text)
                        .map(|card| format!("the log tells everyone {text:?}, while not all can see {card}; game.tell keeps a line private"));
                }
                _ => {}
            }
        }
    }

    pub fn note_lines(&mut self, coverage: BTreeMap<u32, bool>) {
        coverage
            .into_iter()
            .for_each(|(line, has_run)| *self.lines.entry(line).or_default() |= has_run);
    }

    pub fn report(self) -> Checked {
        let Self {
            mut checked,
            actions,
            offered_actions,
            cards,
            dealt_cards,
            met_cards,
            telling_line,
            lines,
            seats,
            movers,
        } = self;
        checked.unreached = lines.into_iter().filter(|it| !it.1).map(|it| it.0).collect();
        if seats > 1 && movers.len() == 1 {
            checked.warnings.push(ONE_MOVER.to_owned());
        }
        for (line, action) in actions.iter().filter(|(_, action)| !offered_actions.contains(action))
        {
            checked
                .warnings
                .push(format!("{SCRIPT}:{line}: the action {action} was never offered"));
        }
        checked
            .warnings
            .extend(listed("cards that start in no zone", cards.difference(&dealt_cards)));
        checked
            .warnings
            .extend(listed("cards that never came up", dealt_cards.difference(&met_cards)));
        checked.warnings.extend(telling_line);
        checked
    }
}

fn note(names: &mut BTreeSet<String>, name: &str) {
    if !names.contains(name) {
        names.insert(name.to_owned());
    }
}

fn listed<'a>(what: &str, names: impl Iterator<Item = &'a String>) -> Option<String> {
    let names: Vec<&str> = names.map(String::as_str).collect();
    match names.split_at(names.len().min(MOST_NAMED)) {
        ([], _) => None,
        (named, []) => Some(format!("{what}: {}", named.join(", "))),
        (named, rest) => Some(format!("{what}: {} and {} more", named.join(", "), rest.len())),
    }
}

/// A card that a public line names, though no copy is in plain sight or was shown by the move.
fn secret_named<'a>(
    design: &'a Design,
    after: &State,
    public: &[Happening],
    text: &str,
) -> Option<&'a str> {
    let shown = serde_json::to_string(public).unwrap_or_default();
    let is_word = |name: &str| {
        let is_edge = |c: Option<char>| !c.is_some_and(char::is_alphanumeric);
        text.match_indices(name).any(|(at, _)| {
            is_edge(text[..at].chars().last()) && is_edge(text[at + name.len()..].chars().next())
        })
    };
    let mut named = design
        .kinds
        .iter()
        .filter(|kind| kind.name.chars().any(char::is_alphabetic) && is_word(&kind.name));
    let secret = named.find(|kind| {
        let is_open = |&card: &_| after.audience_of(design, card).is_everyone();
        after.ending.is_none()
            && !kind.cards.is_empty()
            && !kind.cards.iter().any(is_open)
            && !shown.contains(&format!("{:?}", kind.id))
    });
    secret.map(|kind| kind.name.as_str())
}
