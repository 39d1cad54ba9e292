//! Measures reviews for `bench/review.py`. GAME is an id or a script game's folder.
//!
//! - `review moves GAME [plain]` judges the last move of each line of moves on its input, as the review
//!   of a usual match would. It prints the cost and the better move, or `-` for no mistake.
//! - `review match GAME SEATS BOT [plain]` lets a bot play all seats, and reviews the match.
//!
//! With `plain` there is no model, as in the offline demo.

use std::{convert::Infallible, error::Error, io, path::Path, sync::Arc, time::Instant};

use parlour_catalog::{Model, Rules, Training};
use parlour_lab::review::{PlayedLine, Reviewer};
use parlour_script::Script;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let mut arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let is_plain = arguments.pop_if(|last| *last == "plain").is_some();
    let model_of = |rules: &Rules| (!is_plain).then(|| model(rules));
    match arguments[..] {
        ["moves", game] => {
            let rules = rules(game, 2)?;
            judge_moves(&rules, model_of(&rules))
        }
        ["match", game, seats, bot] => {
            let rules = rules(game, seats.parse()?)?;
            review_match(&rules, bot, model_of(&rules))
        }
        _ => Err("give `moves GAME` or `match GAME SEATS BOT`, and perhaps `plain`".into()),
    }
}

fn rules(game: &str, seats: usize) -> Outcome<Rules> {
    let catalog = parlour_catalog::standard();
    let is_folder = Path::new(game).is_dir();
    let listing = if is_folder { catalog.add(Script::open(game)?)? } else { catalog.game(game)? };
    Ok(listing.rules(seats, "")?)
}

fn model(rules: &Rules) -> Arc<Model> {
    let Ok(model) = Training::default()
        .model(rules, &mut |recipe| Ok::<_, Infallible>(recipe.train(&(), |_| ())));
    model
}

fn judge_moves(rules: &Rules, model: Option<Arc<Model>>) -> Outcome {
    let start = rules.start(0);
    let reviewer = Reviewer::new(rules, PlayedLine::new(&start, Vec::new()), model, 1.0)?;
    for line in io::stdin().lines() {
        let (line, mut at) = (line?, start.clone());
        let (earlier, last) = line.rsplit_once(' ').unwrap_or(("", &line));
        for text in earlier.split_whitespace() {
            at.play(text)?;
        }
        match reviewer.judge(&at, at.to_move().ok_or("the match is over")?, last)? {
            Some(verdict) => println!("{:.3} {}", verdict.cost(), verdict.better.text),
            None => println!("-"),
        }
    }
    Ok(())
}

fn review_match(rules: &Rules, bot: &str, model: Option<Arc<Model>>) -> Outcome {
    let mut bot = rules.bot(bot)?;
    if let Some(model) = &model {
        bot = bot.with_model(model);
    }
    let moves = rules.play_out(&vec![bot; rules.seats()], 1)?.moves;
    let (line, began) = (PlayedLine::of(&rules.start(1), &moves)?, Instant::now());
    let mut reviewer = Reviewer::new(rules, line, model, 1.0)?;
    while !reviewer.is_done() {
        reviewer.step()?;
    }
    let (review, seconds) = (reviewer.review(), began.elapsed().as_secs_f64());
    let (moves, judged, choices) = (moves.len(), review.judged, review.choices);
    println!("{moves} moves, {judged} of {choices} choices judged, in {seconds:.1} s");
    for mistake in &review.mistakes {
        let (played, better) = (&mistake.verdict.played, &mistake.verdict.better);
        println!(
            "move {}, seat {}: {} {:.2}, but {} {:.2}",
            mistake.position, mistake.seat, played.text, played.chance, better.text, better.chance
        );
    }
    Ok(())
}
