//! All that a script declares, for one number of seats and one variant. It never changes in play.

mod cards;
mod phases;
mod pieces;
mod shape;

use std::{collections::BTreeMap, ops::Range, ops::RangeInclusive};

use parlour_engine::{Key, Seat, Seats, text::quote};

pub use self::{cards::*, phases::*, pieces::*, shape::*};
use crate::{
    audience::Audience,
    slug::slug,
    value::{Func, Id, Part, Value, Word},
};

/// What `parlour.game` says.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub name: String,
    pub about: String,
    pub seats: RangeInclusive<usize>,
    pub move_limit: u32,
    /// The number of fixed teams, to which the seats belong in turn.
    pub teams: Option<usize>,
    pub is_cooperative: bool,
    /// The colours that words stand for.
    pub colours: BTreeMap<String, String>,
}

impl Default for Header {
    fn default() -> Self {
        Self {
            name: String::new(),
            about: String::new(),
            seats: 1..=1,
            move_limit: 0,
            teams: None,
            is_cooperative: false,
            colours: BTreeMap::new(),
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct Role {
    pub name: Word,
    /// Seats whose roles have the same one are partners.
    pub team: Option<Word>,
    pub text: String,
}

#[derive(Debug, Default, PartialEq)]
pub struct Design {
    pub header: Header,
    pub seats: usize,
    pub words: Vec<String>,
    /// Each option with its value in this variant.
    pub options: BTreeMap<String, parlour_sheets::Cell>,
    pub keys: Vec<Key>,
    pub sheets: Vec<SheetUse>,
    pub kinds: Vec<Kind>,
    pub properties: Vec<Property>,
    /// Each card's kind.
    pub kind_of: Vec<Id>,
    pub zone_groups: Vec<ZoneGroup>,
    pub zones: Vec<Zone>,
    pub counter_groups: Vec<CounterGroup>,
    /// Each counter's stored number at the start.
    pub counters: Vec<i32>,
    /// The group that holds each seat's points.
    pub score: Option<Id>,
    /// Whether counters or zones lie on cards.
    pub has_card_state: bool,
    pub boards: Vec<Board>,
    pub cells: Vec<Cell>,
    pub roles: Vec<Role>,
    pub has_secret_roles: bool,
    pub phases: Vec<Phase>,
    pub actions: Vec<Action>,
    pub setup: Option<Func>,
    /// The names of shared zones, counters and boards, row by row.
    pub layout: Vec<Vec<String>>,
}

impl Design {
    #[inline]
    pub fn zone(&self, zone: Id) -> &Zone {
        &self.zones[usize::from(zone)]
    }

    #[inline]
    pub fn zone_group(&self, group: Id) -> &ZoneGroup {
        &self.zone_groups[usize::from(group)]
    }

    #[inline]
    pub fn counter_group(&self, group: Id) -> &CounterGroup {
        &self.counter_groups[usize::from(group)]
    }

    #[inline]
    pub fn phase(&self, phase: Id) -> &Phase {
        &self.phases[usize::from(phase)]
    }

    #[inline]
    pub fn action(&self, action: Id) -> &Action {
        &self.actions[usize::from(action)]
    }

    #[inline]
    pub fn kind_id(&self, card: Id) -> Id {
        self.kind_of[usize::from(card)]
    }

    #[inline]
    pub fn kind(&self, card: Id) -> &Kind {
        &self.kinds[usize::from(self.kind_id(card))]
    }

    /// Where a state's holdings count a seat's cards of this one's kind.
    #[inline]
    pub fn holding(&self, seat: Seat, card: Id) -> usize {
        seat * self.kinds.len() + usize::from(self.kind_id(card))
    }

    pub fn word(&self, word: Word) -> &str {
        &self.words[word.0 as usize]
    }

    /// The groups of counters that have one on each card.
    pub fn card_counters(&self) -> impl Iterator<Item = &CounterGroup> {
        self.counter_groups.iter().filter(|group| group.shape.is_per_card())
    }

    /// The zones that lie under `card`.
    pub fn zones_under(&self, card: Id) -> impl Iterator<Item = Id> {
        let groups = self.zone_groups.iter().filter(|group| group.shape.is_per_card());
        groups.map(move |group| group.shape.first as Id + card)
    }

    /// The board whose pieces these counters are.
    pub fn board_of(&self, counters: Part) -> Option<&Board> {
        self.boards.iter().find(|board| board.counters == counters.group)
    }

    #[inline]
    pub fn property(&self, name: Word) -> Option<&Property> {
        self.properties.iter().find(|property| property.name == name)
    }

    /// What a script means by a value that it gives for `from`, `on` or `to`.
    pub fn place(&self, value: Value) -> Option<Place> {
        match value {
            Value::Zone(zone) => Some(Place::Zone(zone)),
            Value::Zones(part) => Some(Place::Zones(part)),
            Value::Cell(cell) => Some(Place::Cells(cell..cell + 1)),
            Value::Counters(part) => Some(Place::Cells(self.board_of(part)?.cells.clone())),
            _ => None,
        }
    }

    /// The number that a counter stores for a value, if it can hold it.
    #[inline]
    pub fn stored(&self, holds: &Holds, value: Value) -> Option<i32> {
        match (holds, value) {
            (Holds::Number, _) => value.whole(),
            (Holds::Flag, Value::Flag(flag)) => Some(flag.into()),
            (_, Value::Nil) => Some(0),
            (Holds::Flag, _) => None,
            (Holds::OneOf(values), _) => Some(values.index_of(value, &self.kind_of)? as i32 + 1),
        }
    }

    /// The zones that `place` means for `seat`.
    #[inline]
    pub fn zones_at(&self, place: &Place, seat: Seat) -> Range<Id> {
        match *place {
            Place::Zone(zone) => zone..zone + 1,
            Place::Zones(part) => {
                let row = self.zone_group(part.group).shape.row(part.seat.map_or(seat, Into::into));
                row.start as Id..row.end as Id
            }
            Place::Cells(_) => 0..0,
        }
    }

    /// The zone that a step takes its cards from, if there is always just one.
    #[inline]
    pub fn only_zone(&self, step: &Step, seat: Seat) -> Option<Id> {
        let Source::Cards(Given::Fixed(places)) = &step.source else { return None };
        let [place] = &places[..] else { return None };
        Some(self.zones_at(place, seat)).filter(|zones| zones.len() == 1).map(|zones| zones.start)
    }

    /// Whether there is nobody to beat.
    pub fn has_one_side(&self) -> bool {
        self.seats == 1 || self.header.is_cooperative
    }

    /// `seat` and the partners that it has whatever the roles.
    pub fn fixed_team(&self, seat: Seat) -> Seats {
        let teams = if self.header.is_cooperative { Some(1) } else { self.header.teams };
        self.in_turn_with(seat, teams.unwrap_or(self.seats))
    }

    /// Who sees a member of a group.
    pub fn audience(&self, shape: &Shape, seen_by: SeenBy, member: usize) -> Audience {
        let owner = || shape.locate(member).0.unwrap_or_default();
        let owners = || self.in_turn_with(owner(), shape.owners.unwrap_or(1));
        match seen_by {
            SeenBy::Everyone => Audience::EVERYONE,
            SeenBy::Nobody => Audience::NOBODY,
            SeenBy::Owner => Audience::of(owners()),
            SeenBy::Team => Audience::of(self.fixed_team(owner())),
            SeenBy::Others => {
                Audience::of(Seats::all(self.seats).filter(|seat| !owners().contains(seat)))
            }
        }
    }

    /// A member's name in moves, views and events, such as `tokens.2.red`.
    pub fn member_id(&self, name: &str, shape: &Shape, member: usize) -> String {
        let (owner, key) = shape.locate(member);
        let owner = owner.map(|seat| (seat + 1).to_string());
        let parts = [Some(slug(name)), owner, key.map(|key| self.id_of(key))];
        parts.into_iter().flatten().collect::<Vec<_>>().join(".")
    }

    /// A key's or a choice's name in moves, views and events.
    pub fn id_of(&self, value: Value) -> String {
        match value {
            Value::Number(number) => number.to_string(),
            Value::Card(card) => card.to_string(),
            Value::Kind(kind) => self.kinds[usize::from(kind)].id.clone(),
            Value::Cell(cell) => self.cells[usize::from(cell)].id.clone(),
            Value::Zone(zone) => self.zone(zone).id.clone(),
            _ => slug(&self.name_of(value)),
        }
    }

    /// A key's or a choice's name for people.
    pub fn name_of(&self, value: Value) -> String {
        match value {
            Value::Flag(flag) => if flag { "yes" } else { "no" }.to_owned(),
            Value::Number(number) => number.to_string(),
            Value::Word(word) => self.word(word).to_owned(),
            Value::Card(card) => self.kind(card).name.clone(),
            Value::Kind(kind) => self.kinds[usize::from(kind)].name.clone(),
            Value::Cell(cell) => self.cells[usize::from(cell)].name.clone(),
            Value::Zone(zone) => self.zone(zone).id.clone(),
            Value::Zones(part) => self.zone_group(part.group).name.clone(),
            Value::Counters(part) => self.counter_group(part.group).name.clone(),
            _ => String::new(),
        }
    }

    /// What a value is, for a message that says what was expected instead.
    pub fn describe(&self, value: Value) -> String {
        let name = self.name_of(value);
        match value {
            Value::Nil => "nil".to_owned(),
            Value::Flag(flag) => flag.to_string(),
            Value::Number(_) => format!("the number {name}"),
            Value::Word(_) => format!("the text {}", quote(&name)),
            Value::Card(_) => format!("the card {name}"),
            Value::HiddenCard => "a card that this seat can't see".to_owned(),
            Value::Kind(_) => format!("the sheet's row for {name}"),
            Value::Sheet(_) => "a sheet".to_owned(),
            Value::Zone(_) => format!("the zone {name}"),
            Value::Zones(_) => format!("all the {name} zones; choose one, as in {name}[seat]"),
            Value::Counters(_) => format!("the counter {name} itself, not its value"),
            Value::Cell(_) => format!("the cell {name}"),
            Value::Text => "a text".to_owned(),
            Value::Table => "a table".to_owned(),
            Value::Function => "a function".to_owned(),
        }
    }

    /// The seats that get the same as `seat` when `count` things are handed out in turn.
    fn in_turn_with(&self, seat: Seat, count: usize) -> Seats {
        Seats::all(self.seats).filter(|other| other % count == seat % count)
    }
}
