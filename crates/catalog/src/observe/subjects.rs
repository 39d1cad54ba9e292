//! The things that an experiment can forbid a seat, or make it prefer.

use std::collections::BTreeMap;

use parlour_engine::{Counter, Face, Game, Inspector, Item, Seat};

/// An item, a kind of item or an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    /// Which of those it is.
    pub sort: Sort,
    /// Its name for people.
    pub name: String,
}

/// The sorts of [`Subject`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    /// One item, with any others that are just like it.
    Item,
    /// All items of one kind, such as the red cards.
    Kind,
    /// All moves of one sort.
    Action,
}

/// All that the lab can ask about some rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subjects {
    /// One for each of `items`, then the kinds, then the actions.
    pub all: Vec<Subject>,
    /// The game's items, of which identical ones stand once, with all their copies.
    pub items: Vec<(Item, Face)>,
    /// For each of the game's own items, its index in `items`.
    pub pools: Vec<usize>,
    /// The numbers that a match keeps.
    pub counters: Vec<Counter>,
    /// For each of `items`, the subjects that are its kinds.
    kinds: Vec<Vec<usize>>,
    first_action: usize,
}

impl Subjects {
    pub(crate) fn of<G: Game>(game: &G) -> Self {
        let inspector = game.inspector();
        let faces = (0..).map(|item| inspector.face(game, item));
        let (items, pools) = pool(game.items().into_iter().zip(faces));
        let named = |sort, name| Subject { sort, name };
        let mut all =
            Vec::from_iter(items.iter().map(|(_, face)| named(Sort::Item, face.name.clone())));
        let mut kinds = vec![Vec::new(); items.len()];
        for (name, members) in kinds_of(&items) {
            members.into_iter().for_each(|item| kinds[item].push(all.len()));
            all.push(named(Sort::Kind, name));
        }
        let first_action = all.len();
        all.extend(inspector.actions(game).into_iter().map(|name| named(Sort::Action, name)));
        Self { all, items, pools, counters: inspector.counters(game), kinds, first_action }
    }

    /// Fills `found` with the subjects that a legal move is about, each once.
    #[inline]
    pub(crate) fn of_move<G: Game>(
        &self,
        game: &G,
        state: &G::State,
        (seat, choice): (Seat, G::Move),
        found: &mut Vec<usize>,
    ) {
        let inspector = game.inspector();
        found.clear();
        if !self.items.is_empty() {
            inspector.items_chosen(game, state, seat, choice, found);
        }
        for nth in 0..found.len() {
            found[nth] = self.pools[found[nth]];
            found.extend_from_slice(&self.kinds[found[nth]]);
        }
        found.sort_unstable();
        found.dedup();
        found.extend(inspector.action(game, choice).map(|action| self.first_action + action));
    }
}

fn pool(items: impl Iterator<Item = (Item, Option<Face>)>) -> (Vec<(Item, Face)>, Vec<usize>) {
    let (mut pooled, mut pools) = (Vec::<(Item, Face)>::new(), Vec::new());
    let mut known = BTreeMap::new();
    for (item, face) in items {
        let face = face.unwrap_or_else(|| Face {
            name: format!("{} {}", item.noun, item.id),
            text: String::new(),
            kinds: Vec::new(),
            copies: 1,
        });
        let key = (item.group.clone(), face.name.clone(), face.text.clone());
        let pool = *known.entry(key).or_insert(pooled.len());
        match pooled.get_mut(pool) {
            Some((_, first)) => first.copies += face.copies,
            None => pooled.push((item, face)),
        }
        pools.push(pool);
    }
    (pooled, pools)
}

/// Each kind's name and members. A kind of one item says no more than that item does.
fn kinds_of(items: &[(Item, Face)]) -> impl Iterator<Item = (String, Vec<usize>)> {
    let mut members = BTreeMap::<String, Vec<usize>>::new();
    for (index, (item, face)) in items.iter().enumerate() {
        for kind in &face.kinds {
            members.entry(format!("{kind} {}s", item.noun)).or_default().push(index);
        }
    }
    members.into_iter().filter(|(_, members)| members.len() > 1)
}
