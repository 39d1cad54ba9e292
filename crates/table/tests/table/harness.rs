//! A table's driver, with a fake clock and a store in memory.

use std::time::Duration;

use parlour_catalog::Catalog;
use parlour_journal::{
    EndReason, EntryKind, Header, MadeAction, MadeMove, Mover, Occupant, Record, Stored,
    StoredHeader,
};
use parlour_table::{
    BotJob, Caller, Clearance, Command, Deal, Dealer, JoinRequest, MoveRequest, OwnView, Pace,
    Player, Policy, Refusal, Room, RoomCode, RoomView, Settings, Table, TakebackRequest,
    TicketHash, Time, TurnToUndo, Viewer, Work, Write,
};
use parlour_testgames::{Climb, Course, Draft, Partners, Traitor};
use time::OffsetDateTime;
use uuid::Uuid;

use crate::race::Race;

const EPOCH: OffsetDateTime = OffsetDateTime::UNIX_EPOCH;

pub const POLICY: Policy = Policy {
    spectators: 200,
    bot_pause: Duration::from_secs(1),
    abandon_after: Duration::from_secs(5000),
    unclocked_wait: Duration::from_secs(5000),
    pause_limit: Duration::from_secs(600),
    idle_after: Duration::from_secs(3000),
    slow_idle_after: Duration::from_secs(3000),
};

#[derive(Clone, Copy, Debug)]
pub struct Client {
    pub caller: Caller,
    pub viewer: Viewer,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Store {
    Works,
    Refuses,
    LosesReplies,
}

pub struct Driver {
    pub table: Table,
    pub now: Time,
    pub store: Store,
    /// What the site says about every lineup.
    pub clearance: Clearance,
    /// When set, jobs are kept here instead of being run.
    pub held_jobs: Option<Vec<BotJob>>,
    /// How many records have been stored.
    pub records: usize,
    /// It holds from the next time that the table is loaded.
    pub policy: Policy,
    stored: Storage,
    tickets_issued: u32,
    epoch: u32,
}

pub fn clocked(seconds: u32) -> Settings {
    paced(Pace::PerMove { seconds })
}

pub fn paced(pace: Pace) -> Settings {
    Settings { pace, ..Settings::default() }
}

fn dealer(epoch: u32) -> Dealer {
    let mut dealt = u64::from(epoch) * 100;
    Box::new(move || {
        dealt += 1;
        Deal { match_id: Uuid::from_u128(dealt.into()), seed: dealt }
    })
}

pub fn catalog() -> Catalog {
    let catalog = parlour_catalog::standard().with::<Race>();
    let catalog = catalog.with::<Draft>().with::<Partners>().with::<Climb>().with::<Traitor>();
    catalog.add(Course::new("Hill race", 9)).unwrap();
    catalog
}

/// A room's record, and the journal's rows for its match.
struct Storage {
    room: Room,
    header: Option<Header>,
    entries: Vec<Stored<EntryKind>>,
}

impl Storage {
    /// Says whether the write fits what is stored.
    fn write(&mut self, write: Write) -> bool {
        match write {
            Write::Room(write) => {
                if write.new_match.is_some() || write.room.match_id.is_none() {
                    (self.header, self.entries) = (write.new_match, Vec::new());
                }
                self.room = write.room;
            }
            Write::Entries(entries) => {
                for entry in entries {
                    let (number, content) = (entry.number, entry.kind);
                    match self.entries.get(number as usize - 1) {
                        Some(stored) if stored.content != content => return false,
                        Some(_) => {}
                        None => self.entries.push(Stored { number, at: EPOCH, content }),
                    }
                }
            }
        }
        true
    }

    fn record(&self) -> Option<Record> {
        let header = StoredHeader { header: self.header.clone()?, started_at: EPOCH };
        Some(Record::new(header, self.entries.clone()))
    }

    fn load(&self, epoch: u32, policy: Policy, now: Time) -> Table {
        let room = serde_json::from_str(&serde_json::to_string(&self.room).unwrap()).unwrap();
        let resumed = self.record().map(|record| record.resume(&catalog()).unwrap());
        Table::load(&catalog(), room, resumed, epoch, policy, dealer(epoch), now, EPOCH + now)
            .unwrap()
    }
}

/// Mia, Max and Mo are members. Everyone else is a guest.
pub fn account(name: &str) -> Player {
    Player {
        id: player_id(name),
        name: name.into(),
        is_guest: !name.starts_with('M'),
        is_bot: false,
    }
}

fn player_id(name: &str) -> Uuid {
    Uuid::from_u128(parlour_engine::fnv1a(name.as_bytes()).into())
}

impl Driver {
    /// A waiting room whose driver, Ann, is connected.
    pub fn open(game: &str, seats: usize, settings: Settings) -> (Self, Client) {
        Self::open_as("Ann", game, seats, settings)
    }

    pub fn open_as(name: &str, game: &str, seats: usize, settings: Settings) -> (Self, Client) {
        let rules = catalog().game(game).unwrap().rules(seats, "").unwrap();
        let mut room =
            Room::new(Uuid::nil(), RoomCode::from_random(0, 4), &rules, settings).unwrap();
        let (player, ticket) = (player_id(name), TicketHash::of("0"));
        let viewer = Viewer::Party(room.admit(&account(name), ticket).unwrap());
        let mut driver = Self::load(room, None);
        let ann = Client { caller: Caller { player, ticket: Some(ticket) }, viewer };
        driver.connect(ann);
        (driver, ann)
    }

    /// A table for what is stored.
    pub fn load(room: Room, header: Option<Header>) -> Self {
        let stored = Storage { room, header, entries: Vec::new() };
        Self {
            table: stored.load(1, POLICY, Time::ZERO),
            records: 0,
            policy: POLICY,
            now: Time::ZERO,
            store: Store::Works,
            clearance: Clearance::Clear,
            held_jobs: None,
            stored,
            tickets_issued: 0,
            epoch: 1,
        }
    }

    /// A running match of connected people.
    pub fn playing<const N: usize>(game: &str, settings: Settings) -> (Self, [Client; N]) {
        Self::started(&["Ann", "Ben", "Cat", "Dan", "Eva", "Fay", "Gil", "Hal"], game, settings)
    }

    /// A rated match of Race between connected members, after a turn each.
    pub fn rated<const N: usize>(settings: Settings) -> (Self, [Client; N]) {
        let (mut driver, people) = Self::started(&["Mia", "Max", "Mo"], "race", settings);
        driver.play_all(&people, &["rest"; N].join(" "));
        assert!(driver.spectate().rated);
        (driver, people)
    }

    pub fn started<const N: usize>(
        names: &[&str],
        game: &str,
        settings: Settings,
    ) -> (Self, [Client; N]) {
        let (mut driver, ann) = Self::open_as(names[0], game, N, settings);
        let people =
            std::array::from_fn(|n| if n == 0 { ann } else { driver.join(names[n]).unwrap() });
        driver.send(ann, Command::Start).unwrap();
        (driver, people)
    }

    pub fn join(&mut self, name: &str) -> Result<Client, Refusal> {
        self.join_with(name, false)
    }

    pub fn join_with(&mut self, name: &str, new_seat: bool) -> Result<Client, Refusal> {
        self.tickets_issued += 1;
        let (player, ticket) = (player_id(name), TicketHash::of(&self.tickets_issued.to_string()));
        let command =
            Command::Join(JoinRequest { new_seat, ..JoinRequest::new(&account(name), ticket) });
        let viewer = self.table.submit(Caller { player, ticket: None }, command, self.now)?.viewer;
        self.work();
        let client = Client { caller: Caller { player, ticket: Some(ticket) }, viewer };
        self.connect(client);
        Ok(client)
    }

    pub fn connect(&mut self, client: Client) {
        let viewer = self.table.identify(client.caller, self.now).unwrap();
        self.table.connect(viewer, self.now).unwrap();
        self.work();
    }

    pub fn disconnect(&mut self, client: Client) {
        self.table.disconnect(client.viewer, self.now);
        self.work();
    }

    pub fn send(&mut self, client: Client, command: Command) -> Result<(), Refusal> {
        let result = self.table.submit(client.caller, command, self.now);
        self.work();
        result.map(drop)
    }

    pub fn answer(&mut self, client: Client, position: u32, text: &str) -> Result<(), Refusal> {
        self.send(
            client,
            Command::Move(MoveRequest { match_id: None, position, seat: None, text: text.into() }),
        )
    }

    pub fn play(&mut self, client: Client, text: &str) -> Result<(), Refusal> {
        self.answer(client, self.position(), text)
    }

    /// Plays moves for whichever of `people` is to move.
    pub fn play_all(&mut self, people: &[Client], moves: &str) {
        for text in moves.split(' ') {
            let mover =
                people.iter().find(|&&person| !self.view(person).own.legal_moves.is_empty());
            self.play(*mover.unwrap(), text).unwrap();
        }
    }

    /// A request for a takeback at the latest position, with what the journal says of the turn.
    pub fn takeback_request(&self, client: Client) -> Command {
        let (view, record) = (self.view(client), self.stored_match());
        let own = view.own.held;
        let last = record.last_turn(&catalog(), own).unwrap();
        let turn = last.map(|last| TurnToUndo::new(record.header.id, &last));
        Command::RequestTakeback(TakebackRequest { position: Some(view.position), turn }.into())
    }

    /// Lets time pass as a server does: the table is dropped whenever it may be, and loaded again
    /// only when its record says so, and at the end. Gives the number of times that it was due.
    pub fn wait_unloaded(&mut self, seconds: u64) -> usize {
        let (end, mut times_due) = (self.now + Duration::from_secs(seconds), 0);
        while self.now < end {
            if !self.table.may_unload() {
                self.now = self.table.wake_at().unwrap_or(end).clamp(self.now, end);
                self.work();
                continue;
            }
            let due = self.stored.room.due_at().map(|due| OffsetDateTime::from(due) - EPOCH);
            let due = due.map(|due| due.unsigned_abs()).filter(|&due| due <= end);
            times_due += usize::from(due.is_some());
            self.now = due.unwrap_or(end);
            self.restart_after(0);
        }
        times_due
    }

    /// Lets time pass, waking the table only when it asks to be.
    pub fn wait(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while let Some(wake) = self.table.wake_at().filter(|&wake| wake <= end) {
            self.now = self.now.max(wake);
            self.work();
        }
        self.now = end;
    }

    /// Loads the table from the store, as after a crash that lasted `seconds`.
    pub fn restart_after(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.epoch += 1;
        self.store = Store::Works;
        self.table = self.stored.load(self.epoch, self.policy, self.now);
        self.work();
    }

    /// Changes the stored record, and loads the table from it.
    pub fn edit_record(&mut self, edit: impl FnOnce(&mut Room)) {
        edit(&mut self.stored.room);
        self.restart_after(0);
    }

    /// Stores the first write of a command, and loses the table before any that would follow.
    pub fn submit_and_crash(&mut self, client: Client, command: Command) {
        self.table.submit(client.caller, command, self.now).unwrap();
        let Some(Work::Store(write)) = self.table.poll(self.now) else { panic!("no write") };
        self.store(write);
        self.restart_after(10);
    }

    pub fn view(&self, client: Client) -> View<'_> {
        View { shared: self.table.view(self.now), own: self.table.own_view(client.viewer) }
    }

    pub fn spectate(&self) -> View<'_> {
        View { shared: self.table.view(self.now), own: self.table.own_view(Viewer::Spectator) }
    }

    pub fn position(&self) -> u32 {
        self.spectate().position
    }

    pub fn last_mover(&self) -> Option<Mover> {
        self.last_move().map(|made| made.mover)
    }

    pub fn last_move(&self) -> Option<&MadeMove> {
        match self.spectate().own.last_action? {
            MadeAction::Move(made) => Some(made),
            MadeAction::Takeback(_) => None,
        }
    }

    pub fn names(&self) -> Vec<&str> {
        let seats = self.table.room().seats.iter();
        seats
            .map(|seat| match seat {
                Occupant::Empty => "-",
                Occupant::Person(person) => &person.name,
                Occupant::Bot(bot) => bot,
            })
            .collect()
    }

    pub fn stored_moves(&self) -> u32 {
        self.stored.entries.iter().filter(|it| !matches!(it.content, EntryKind::Ending(_))).count()
            as u32
    }

    pub fn stored_match(&self) -> Record {
        self.stored.record().unwrap()
    }

    pub fn stored_ending(&self) -> Option<EndReason> {
        let record = self.stored.record()?;
        assert_eq!(record.verify(&catalog()).unwrap().fault, None);
        Some(record.ending?.reason)
    }

    pub fn work(&mut self) {
        while let Some(work) = self.table.poll(self.now) {
            match (work, &mut self.held_jobs) {
                (Work::Store(write), _) => self.store(write),
                (Work::Check(_), _) => self.table.checked(self.clearance, self.now),
                (Work::RunBot(job), Some(held)) => held.push(job),
                (Work::RunBot(job), None) => self.finish(&job),
            }
            assert!(self.position() <= self.stored_moves(), "a move is shown that is not stored");
        }
    }

    pub fn finish(&mut self, job: &BotJob) {
        self.table.bot_answered(job.id, Ok(job.run().unwrap()), self.now);
    }

    pub fn store(&mut self, write: Write) {
        self.records += usize::from(matches!(write, Write::Room(_)));
        if self.store != Store::Refuses && !self.stored.write(write) {
            assert!(self.table.store_conflicted(), "the table can't account for a conflict");
        } else if self.store == Store::Works {
            self.table.stored(self.now);
        } else {
            self.table.store_failed(self.now);
        }
    }
}

/// All that one viewer sees.
#[derive(Debug, PartialEq)]
pub struct View<'a> {
    pub shared: RoomView<'a>,
    pub own: OwnView<'a>,
}

impl<'a> std::ops::Deref for View<'a> {
    type Target = RoomView<'a>;

    fn deref(&self) -> &RoomView<'a> {
        &self.shared
    }
}
