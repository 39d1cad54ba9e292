//! Who goes next. Time is divided among priorities, a priority's among addresses, and an address's
//! among players. At each step, whoever has had the least goes first.

use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;
use std::time::Duration;

use uuid::Uuid;

use crate::{Payer, Priority};

/// One step of the way from the whole to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Member {
    Priority(Priority),
    Address(Option<IpAddr>),
    Player(Option<Uuid>),
}

pub(crate) fn path(payer: Payer) -> [Member; 3] {
    [Member::Priority(payer.priority), Member::Address(payer.address), Member::Player(payer.player)]
}

/// A job's number in the order of arrival, and whether it has had a turn. Those that have sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    Begun(u64),
    New(u64),
}

/// The jobs of the whole, a priority, an address or a player. It exists only while it has some.
pub(crate) struct Share<Waiter> {
    /// Comparable among the members of one share only.
    spent: Duration,
    jobs: usize,
    begun: usize,
    members: HashMap<Member, Self>,
    /// A player's jobs that wait for a turn.
    waiting: BTreeMap<Place, Waiter>,
}

impl<Waiter> Share<Waiter> {
    pub fn new(spent: Duration) -> Self {
        Self { spent, jobs: 0, begun: 0, members: HashMap::new(), waiting: BTreeMap::new() }
    }

    /// How many jobs the share at the end of `path` has.
    pub fn jobs(&self, path: &[Member]) -> usize {
        match path.split_first() {
            Some((first, rest)) => self.members.get(first).map_or(0, |member| member.jobs(rest)),
            None => self.jobs,
        }
    }

    /// Adds a job. A newcomer starts level with whoever has had the least, so resting saves nothing up.
    pub fn add(&mut self, path: &[Member]) {
        self.jobs += 1;
        let Some((first, rest)) = path.split_first() else { return };
        if !self.members.contains_key(first) {
            let least = self.members.values().map(|member| member.spent).min();
            self.members.insert(*first, Self::new(least.unwrap_or_default()));
        }
        self.member(first).add(rest);
    }

    /// Removes a job, whether or not it waits.
    pub fn remove(&mut self, path: &[Member], place: Place) {
        self.jobs -= 1;
        self.begun -= usize::from(matches!(place, Place::Begun(_)));
        let Some((first, rest)) = path.split_first() else {
            self.waiting.remove(&place);
            return;
        };
        self.member(first).remove(rest, place);
        if self.member(first).jobs == 0 {
            self.members.remove(first);
        }
    }

    /// Lets a job wait for a turn.
    pub fn enqueue(&mut self, path: &[Member], place: Place, waiter: Waiter) {
        match path.split_first() {
            Some((first, rest)) => self.member(first).enqueue(rest, place, waiter),
            None => drop(self.waiting.insert(place, waiter)),
        }
    }

    pub fn charge(&mut self, path: &[Member], time: Duration) {
        let Some((first, rest)) = path.split_first() else { return };
        let member = self.member(first);
        member.spent += match first {
            Member::Priority(priority) => time * priority.cost(),
            _ => time,
        };
        member.charge(rest, time);
    }

    /// Takes the job whose turn it is. A job that has begun holds a thread and memory, so
    /// `most_begun` bounds their number: for this share first, and then for each step below it.
    pub fn next(&mut self, most_begun: &[usize], may_begin: bool) -> Option<(Place, Waiter)> {
        let may_begin = may_begin && self.begun < most_begun[0];
        let ready =
            self.members.values_mut().filter(|it| it.has_ready(&most_begun[1..], may_begin));
        let next = match ready.min_by_key(|member| member.spent) {
            Some(member) => member.next(&most_begun[1..], may_begin)?,
            None => self.waiting.pop_first()?,
        };
        self.begun += usize::from(matches!(next.0, Place::New(_)));
        Some(next)
    }

    fn has_ready(&self, most_begun: &[usize], may_begin: bool) -> bool {
        let may_begin = may_begin && self.begun < most_begun[0];
        match self.waiting.first_key_value() {
            Some((place, _)) => may_begin || matches!(place, Place::Begun(_)),
            None => self.members.values().any(|it| it.has_ready(&most_begun[1..], may_begin)),
        }
    }

    fn member(&mut self, member: &Member) -> &mut Self {
        self.members.get_mut(member).expect("a share lasts as long as it has jobs")
    }
}
