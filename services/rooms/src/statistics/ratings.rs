//! Glicko-2, with each match as one rating period.

use std::collections::HashMap;

use parlour_journal::{Participant, Verdict};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use sqlx::PgConnection;
use uuid::Uuid;

/// `rooms.sort_key` has the same number.
const PROVISIONAL_DEVIATION: f64 = 110.0;

#[derive(Clone, Debug, sqlx::FromRow, serde::Serialize)]
pub(crate) struct Rating {
    pub(crate) player_id: Uuid,
    pub(crate) game: String,
    pub(crate) rating: f64,
    pub(crate) deviation: f64,
    volatility: f64,
    pub(crate) matches: i32,
}

impl Rating {
    pub(crate) fn is_provisional(&self) -> bool {
        self.deviation > PROVISIONAL_DEVIATION
    }
}

/// Rates a match, and gives the change for each player that `exists`.
pub(super) async fn rate(
    transaction: &mut PgConnection,
    game: &str,
    participants: &[Participant],
    exists: impl Fn(Uuid) -> bool,
) -> sqlx::Result<HashMap<Uuid, f64>> {
    let players: Vec<Uuid> = participants.iter().map(|one| one.player).collect();
    let select = "select * from rooms.ratings where game = $1 and player_id = any($2)";
    let stored: Vec<Rating> =
        sqlx::query_as(select).bind(game).bind(players).fetch_all(&mut *transaction).await?;
    let before = |player| {
        let found = stored.iter().find(|stored| stored.player_id == player);
        found.map_or_else(
            Glicko2Rating::new,
            |&Rating { rating, deviation, volatility, .. }| Glicko2Rating {
                rating,
                deviation,
                volatility,
            },
        )
    };

    let mut changes = HashMap::new();
    for one in participants.iter().filter(|one| exists(one.player)) {
        let rivals = participants.iter().filter(|rival| rival.player != one.player);
        let results: Vec<_> =
            rivals.filter_map(|rival| Some((before(rival.player), duel(one, rival)?))).collect();
        let after = glicko2_rating_period(&before(one.player), &results, &Glicko2Config::new());
        let upsert = "insert into rooms.ratings values ($1, $2, $3, $4, $5, 1)
                      on conflict (player_id, game) do update
                      set rating = $3, deviation = $4, volatility = $5, matches = ratings.matches + 1";
        let query = sqlx::query(upsert).bind(one.player).bind(game).bind(after.rating);
        query.bind(after.deviation).bind(after.volatility).execute(&mut *transaction).await?;
        changes.insert(one.player, after.rating - before(one.player).rating);
    }
    Ok(changes)
}

/// A table is a duel for each pair. It says nothing about two who lost in the same way.
fn duel(one: &Participant, rival: &Participant) -> Option<Outcomes> {
    let place = |p: &Participant| (p.verdict != Verdict::Loss, !p.resigned);
    match place(one).cmp(&place(rival)) {
        std::cmp::Ordering::Greater => Some(Outcomes::WIN),
        std::cmp::Ordering::Less => Some(Outcomes::LOSS),
        std::cmp::Ordering::Equal => (one.verdict == Verdict::Draw).then_some(Outcomes::DRAW),
    }
}
