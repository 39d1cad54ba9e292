//! How much the deal decides.

use parlour_catalog::SharedChance::{ByTurn, InSequence};

use super::{
    effort::{self, Effort},
    plans::{Deals, NOISE},
    run::Run,
};
use crate::{
    Luck, Tally, WrongTally,
    stage::{Conductor, Job},
    stats::{Estimate, Interval, Z95},
    tally::luck::REPLAYS,
};

const DEALS: (u64, u64) = (128, 20_000);
/// The pilots get this part of the deals, on top.
const PILOT_SHARE: u64 = 8;

/// No one way of sharing chance among a deal's replays fits every game, and a wrong one can only hide
/// luck. So a pilot tries both, and the one that shows more is measured on other deals.
pub(super) fn measure<E: From<WrongTally>>(
    main: &Run,
    effort: Effort,
    conductor: &mut Conductor<E>,
) -> Result<Option<Luck>, E> {
    let deal_work = main.plan.move_work() * main.length() * REPLAYS as f64;
    let deals = ((effort::LUCK.of(effort) as f64 / deal_work) as u64).clamp(DEALS.0, DEALS.1);
    let job = |chance, units| {
        // Without noise a bot plays a deal the same way each time, and every game would be all luck.
        let plan = Deals::Luck.of(&main.plan, 0).with_noise().exploring(chance);
        Job { plan, units }
    };
    let trial = deals..deals + deals / PILOT_SHARE;
    let pilots = conductor.play_for(0, vec![job(InSequence, trial.clone()), job(ByTurn, trial)])?;
    let shown = |tally: &Tally| tally.luck.correlation().map(Estimate::value);
    let chance = if shown(&pilots[1]) > shown(&pilots[0]) { ByTurn } else { InSequence };
    let tallies = conductor.play_for(effort::LUCK.progress(), vec![job(chance, 0..deals)])?;
    Ok(tallies[0].luck.correlation().map(|estimate| {
        let (Interval(low, high), within) = (estimate.interval(Z95), |it: f64| it.clamp(0.0, 1.0));
        Luck {
            value: within(estimate.value()),
            interval: Interval(within(low), within(high)),
            deals,
            replays: REPLAYS,
            exploration: NOISE,
        }
    }))
}
