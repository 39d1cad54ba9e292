//! Matches that are kept in memory, as the offline demo keeps them.

use parlour_catalog::{Catalog, Match, Rules};
use parlour_engine::{Pcg32, Seat, Seats};
use parlour_journal::{
    Ending, Entry, EntryKind, Header, LastTurn, Mover, Occupant, Record, Stored, StoredHeader,
};
use parlour_script::{EXAMPLES, Script};
use time::{Duration, OffsetDateTime};

use crate::fixture::new_id;

pub struct Kept {
    pub catalog: Catalog,
    pub header: Header,
    pub game: Match,
    entries: Vec<Stored<EntryKind>>,
    now: OffsetDateTime,
}

impl Kept {
    /// A match between people, of a built-in game or an example script.
    pub fn new(game: &str, seats: usize, seed: u64) -> Self {
        let catalog = parlour_catalog::standard();
        if let Some(example) = EXAMPLES.iter().find(|example| example.name == game) {
            catalog.add(Script::read(game, example.files()).unwrap()).unwrap();
        }
        let rules = catalog.game(game).unwrap().rules(seats, "").unwrap();
        let people = (0..seats).map(|_| Occupant::Person(new_id())).collect();
        Self::with(catalog, &rules, Header::new(new_id(), &rules, seed, people))
    }

    pub fn with(catalog: Catalog, rules: &Rules, header: Header) -> Self {
        let game = header.start(rules).unwrap();
        Self { catalog, header, game, entries: Vec::new(), now: OffsetDateTime::UNIX_EPOCH }
    }

    pub fn wait(&mut self, seconds: i64) -> &mut Self {
        self.now += Duration::seconds(seconds);
        self
    }

    pub fn play(&mut self, text: &str) {
        self.play_for(self.game.to_move().unwrap(), text);
    }

    pub fn play_for(&mut self, seat: Seat, text: &str) {
        let played = self.game.play_for(seat, text).unwrap();
        self.store(Entry::played(self.header.id, &self.game, &played, Mover::Player));
    }

    /// Plays the first legal move that begins so.
    pub fn play_like(&mut self, start: &str) {
        let legal = self.game.legal_moves();
        let found = legal.iter().find(|text| text.starts_with(start));
        self.play(found.unwrap_or_else(|| panic!("no {start} in {legal:?}")));
    }

    pub fn play_at_random(&mut self, moves: usize) {
        let mut rng = Pcg32::seeded(self.game.position().into());
        for _ in 0..moves {
            let legal = self.game.legal_moves();
            if legal.is_empty() {
                return;
            }
            self.play(&legal[rng.below(legal.len() as u32) as usize]);
        }
    }

    pub fn last_turn(&self, seat: Seat) -> Option<LastTurn> {
        self.record().last_turn(&self.catalog, Seats::only(seat)).unwrap()
    }

    pub fn take_back(&mut self, seat: Seat) {
        let LastTurn { takeback, earlier, .. } = self.last_turn(seat).unwrap();
        self.game.take_back(earlier);
        self.store(Entry::takeback(self.header.id, &self.game, takeback));
    }

    /// Ends it by its rules, or else by the last seat's resignation or as abandoned.
    pub fn end(&mut self) {
        let resigned = || Ending::due(&self.game, vec![self.header.seats.len() - 1]);
        let ending = Ending::due(&self.game, Vec::new()).or_else(resigned);
        let ending = ending.unwrap_or_else(|| Ending::abandoned(Vec::new()));
        self.store(Entry::ending(self.header.id, &self.game, ending));
    }

    pub fn record(&self) -> Record {
        let (header, started_at) = (self.header.clone(), OffsetDateTime::UNIX_EPOCH);
        Record::new(StoredHeader { header, started_at }, self.entries.clone())
    }

    #[track_caller]
    pub fn assert_verifies(&self) {
        let fault = self.record().verify(&self.catalog).unwrap().fault;
        assert_eq!(fault, None, "{}", self.header.game);
    }

    /// Through JSON, as the demo stores it.
    fn store(&mut self, Entry { number, kind, .. }: Entry) {
        let json = serde_json::to_string(&Stored { number, at: self.now, content: kind }).unwrap();
        self.entries.push(serde_json::from_str(&json).unwrap());
    }
}
