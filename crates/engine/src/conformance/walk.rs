//! One match, checked as it is played.

use super::{
    declaration::{self, Defined},
    json, moves,
    privacy::PrivacyCheck,
    promise::{Checked, require},
    secrecy::{self, Redeal, RedealCheck},
    simultaneous, storage, teams,
};
use crate::{Cast, Evaluator, FactKind, Game, Information, Pcg32, derive_seed};

/// How hard to look at a position. Each level includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// What costs about as much as the move itself.
    Quick,
    /// What needs JSON or a redeal.
    Thorough,
    /// What needs thousands of draws.
    Statistical,
}

/// What is asked of a game's secrets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Secrets {
    /// Nothing gives them away, and redeals reach them.
    Checked,
    /// The same, if the game can deal again.
    Unchecked,
    /// Views and lists of moves don't give them away.
    WithClues,
}

/// The game under test, and what the kit has learnt about it so far.
pub struct Subject<G: Game> {
    pub game: G,
    /// The same rules made a second time, as the process that verifies a match would make them.
    twin: G,
    items: usize,
    /// Moves from other positions, for `is_legal` to refuse.
    seen: Vec<G::Move>,
    fact_kinds: Option<Vec<FactKind>>,
    secrets: Secrets,
    redeals: RedealCheck,
    privacy: PrivacyCheck,
    /// Whether there were secrets that the game could not deal again.
    lacked_redeal: bool,
}

impl<G: Game> Subject<G> {
    pub fn new(
        definition: &Defined<G>,
        seats: usize,
        variant: &str,
        secrets: Secrets,
    ) -> Checked<Self> {
        let game = declaration::rules(definition, seats, variant)?;
        Ok(Self {
            twin: declaration::rules(definition, seats, variant)?,
            items: game.items().len(),
            seen: Vec::new(),
            fact_kinds: None,
            secrets,
            redeals: RedealCheck::new(&game),
            privacy: PrivacyCheck::default(),
            lacked_redeal: false,
            game,
        })
    }

    /// Whether more matches might yet show that its secrets are kept.
    pub fn has_doubts(&self) -> bool {
        self.redeals.has_doubts() || self.privacy.has_doubts()
    }

    /// What only all of the matches together can show.
    pub fn verdict(&self) -> Checked {
        self.redeals.verdict(self.game.info().information)?;
        self.privacy.verdict()?;
        require!(
            !self.lacked_redeal || self.secrets == Secrets::Unchecked,
            SecretsChecked,
            "without determinize, a view or an event could give a secret away unnoticed; implement \
             it, or accept that with Kit::new().secrets_unchecked()"
        );
        Ok(())
    }

    pub fn remember(&mut self, choice: G::Move) {
        if self.seen.len() < moves::LONG_LIST && !self.seen.contains(&choice) {
            self.seen.push(choice);
        }
    }
}

/// A match in progress, beside its replay on the twin rules.
pub struct Walk<G: Game> {
    seed: u64,
    length: u32,
    state: G::State,
    replay: G::State,
    /// The legal moves now.
    pub legal: Vec<G::Move>,
}

impl<G: Game> Walk<G> {
    pub fn start(subject: &mut Subject<G>, seed: u64, effort: Effort) -> Checked<Self> {
        let game = &subject.game;
        let roles = game.roles().deal(game.seats(), seed, &Cast::default());
        let [state, replay] = [game, &subject.twin].map(|it| it.setup_with_roles(seed, &roles));
        require!(game.to_move(&state).is_some(), Seats, "at the start, nobody is to move");
        teams::roles(game, &state, &roles)?;
        let mut walk = Self { seed, length: 0, state, replay, legal: Vec::new() };
        walk.inspect(subject, effort)?;
        Ok(walk)
    }

    /// Makes a listed move, then checks it and the position that it leads to.
    pub fn step(&mut self, subject: &mut Subject<G>, choice: G::Move, effort: Effort) -> Checked {
        let game = &subject.game;
        let before = self.state.clone();
        require!(game.is_legal(&before, choice), Legality, "the last move is listed but refused");
        let event = game.play(&mut self.state, choice);
        subject.twin.play(&mut self.replay, choice);
        self.length += 1;
        self.inspect(subject, effort)?;
        self.inspect_move(subject, &before, choice)?;
        if effort >= Effort::Thorough {
            let (game, after) = (&subject.game, &self.state);
            json::text("an event", &event)?;
            let told_apart = before == *after || game.hash(&before) != game.hash(after);
            require!(told_apart, Hash, "the last move changed the state but not its hash");
            if subject.secrets != Secrets::WithClues {
                let redeals = Redeal::for_all(game, &before, &mut self.rng());
                redeals.iter().try_for_each(|redeal| redeal.same_event(choice))?;
            }
        }
        Ok(())
    }

    fn inspect_move(&self, subject: &Subject<G>, before: &G::State, choice: G::Move) -> Checked {
        let (game, after) = (&subject.game, &self.state);
        let mut applied = before.clone();
        game.apply(&mut applied, choice);
        require!(applied == *after, Apply, "{}", storage::difference(game, after, &applied));
        if !subject.seen.contains(&choice) {
            storage::move_text(game, choice)?;
        }
        storage::chance_record(game, before, choice, after)?;
        let mut taken = Vec::new();
        game.items_taken(before, choice, after, &mut taken);
        for (seat, item) in taken {
            let exists = seat < game.seats() && item < subject.items;
            require!(exists, Items, "seat {seat} took item {item}, of {} items", subject.items);
        }
        Ok(())
    }

    fn inspect(&mut self, subject: &mut Subject<G>, effort: Effort) -> Checked {
        self.legal = moves::listed(&subject.game, &self.state);
        let Self { state, replay, legal, .. } = &*self;
        let game = &subject.game;
        let mut rng = self.rng();
        require!(state == replay, Replay, "{}", storage::difference(game, state, replay));
        moves::turn(game, state, legal)?;
        simultaneous::acting(game, state, legal)?;
        if !legal.is_empty() {
            let limit = game.info().move_limit;
            require!(self.length < limit, MoveLimit, "it is unfinished after {limit} moves");
            moves::draw(game, state, legal, &mut rng, &mut Vec::new())?;
        }
        if effort >= Effort::Statistical {
            moves::uniformity(game, state, legal, &mut rng)?;
        }
        if effort >= Effort::Thorough || legal.is_empty() {
            self.inspect_thoroughly(subject, &mut rng)?;
        }
        Ok(())
    }

    fn inspect_thoroughly(&self, subject: &mut Subject<G>, rng: &mut Pcg32) -> Checked {
        let (game, state) = (&subject.game, &self.state);
        moves::list(game, state, &self.legal, &subject.seen)?;
        storage::snapshot(game, state)?;
        storage::same_hash(game.hash(state), subject.twin.hash(&self.replay))?;
        teams::teams(game, state)?;
        let redeals = Redeal::for_all(game, state, rng);
        for redeal in &redeals {
            redeal.looks_alike()?;
            redeal.forgets(rng.next_u64())?;
        }
        simultaneous::commute(game, state, rng)?;
        if subject.secrets != Secrets::WithClues {
            redeals.iter().try_for_each(|redeal| subject.redeals.watch(redeal))?;
            subject.privacy.watch(game, state, rng)?;
        }
        if redeals.is_empty() {
            subject.lacked_redeal |= game.info().information != Information::Perfect;
            secrecy::viewers(game).try_for_each(|who| secrecy::view(game, state, who).map(drop))?;
        }
        if !self.legal.is_empty() {
            let facts = secrecy::facts(game, state, rng.below(game.seats() as u32) as usize);
            let first = subject.fact_kinds.get_or_insert_with(|| facts.kinds().to_vec());
            let (count, first_count) = (facts.kinds().len(), first.len());
            require!(
                first == facts.kinds(),
                Facts,
                "these {count} are unlike the first {first_count}"
            );
            // Any strength is allowed, so all that this can find is a panic.
            for evaluator in (0..G::PROFILES.len()).filter_map(|profile| game.evaluator(profile)) {
                (0..game.seats()).for_each(|seat| _ = evaluator.strength(state, seat));
            }
        }
        Ok(())
    }

    /// The checks' own chance. It depends on the seed and the move number alone, so a failure's
    /// move list shows the same fault each time.
    fn rng(&self) -> Pcg32 {
        Pcg32::seeded(derive_seed(self.seed, self.length.into()))
    }
}
