//! What a player's ended matches add up to.

use std::collections::BTreeMap;

use parlour_api::rooms::{self as api, GameStatistics, Tally};
use parlour_journal::Verdict;

/// Adds counts up, each given with its game, whether against people, and its verdict.
pub fn game_records(
    counts: impl IntoIterator<Item = (String, bool, Verdict, i64)>,
) -> Vec<GameStatistics> {
    let (mut games, none) = (BTreeMap::new(), Some(Tally::default()));
    for (game, against_people, verdict, count) in counts {
        let empty = |game: &String| GameStatistics {
            game: game.clone(),
            against_people: none,
            against_bots: none,
            ..GameStatistics::default()
        };
        let record = games.entry(game).or_insert_with_key(empty);
        let side =
            if against_people { &mut record.against_people } else { &mut record.against_bots };
        let tally = side.get_or_insert_default();
        match verdict {
            Verdict::Win => tally.wins += count as u32,
            Verdict::Loss => tally.losses += count as u32,
            Verdict::Draw => tally.draws += count as u32,
            Verdict::Abandoned => tally.abandoned += count as u32,
            Verdict::Uncounted => {}
        }
    }
    games.into_values().collect()
}

/// How a match counts for one player.
pub fn verdict(verdict: Verdict) -> api::Verdict {
    match verdict {
        Verdict::Win => api::Verdict::Win,
        Verdict::Loss => api::Verdict::Loss,
        Verdict::Draw => api::Verdict::Draw,
        Verdict::Abandoned => api::Verdict::Abandoned,
        Verdict::Uncounted => api::Verdict::Uncounted,
    }
}
