//! A game with its seats and variant chosen.

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use parlour_bots::{Model, ModelError, SelfPlay, Workload};
use parlour_engine::{Cast, GameInfo, Invalid, Item, Outcome, Roles, Seat, Variant, text};

use crate::{
    BotSpec, CatalogError, DecideError, Listing, MoveError, MoveRecord, Observation, Playout,
    Questions, SharedChance, Subjects, erased::AnyGame, playout::Deal,
};

/// The rules of one game for one number of seats and one variant. It is cheap to clone.
#[derive(Clone)]
pub struct Rules {
    shared: Arc<Inner>,
    cast: Cast,
}

struct Inner {
    listing: Listing,
    seats: usize,
    variant: String,
    roles: Roles,
    game: Box<dyn AnyGame>,
    self_play: OnceLock<SelfPlay>,
    subjects: OnceLock<Subjects>,
    /// For a variant, the rules that it changes.
    standard: OnceLock<Option<Rules>>,
}

impl Listing {
    /// The rules for a number of seats and a variant. Empty text is the standard variant.
    pub fn rules(&self, seats: usize, variant: &str) -> Result<Rules, CatalogError> {
        let GameInfo { name, seats: allowed, .. } = self.info();
        if !allowed.contains(&seats) {
            return Err(CatalogError::Seats { game: name, asked: seats, allowed: allowed.clone() });
        }
        let variant = Variant::parse(variant, self.keys())?;
        let game = self.make_game(seats, &variant)?;
        let (listing, variant, roles) = (self.clone(), variant.to_string(), game.roles());
        roles.check(seats).map_err(|misfit| CatalogError::Role(format!("{name}: {misfit}")))?;
        let (self_play, subjects, standard) = Default::default();
        let shared =
            Arc::new(Inner { listing, seats, variant, roles, game, self_play, subjects, standard });
        Ok(Rules { shared, cast: Cast::default() })
    }
}

impl Rules {
    /// The game's entry in the catalog.
    pub fn listing(&self) -> &Listing {
        &self.shared.listing
    }

    /// The game's name, seats and limits.
    pub fn info(&self) -> &GameInfo {
        self.listing().info()
    }

    /// The number of seats.
    pub fn seats(&self) -> usize {
        self.shared.seats
    }

    /// The variant in its canonical form, which is empty for the standard rules.
    pub fn variant(&self) -> &str {
        &self.shared.variant
    }

    /// Whether all seats win or lose together, as a single seat does too.
    pub fn is_cooperative(&self) -> bool {
        self.seats() == 1 || self.shared.game.is_cooperative()
    }

    /// The roles that seats may have.
    pub fn roles(&self) -> &Roles {
        &self.shared.roles
    }

    /// The same rules, with some seats' roles settled. An empty name leaves a role to be dealt.
    pub fn with_roles(&self, chosen: &[impl AsRef<str>]) -> Result<Self, CatalogError> {
        let mut cast = Cast::default();
        for (seat, name) in chosen.iter().map(AsRef::as_ref).enumerate() {
            if !name.is_empty() {
                cast[seat] = Some(self.free_role(seat, name, &cast).map_err(CatalogError::Role)?);
            }
        }
        Ok(self.with_cast(cast))
    }

    /// As [`Rules::with_roles`], by distinct indices in [`Rules::roles`].
    pub fn with_cast(&self, cast: Cast) -> Self {
        Self { cast, ..self.clone() }
    }

    /// What [`Rules::with_roles`] settled: a name for each seat, or nothing if all are dealt.
    pub fn chosen_roles(&self) -> Vec<String> {
        let name =
            |role: &Option<u8>| role.map_or("", |role| self.roles().names[usize::from(role)]);
        let seats = if self.cast == Cast::default() { 0 } else { self.seats() };
        self.cast[..seats].iter().map(|role| name(role).to_owned()).collect()
    }

    /// A move's one stored spelling, whether or not it is ever legal.
    pub fn canonical_move(&self, text: &str) -> Result<String, Invalid> {
        self.shared.game.canonical_move(text)
    }

    /// The variant's cards and numbers for the screen, or `null`.
    pub fn rules_sheet_json(&self) -> String {
        self.shared.game.rules_sheet_json()
    }

    /// The things whose worth a designer wants to know. [`Playout::items`] points into this list.
    pub fn items(&self) -> Vec<Item> {
        self.shared.game.items()
    }

    /// The items, kinds of item and actions that an experiment can be about.
    pub fn subjects(&self) -> &Subjects {
        self.shared.subjects.get_or_init(|| self.game().subjects())
    }

    /// Says why a model can't play by these rules, if it can't. It can play most variants of its own.
    pub fn check_model(&self, model: &Model) -> Result<(), ModelError> {
        self.self_play().check(model)
    }

    /// Whether a model of the `other` variant can play this one.
    pub fn has_facts_of(&self, other: &Self) -> bool {
        self.self_play().has_facts_of(other.self_play())
    }

    /// The model that came with the game, if one can play these rules.
    pub fn shipped_model(&self) -> Option<Arc<Model>> {
        let models = self.listing().available_bots().shelf.models();
        models.iter().find(|model| self.check_model(model).is_ok()).cloned()
    }

    /// The number of matches that a training has unless it is told. It follows from the rules alone.
    pub fn usual_training(&self) -> u64 {
        self.workload().training(Workload::MINUTE)
    }

    /// How much work a match is, by an estimate that is the same on every machine.
    pub fn workload(&self) -> Workload {
        self.self_play().workload()
    }

    /// Lets one bot for each seat play a whole match. There is no clock, so no time budgets.
    ///
    /// It is the match that [`Rules::start`] gives for `seed` when each move is decided with
    /// `derive_seed(seed, position)`.
    pub fn play_out(&self, bots: &[BotSpec], seed: u64) -> Result<Playout, DecideError> {
        self.play_out_with(bots, seed, seed)
    }

    /// As [`Rules::play_out`], with the deal from `seed` and the bots' chance from `bot_seed`.
    pub fn play_out_with(
        &self,
        bots: &[BotSpec],
        seed: u64,
        bot_seed: u64,
    ) -> Result<Playout, DecideError> {
        self.check_table(bots)?;
        self.game().play_out(bots, self.deal(seed), bot_seed)
    }

    /// Plays the match that [`Rules::play_out_with`] would, and answers some questions about it.
    pub fn observe(
        &self,
        bots: &[BotSpec],
        [seed, bot_seed]: [u64; 2],
        questions: Questions<'_>,
    ) -> Result<Observation, DecideError> {
        self.check_table(bots)?;
        self.game().observe(self.subjects(), bots, (self.deal(seed), bot_seed), questions)
    }

    /// Plays the deal of `seed` with bots that sometimes move at random, by `bot_seed`.
    pub fn explore(
        &self,
        bots: &[BotSpec],
        [seed, bot_seed]: [u64; 2],
        chance: SharedChance,
    ) -> Result<Outcome, DecideError> {
        self.check_table(bots)?;
        self.game().explore(bots, (self.deal(seed), bot_seed), chance)
    }

    /// Plays a stored match again from its moves.
    ///
    /// The moves of a resigned match don't tell who won, so the caller gives the `outcome`. Such a
    /// match has no final points.
    pub fn replay(
        &self,
        seed: u64,
        moves: &[MoveRecord<'_>],
        outcome: Outcome,
    ) -> Result<Playout, MoveError> {
        Ok(Playout { outcome, ..self.shared.game.replay(self.deal(seed), moves)? })
    }

    fn free_role(&self, seat: Seat, name: &str, cast: &Cast) -> Result<u8, String> {
        if seat >= self.seats() {
            return Err(format!("there are more roles than the {} seats", self.seats()));
        }
        let mut named =
            (0..).zip(&self.roles().names).filter(|it| text::fold(it.1) == text::fold(name));
        let known = named.clone().next().map(|(_, name)| name);
        let known = known.ok_or_else(|| text::unknown("role", name, &self.roles().distinct()))?;
        let free = named.find(|&(role, _)| !cast.contains(&Some(role)));
        free.map(|(role, _)| role).ok_or_else(|| format!("the role {known} is taken"))
    }

    /// The same game and seats without a variant, unless those can't be played.
    pub(crate) fn standard(&self) -> Self {
        let make = || self.listing().rules(self.seats(), "").ok();
        let other = (!self.variant().is_empty()).then(|| self.shared.standard.get_or_init(make));
        other.and_then(Option::as_ref).unwrap_or(self).clone()
    }

    pub(crate) fn self_play(&self) -> &SelfPlay {
        self.shared.self_play.get_or_init(|| self.game().self_play())
    }

    pub(crate) fn deal(&self, seed: u64) -> Deal {
        Deal { seed, roles: self.roles().deal(self.seats(), seed, &self.cast) }
    }

    pub(crate) fn game(&self) -> &dyn AnyGame {
        &*self.shared.game
    }

    pub(crate) fn check_table(&self, bots: &[BotSpec]) -> Result<(), DecideError> {
        if bots.len() != self.seats() {
            return Err(DecideError::BotCount { seats: self.seats(), bots: bots.len() });
        }
        bots.iter().try_for_each(|bot| self.check_bot(bot))
    }

    pub(crate) fn check_bot(&self, bot: &BotSpec) -> Result<(), DecideError> {
        bot.check_fits(self.info().id, self.seats())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules")
            .field("game", &self.info().id)
            .field("seats", &self.seats())
            .field("variant", &self.variant())
            .finish()
    }
}
