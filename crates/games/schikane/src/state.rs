//! A position, and the rules that lead from one to the next.

use arrayvec::ArrayVec;
use parlour_engine::{Outcome, Pcg32, Seat};

use crate::{
    Action, Card, Drawn, Event, Move, Source,
    card::KING,
    layout::{Layout, Pile},
    rules::{MAX_BUILDS, MAX_CARDS, Rules, Stalemate},
};

/// A position with all its secrets.
///
/// Hands stay sorted, so their order tells nothing about what was drawn when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) layout: Layout,
    /// The seed of the next shuffle.
    pub(crate) shuffle_seed: u64,
    pub(crate) turn: u8,
    /// Whether a card has moved in this turn.
    pub(crate) card_moved: bool,
    /// The turns in a row that were nothing but a pass.
    pub(crate) idle_turns: u8,
}

impl State {
    pub(crate) fn deal(rules: &Rules, seed: u64) -> Self {
        let mut layout = Layout::EMPTY;
        Card::deck(rules.jokers).for_each(|card| layout.add(Pile::Draw, card));
        let mut state =
            Self { layout, shuffle_seed: seed, turn: 0, card_moved: false, idle_turns: 0 };
        state.shuffle_draw_pile();
        for seat in 0..rules.seats {
            state.layout.deal(Pile::Draw, rules.stock, Pile::Stock(seat));
            state.fill_hand(rules, seat);
        }
        state
    }

    /// Whose turn it is, or was when the match ended.
    #[inline]
    pub(crate) fn mover(&self) -> Seat {
        self.turn.into()
    }

    #[inline]
    pub(crate) fn mover_has_won(&self) -> bool {
        self.layout.count(Pile::Stock(self.mover())) == 0
    }

    #[inline]
    pub(crate) fn is_over(&self, rules: &Rules) -> bool {
        self.mover_has_won() || usize::from(self.idle_turns) == rules.seats
    }

    #[inline]
    pub(crate) fn outcome(&self, rules: &Rules) -> Option<Outcome> {
        let stock = |seat| self.layout.count(Pile::Stock(seat));
        self.is_over(rules).then(|| match rules.stalemate {
            Stalemate::Draw if !self.mover_has_won() => Outcome::draw(rules.seats),
            _ => Outcome::best_by(rules.seats, |seat| std::cmp::Reverse(stock(seat))),
        })
    }

    /// How many cards each build pile holds, which is the rank of its top card.
    #[inline]
    pub(crate) fn heights(&self, rules: &Rules) -> ArrayVec<u8, MAX_BUILDS> {
        (0..rules.piles).map(|pile| self.layout.count(Pile::Build(pile)) as u8).collect()
    }

    #[inline]
    pub(crate) fn legal_moves(&self, rules: &Rules, moves: &mut Vec<Move>) {
        if self.is_over(rules) {
            return;
        }
        let (seat, heights) = (self.mover(), self.heights(rules));
        let hand = self.layout.cards(Pile::Hand(seat));
        let faces = || hand.chunk_by(Card::eq).map(|twins| twins[0]);
        let discards = 0..rules.discards as u8;
        let sources = [Source::Stock, Source::Jokers]
            .into_iter()
            .chain(discards.clone().map(Source::Discard))
            .chain(faces().map(Source::Hand));

        for source in sources {
            let Some(card) = self.offered(source) else { continue };
            let fitting = (0..).zip(&heights).filter(|&(_, &height)| card.fits(height.into()));
            moves.extend(fitting.map(|(pile, _)| Move::Build(source, pile)));
        }
        if self.offered(Source::Stock) == Some(Card::JOKER) {
            moves.push(Move::SetAside);
        }
        for card in faces() {
            moves.extend(discards.clone().map(|pile| Move::Discard(card, pile)));
        }
        if hand.is_empty() {
            moves.push(Move::Pass);
        }
    }

    #[inline]
    pub(crate) fn play(&mut self, rules: &Rules, choice: Move) -> Event {
        let seat = self.mover();
        let action = match choice {
            Move::Build(source, pile) => self.build(source, pile),
            Move::Discard(card, pile) => {
                self.lay(Source::Hand(card), Pile::Discard(seat, pile.into()));
                Action::Discard { card, pile }
            }
            Move::SetAside => {
                self.lay(Source::Stock, Pile::Jokers(seat));
                Action::SetAside
            }
            Move::Pass => Action::Pass,
        };
        let ends_turn = matches!(choice, Move::Discard(..) | Move::Pass);
        if ends_turn {
            self.idle_turns += u8::from(!self.card_moved);
            self.card_moved = false;
            self.turn = ((seat + 1) % rules.seats) as u8;
        }
        let draws = ends_turn || self.layout.count(Pile::Hand(seat)) == 0;
        let drawn = (draws && !self.is_over(rules)).then(|| self.fill_hand(rules, self.mover()));
        Event { seat, action, drawn: drawn.filter(|drawn| drawn.count > 0) }
    }

    /// The same position to `viewer`, with all that is hidden from them dealt again from `seed`.
    #[inline]
    pub(crate) fn redeal(mut self, rules: &Rules, viewer: Option<Seat>, seed: u64) -> Self {
        let mut unseen = ArrayVec::<Card, MAX_CARDS>::new();
        self.each_hidden_part(rules, viewer, |part| unseen.extend(part.iter().copied()));
        unseen.sort_unstable();
        let mut rng = Pcg32::seeded(seed);
        rng.shuffle(&mut unseen);
        let mut rest = unseen.as_slice();
        self.each_hidden_part(rules, viewer, |part| {
            let (dealt, left) = rest.split_at(part.len());
            part.copy_from_slice(dealt);
            rest = left;
        });
        (0..rules.seats).for_each(|seat| self.layout.cards_mut(Pile::Hand(seat)).sort_unstable());
        self.shuffle_seed = rng.next_u64();
        self
    }

    fn each_hidden_part(
        &mut self,
        rules: &Rules,
        viewer: Option<Seat>,
        mut visit: impl FnMut(&mut [Card]),
    ) {
        visit(self.layout.cards_mut(Pile::Draw));
        for seat in 0..rules.seats {
            if let Some((_, covered)) = self.layout.cards_mut(Pile::Stock(seat)).split_last_mut() {
                visit(covered);
            }
            if viewer != Some(seat) {
                visit(self.layout.cards_mut(Pile::Hand(seat)));
            }
        }
    }

    #[inline]
    fn pile_of(&self, source: Source) -> Pile {
        match source {
            Source::Hand(_) => Pile::Hand(self.mover()),
            Source::Stock => Pile::Stock(self.mover()),
            Source::Discard(pile) => Pile::Discard(self.mover(), pile.into()),
            Source::Jokers => Pile::Jokers(self.mover()),
        }
    }

    /// The card that the mover would take from `source`.
    #[inline]
    fn offered(&self, source: Source) -> Option<Card> {
        match source {
            Source::Hand(card) => Some(card),
            _ => self.layout.top(self.pile_of(source)),
        }
    }

    #[inline]
    fn lay(&mut self, source: Source, to: Pile) -> Card {
        self.card_moved = true;
        self.idle_turns = 0;
        let from = self.pile_of(source);
        match source {
            Source::Hand(card) => {
                let position = self.layout.cards(from).partition_point(|&held| held < card);
                self.layout.shift(from, position, to)
            }
            _ => self.layout.shift_top(from, to),
        }
    }

    #[inline]
    fn build(&mut self, source: Source, pile: u8) -> Action {
        let build = Pile::Build(pile.into());
        let card = self.lay(source, build);
        let value = self.layout.count(build) as u8;
        let finished = value == KING;
        if finished {
            self.layout.deal(build, KING.into(), Pile::Draw);
            self.shuffle_draw_pile();
        }
        Action::Build { card, from: source.into(), pile, value, finished }
    }

    #[inline]
    fn fill_hand(&mut self, rules: &Rules, seat: Seat) -> Drawn {
        let hand = Pile::Hand(seat);
        let count = (rules.hand - self.layout.count(hand)).min(self.layout.count(Pile::Draw));
        self.layout.deal(Pile::Draw, count, hand);
        self.layout.cards_mut(hand).sort_unstable();
        Drawn { seat, count }
    }

    fn shuffle_draw_pile(&mut self) {
        let mut rng = Pcg32::seeded(self.shuffle_seed);
        rng.shuffle(self.layout.cards_mut(Pile::Draw));
        self.shuffle_seed = rng.next_u64();
    }
}
