//! From a spec to a plan, or to the reason why not.

use parlour_catalog::{BotSpec, Listing, Rules};

use super::{Design, ModelSource, Plan};
use crate::{Kind, MAX_LEAGUE_BOTS, MAX_MATCHES, Spec, SpecError};

/// One that is `among_variants` is set beside plans with other rules, so its bots must be the same.
pub(super) fn check(
    listing: &Listing,
    spec: Spec,
    among_variants: bool,
) -> Result<Plan, SpecError> {
    let seats = seats(listing, &spec)?;
    let rules = listing.rules(seats, &spec.variant)?;
    let design = design(&spec, &rules)?;
    let other = design.base().unwrap_or(&rules);
    let bots =
        spec.bots.iter().map(|text| bot(text, &rules, among_variants || design.base().is_some()));
    let bots = bots.collect::<Result<Vec<_>, _>>()?;
    check_learning(&spec, &bots, [&rules, other])?;
    if spec.games == 0 || !spec.games.is_multiple_of(seats as u64) {
        return Err(SpecError::Rotation { games: spec.games, seats: seats as u64 });
    }
    let spec = Spec {
        game: listing.info().id.to_owned(),
        players: Some(seats),
        bots: bots.iter().map(BotSpec::to_string).collect(),
        variant: rules.variant().to_owned(),
        base: design.base().map(Rules::variant).unwrap_or_default().to_owned(),
        ..spec
    };
    let (names, model) = (names(&spec.bots), Default::default());
    let plan = Plan { spec, rules, bots, names, design, model_source: ModelSource::Usual, model };
    if plan.matches() > MAX_MATCHES { Err(SpecError::TooLarge) } else { Ok(plan) }
}

fn seats(listing: &Listing, spec: &Spec) -> Result<usize, SpecError> {
    let (info, bots) = (listing.info(), spec.bots.len());
    if spec.kind == Kind::League {
        return match spec.players.unwrap_or(2) {
            _ if *info.seats.end() < 2 => Err(SpecError::NoRivals(info.name)),
            2 if (2..=MAX_LEAGUE_BOTS).contains(&bots) => Ok(2),
            2 => Err(SpecError::LeagueSize(bots)),
            seats => Err(SpecError::LeagueSeats(seats)),
        };
    }
    let seats = spec.players.unwrap_or(bots);
    listing.rules(seats, "")?;
    if seats == bots { Ok(seats) } else { Err(SpecError::BotCount { seats, bots }) }
}

fn bot(text: &str, rules: &Rules, among_variants: bool) -> Result<BotSpec, SpecError> {
    let bot = if among_variants { rules.bot_for_variants(text) } else { rules.bot(text) }?;
    if bot.needs_stopwatch() { Err(SpecError::TimeBudget(bot.to_string())) } else { Ok(bot) }
}

fn check_learning(spec: &Spec, bots: &[BotSpec], sides: [&Rules; 2]) -> Result<(), SpecError> {
    let learns = bots.iter().any(BotSpec::is_learned);
    match (spec.training, &spec.model) {
        (Some(_), _) if !learns => Err(SpecError::OnlyForLearned("training")),
        (_, Some(_)) if !learns => Err(SpecError::OnlyForLearned("a model")),
        (Some(matches), _) if !(1..=MAX_MATCHES).contains(&matches) => Err(SpecError::Training),
        _ if learns && !sides[0].has_facts_of(sides[1]) => Err(SpecError::NoSharedModel),
        (_, Some(file)) => (sides.iter().try_for_each(|rules| rules.check_model(&file.model)))
            .map_err(|misfit| SpecError::Model(file.path.clone(), misfit)),
        _ => Ok(()),
    }
}

fn design(spec: &Spec, rules: &Rules) -> Result<Design, SpecError> {
    match spec.kind {
        Kind::Compare => {
            let base = rules.listing().rules(rules.seats(), &spec.base).map_err(SpecError::Base)?;
            Ok(Design::Compare { shared_items: shared_items(rules, &base), base })
        }
        _ if !spec.base.trim().is_empty() => Err(SpecError::OnlyForCompare("base")),
        _ if spec.independent_bots => Err(SpecError::OnlyForCompare("independent_bots")),
        Kind::Tournament => Ok(Design::Tournament),
        Kind::League if rules.is_cooperative() => Err(SpecError::NoRivals(rules.info().name)),
        Kind::League => {
            let bots = spec.bots.len();
            let pairs = (0..bots).flat_map(|a| (a + 1..bots).map(move |b| [a, b]));
            Ok(Design::League { pairs: pairs.collect() })
        }
    }
}

/// The two indices of each item that has the same name and group under both sets of rules.
fn shared_items(variant: &Rules, base: &Rules) -> Vec<[usize; 2]> {
    let in_base = base.items();
    (variant.items().iter().enumerate())
        .filter_map(|(index, item)| Some([index, in_base.iter().position(|other| other == item)?]))
        .collect()
}

/// `random`, `random#2`, and so on.
fn names(bots: &[String]) -> Vec<String> {
    let name = |(index, bot)| match bots[..index].iter().filter(|&other| other == bot).count() {
        0 => String::clone(bot),
        earlier => format!("{bot}#{}", earlier + 1),
    };
    bots.iter().enumerate().map(name).collect()
}
