//! Glicko-2, with each match as one rating period.

use std::cmp::{Ordering, Reverse};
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
        let results = duels(one, participants, before);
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

/// A table is a duel with each rival side. Only the gap between two sides' mean ratings decides how
/// surprising a result is, so a strong partner makes a win worth less.
fn duels(
    one: &Participant,
    all: &[Participant],
    rating: impl Fn(Uuid) -> Glicko2Rating,
) -> Vec<(Glicko2Rating, Outcomes)> {
    let members = |team| all.iter().filter(move |member| member.team == team);
    let mean = |team, figure: fn(Glicko2Rating) -> f64| {
        let sum: f64 = members(team).map(|member| figure(rating(member.player))).sum();
        sum / members(team).count() as f64
    };
    let carried_by = mean(one.team, |it| it.rating) - rating(one.player).rating;
    let mut rivals: Vec<u32> = all.iter().map(|it| it.team).filter(|&it| it != one.team).collect();
    rivals.sort_unstable();
    rivals.dedup();
    let against = |team| {
        let rival = Glicko2Rating {
            rating: mean(team, |it| it.rating) - carried_by,
            deviation: mean(team, |it| it.deviation * it.deviation).sqrt(),
            volatility: mean(team, |it| it.volatility),
        };
        Some((rival, duel(one, members(team).max_by_key(|member| standing(member))?)?))
    };
    rivals.into_iter().filter_map(against).collect()
}

/// Whoever gave up is last.
fn standing(one: &Participant) -> Option<Reverse<u32>> {
    (!one.resigned).then_some(Reverse(one.place))
}

/// It says nothing about two who lost in the same way.
fn duel(one: &Participant, rival: &Participant) -> Option<Outcomes> {
    match standing(one).cmp(&standing(rival)) {
        Ordering::Greater => Some(Outcomes::WIN),
        Ordering::Less => Some(Outcomes::LOSS),
        Ordering::Equal => (one.verdict == Verdict::Draw).then_some(Outcomes::DRAW),
    }
}
