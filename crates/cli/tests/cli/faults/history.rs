//! All that two players have sent and been shown at a table, to be held against the journal.

use std::collections::{BTreeMap, HashMap};

use parlour_api::rooms::{EndReason, Ending, Match, Mover, Room};

#[derive(Default)]
pub struct History {
    pub matches: HashMap<String, MatchHistory>,
    /// For each player, the latest round of which they have been shown a move.
    rounds_shown: [u32; 2],
    round_sent: u32,
}

#[derive(Default)]
pub struct MatchHistory {
    /// By the position that it answers: a move, and the round in which it was first sent.
    sent: BTreeMap<u32, (String, u32)>,
    /// The longest that the match has been shown or acknowledged to be.
    length: u32,
    ending: Option<Ending>,
    /// Decided once for both players.
    pub rematch: Option<bool>,
}

impl History {
    /// The latest round in which a move has gone all the way, to the journal and to both players.
    pub fn round_played(&self) -> u32 {
        self.rounds_shown[0].min(self.rounds_shown[1])
    }

    /// Whether the table has yet to move in this round, or this position's move must go again.
    pub fn owes_move(&mut self, room: &Room, round: u32) -> bool {
        self.round_sent < round || self.of(room).sent.contains_key(&room.position)
    }

    /// The move to send in this position: the one that was sent before, or else `choice`.
    pub fn send(&mut self, room: &Room, choice: &str, round: u32) -> String {
        let sent = self.of(room).sent.entry(room.position);
        let (text, first_sent) = sent.or_insert_with(|| (choice.to_owned(), round)).clone();
        self.round_sent = self.round_sent.max(first_sent);
        text
    }

    pub fn acknowledge(&mut self, match_id: &str, length: u32) {
        let remembered = self.matches.get_mut(match_id).unwrap();
        remembered.length = remembered.length.max(length);
    }

    pub fn show(&mut self, player: usize, room: &Room) {
        let (id, remembered) = (&room.match_id, self.of(room));
        remembered.length = remembered.length.max(room.position);
        if let Some(ending) = &room.ending {
            let first = remembered.ending.get_or_insert_with(|| ending.clone());
            assert_eq!(first, ending, "match {id} was shown with two endings");
        }
        let Some(last) = &room.last_move else { return };
        assert_eq!(last.mover(), Mover::Player, "someone lost their time in match {id}");
        let sent = remembered.sent.get(&(room.position - 1)).cloned();
        let (text, round) = sent.unwrap_or_else(|| panic!("match {id} shows a move nobody made"));
        assert_eq!(last.r#move, text, "match {id} shows another move than was made");
        self.rounds_shown[player] = self.rounds_shown[player].max(round);
    }

    pub fn of(&mut self, room: &Room) -> &mut MatchHistory {
        self.matches.entry(room.match_id.clone()).or_default()
    }
}

impl MatchHistory {
    pub fn assert_stored_as(&self, stored: &Match) {
        let id = &stored.id;
        assert!(stored.verified, "match {id} does not verify: {}", stored.fault);
        let sent: Vec<_> = self.sent.values().map(|(text, _)| (text, Mover::Player)).collect();
        let moves: Vec<_> = stored.moves.iter().map(|made| (&made.r#move, made.mover())).collect();
        assert_eq!(moves, sent, "the journal of match {id} is not what was played");
        assert_eq!(moves.len(), self.length as usize, "match {id} was shown at another length");
        assert_eq!(stored.ending, self.ending, "match {id} was shown with another ending");
        assert_eq!(stored.ending.as_ref().map(Ending::reason), Some(EndReason::PlayedOut), "{id}");
    }
}
