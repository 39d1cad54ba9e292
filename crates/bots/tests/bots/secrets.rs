use parlour_bots::{Budget, Ismcts, Mcts};

use crate::{
    toy::{Played, every_bot},
    toys::HiddenCard,
};

#[test]
fn the_rivals_card_changes_no_search() {
    for mut bot in every_bot() {
        for seed in 0..20 {
            let [one, other] = [1, 4].map(|card| Played(HiddenCard(card)).ask(&mut *bot, seed));
            assert_eq!(one, other);
        }
    }
}

#[test]
fn ismcts_weighs_every_card_and_does_not_bet() {
    let mut bot = Ismcts::new(Budget::Iterations(2000));
    assert_eq!(Played(HiddenCard(2)).choices(&mut bot), [0]);
}

#[test]
fn mcts_claims_no_proof_from_one_redealt_deal() {
    let decision = Played(HiddenCard(2)).ask(&mut Mcts::new(Budget::Iterations(100)), 1);
    assert_eq!(decision.stats.iter().map(|stats| stats.proven).collect::<Vec<_>>(), [None; 5]);
}
