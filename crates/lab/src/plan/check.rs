//! From a spec to a plan, or to the reason why not.

use parlour_catalog::{BotSpec, Listing, Rules};

use super::{Design, Plan};
use crate::{Kind, MAX_LEAGUE_BOTS, MAX_MATCHES, Spec, SpecError};

pub(super) fn check(listing: &Listing, spec: Spec) -> Result<Plan, SpecError> {
    let seats = seats(listing, &spec)?;
    let rules = listing.rules(seats, &spec.variant)?;
    let bots = spec.bots.iter().map(|text| bot(&rules, text)).collect::<Result<Vec<_>, _>>()?;
    let design = design(&spec, &rules)?;
    if spec.games == 0 || !spec.games.is_multiple_of(seats as u64) {
        return Err(SpecError::Rotation { games: spec.games, seats: seats as u64 });
    }
    let spec = Spec {
        game: listing.info().id.to_owned(),
        players: Some(seats),
        bots: bots.iter().map(BotSpec::to_string).collect(),
        variant: rules.variant().to_owned(),
        base: match &design {
            Design::Compare { base, .. } => base.variant().to_owned(),
            _ => String::new(),
        },
        ..spec
    };
    let plan = Plan { names: names(&spec.bots), spec, rules, bots, design };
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

fn bot(rules: &Rules, text: &str) -> Result<BotSpec, SpecError> {
    let bot = rules.bot(text)?;
    if bot.needs_stopwatch() { Err(SpecError::TimeBudget(bot.to_string())) } else { Ok(bot) }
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
