//! From a spec to a plan, or to the reason why not.

use parlour_catalog::{BotSpec, Listing, Rules};

use super::{Design, ModelSource, Plan};
use crate::{Kind, MAX_LEAGUE_BOTS, MAX_MATCHES, Spec, SpecError};

/// One that is `among_variants` is set beside plans with other rules, so its bots must be the same.
pub(super) fn check(
    [listing, base_listing]: [&Listing; 2],
    spec: Spec,
    among_variants: bool,
) -> Result<Plan, SpecError> {
    spec.check_settings()?;
    let seats = seats(listing, &spec)?;
    let rules = listing.rules(seats, &spec.variant)?;
    let design = design(&spec, &rules, base_listing)?;
    let bots = read_bots(&spec, &rules, among_variants || design.base().is_some())?;
    check_learning(&spec, &bots, [&rules, design.base().unwrap_or(&rules)])?;
    let rotation = if spec.kind == Kind::League { 2 } else { seats as u64 };
    if spec.games == 0 || !spec.games.is_multiple_of(rotation) {
        return Err(SpecError::Rotation { games: spec.games, seats: rotation });
    }
    let spec = Spec {
        game: listing.info().id.to_owned(),
        players: Some(seats),
        bots: bots.iter().map(BotSpec::to_string).collect(),
        variant: rules.variant().to_owned(),
        base: design.base().map(Rules::variant).unwrap_or_default().to_owned(),
        ..spec
    };
    let (names, deals, (model, focus)) = (names(&spec.bots), spec.seed, Default::default());
    let plan = Plan {
        spec,
        rules,
        bots,
        names,
        design,
        model_source: ModelSource::Usual,
        model,
        deals,
        focus,
    };
    if plan.matches() > MAX_MATCHES { Err(SpecError::TooLarge) } else { Ok(plan) }
}

fn seats(listing: &Listing, spec: &Spec) -> Result<usize, SpecError> {
    let (info, bots) = (listing.info(), spec.bots.len());
    if spec.kind == Kind::League {
        return match spec.players.unwrap_or(2.max(*info.seats.start())) {
            seats if seats.min(*info.seats.end()) < 2 => Err(SpecError::NoRivals(info.name)),
            seats if (2..=MAX_LEAGUE_BOTS).contains(&bots) => Ok(seats),
            _ => Err(SpecError::LeagueSize(bots)),
        };
    }
    let seats = spec.players.unwrap_or(bots);
    listing.rules(seats, "")?;
    if seats == bots { Ok(seats) } else { Err(SpecError::BotCount { seats, bots }) }
}

fn read_bots(spec: &Spec, rules: &Rules, among_variants: bool) -> Result<Vec<BotSpec>, SpecError> {
    let read = |text: &String| {
        let bot = if among_variants { rules.bot_for_variants(text) } else { rules.bot(text) }?;
        if bot.needs_stopwatch() { Err(SpecError::TimeBudget(bot.to_string())) } else { Ok(bot) }
    };
    spec.bots.iter().map(read).collect()
}

fn check_learning(spec: &Spec, bots: &[BotSpec], sides: [&Rules; 2]) -> Result<(), SpecError> {
    let learns = bots.iter().any(BotSpec::is_learned);
    match (spec.training, &spec.model) {
        (Some(_), _) if !learns => Err(SpecError::OnlyForLearned("training")),
        (_, Some(_)) if !learns => Err(SpecError::OnlyForLearned("a model")),
        (Some(matches), _) if !(1..=MAX_MATCHES).contains(&matches) => Err(SpecError::Training),
        _ if learns && !sides[0].has_facts_of(sides[1]) => Err(SpecError::NoSharedModel),
        (_, Some(file)) => (sides[0].check_model(&file.model))
            .map_err(|misfit| SpecError::Model(file.path.clone(), misfit)),
        _ => Ok(()),
    }
}

fn design(spec: &Spec, rules: &Rules, base_listing: &Listing) -> Result<Design, SpecError> {
    match spec.kind {
        Kind::Compare => {
            let base = base_listing.rules(rules.seats(), &spec.base).map_err(SpecError::Base)?;
            let (base_bots, shared_items) =
                (read_bots(spec, &base, true)?, shared_items(rules, &base));
            Ok(Design::Compare { base, base_bots, shared_items })
        }
        Kind::Tune | Kind::Audit => {
            Err(SpecError::Kind(format!("{} takes an Experiment, not a Plan", spec.kind.name())))
        }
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
    let in_base = &base.subjects().items;
    (variant.subjects().items.iter().enumerate())
        .filter_map(|(index, (item, _))| {
            Some([index, in_base.iter().position(|other| other.0 == *item)?])
        })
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
