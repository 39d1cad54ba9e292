//! The help that a screen can ask for. It is worked out from a view, so it can't give a secret away.

use parlour_engine::{Invalid, text};
use serde_json::{Value, json};

use crate::{
    position::Position,
    solver::{self, Budget, Contradiction, Hint, Rule, Settled, Stop},
    state::Status,
    view::View,
};

type Query = fn(&Position, Status) -> Result<Value, Contradiction>;

const QUERIES: [(&str, Query); 3] = [("follows", follows), ("hint", hint), ("chances", chances)];

pub(crate) fn answer(view: &View, name: &str) -> Result<Value, Invalid> {
    let Some((_, query)) = QUERIES.iter().find(|(known, _)| *known == name) else {
        return Err(Invalid(text::unknown("query", name, &QUERIES.map(|(known, _)| known))));
    };
    let position = Position::from_rows(view.shape, &view.rows)?;
    query(&position, view.status).map_err(|contradiction| Invalid(contradiction.to_string()))
}

fn follows(position: &Position, _: Status) -> Result<Value, Contradiction> {
    let mut analysis = solver::analyse(position, Budget::TABLE)?;
    analysis.mines.retain(|mine| !position.is_flagged(mine.cell));
    let counts = |rule| {
        let count = |cells: &[Settled]| cells.iter().filter(|cell| cell.rule == rule).count();
        json!({"safe": count(&analysis.safe), "mines": count(&analysis.mines)})
    };
    Ok(json!({
        "counts": {
            "single": counts(Rule::Single),
            "pair": counts(Rule::Pair),
            "count": counts(Rule::Count),
        },
        "safe": analysis.safe,
        "mines": analysis.mines,
        "gave_up": analysis.chances.is_none(),
    }))
}

fn hint(position: &Position, status: Status) -> Result<Value, Contradiction> {
    let found = match status {
        Status::Ready => Ok(Some(Hint::opening(position))),
        _ => solver::hint(position, Budget::TABLE),
    };
    match found {
        Ok(hint) => Ok(json!({"hint": hint, "gave_up": false})),
        Err(Stop::GaveUp) => Ok(json!({"hint": null, "gave_up": true})),
        Err(Stop::Contradiction(contradiction)) => Err(contradiction),
    }
}

fn chances(position: &Position, status: Status) -> Result<Value, Contradiction> {
    let (chances, safest) = if status == Status::Ready {
        // Whichever cell is opened first is safe.
        (Some(position.grid().rows(|_| Some(0.0))), Some((position.shape().middle(), 0.0)))
    } else {
        let analysis = solver::analyse(position, Budget::TABLE)?;
        let safest = analysis.safest();
        (analysis.chances, safest)
    };
    Ok(json!({
        "probabilities": chances,
        "safest": safest.map(|(cell, chance)| json!({"cell": cell, "chance": chance})),
        "gave_up": chances.is_none(),
    }))
}
