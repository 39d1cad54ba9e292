//! Steps in which several seats act at once.

use std::time::Duration;

use parlour_catalog::Recipe;
use parlour_engine::Seats;
use parlour_journal::{EndReason, Mover};
use parlour_table::{Command, MoveRequest, Refusal, Settings};

use crate::harness::{Client, Driver, clocked};

fn first_move(driver: &Driver, client: Client) -> String {
    driver.view(client).own.legal_moves.remove(0)
}

#[test]
fn eight_seats_answer_a_step_in_any_order_also_across_restarts() {
    let (mut driver, people) = Driver::playing::<8>("draft", Settings::default());
    for began in [0, 8, 16, 24] {
        let moves = people.map(|person| first_move(&driver, person));
        for seat in [5, 0, 7, 2, 1, 6, 3, 4] {
            assert!(driver.spectate().to_act.contains(seat));
            driver.answer(people[seat], began, &moves[seat]).unwrap();
            driver.restart_after(1);
            let position = driver.position();
            driver.answer(people[seat], began, &moves[seat]).unwrap();
            assert_eq!(driver.position(), position, "a repeat changes nothing");
        }
    }
    assert_eq!((driver.position(), driver.stored_ending()), (32, Some(EndReason::PlayedOut)));
    let places = driver.spectate().shared.ending.unwrap().places();
    assert!(places.contains(&1) && places.iter().any(|&place| place > 4), "{places:?}");
}

#[test]
fn a_move_from_before_the_seats_own_last_or_the_step_is_stale() {
    let (mut driver, [ann, ben]) = Driver::playing("draft", Settings::default());
    let (anns, bens) = (driver.view(ann).own.legal_moves, driver.view(ben).own.legal_moves);
    driver.answer(ben, 0, &bens[0]).unwrap();
    let stale = |answered, current| Err(Refusal::StalePosition { answered, current });
    assert_eq!(driver.answer(ben, 0, &bens[1]), stale(0, 1));
    assert_eq!(driver.answer(ben, 1, &bens[1]), Err(Refusal::NotYourTurn(0)));
    assert!(driver.view(ben).own.legal_moves.is_empty());
    driver.answer(ann, 0, &anns[0]).unwrap();
    assert_eq!(driver.answer(ben, 1, &anns[1]), stale(1, 2));
    assert_eq!(driver.answer(ann, 3, &bens[1]), stale(3, 2));
}

#[test]
fn each_seat_has_a_clock_of_its_own() {
    let (mut driver, [ann, _, cat]) = Driver::playing("draft", clocked(30));
    driver.wait(20);
    driver.play(ann, &first_move(&driver, ann)).unwrap();
    let left: Vec<_> = driver.spectate().seats.iter().map(|seat| seat.stand_in_after).collect();
    assert_eq!(left, [None, Some(Duration::from_secs(10)), Some(Duration::from_secs(10))]);
    driver.play(cat, &first_move(&driver, cat)).unwrap();
    driver.wait(10);
    assert_eq!((driver.position(), driver.last_mover()), (3, Some(Mover::StandIn)));
    driver.wait(29);
    assert_eq!(driver.spectate().to_act, Seats::all(3), "the stand-in made that one move");
}

#[test]
fn in_a_rated_match_only_the_late_seat_loses() {
    let (mut driver, people) = Driver::started::<3>(&["Mia", "Max", "Mo"], "draft", clocked(30));
    for seat in [0, 1, 2, 2, 0] {
        driver.play(people[seat], &first_move(&driver, people[seat])).unwrap();
    }
    driver.wait(30);
    let late: Vec<_> =
        driver.table.room().seats.iter().map(|it| it.person().unwrap().timed_out).collect();
    assert_eq!((late, driver.position()), (vec![false, true, false], 6));
}

#[test]
fn a_persons_move_costs_no_bot_its_thinking() {
    let (mut driver, ann) = Driver::open("draft", 3, Settings::default());
    driver.held_jobs = Some(Vec::new());
    driver.send(ann, Command::Start).unwrap();
    driver.wait(1);
    driver.play(ann, &first_move(&driver, ann)).unwrap();
    let jobs = driver.held_jobs.take().unwrap();
    assert_eq!(jobs.len(), 1);
    driver.finish(&jobs[0]);
    driver.work();
    assert_eq!((driver.position(), driver.stored_ending()), (3, None));
}

#[test]
fn a_learned_bot_searches_plainly_until_its_model_is_there() {
    let first_pick = |bot: &str, has_model: bool| {
        let (mut driver, ann) = Driver::open("draft", 2, Settings::default());
        driver.send(ann, Command::AddBot { seat: 1, bot: bot.into() }).unwrap();
        driver.held_jobs = Some(Vec::new());
        driver.send(ann, Command::Start).unwrap();
        driver.wait(1);
        let mut job = driver.held_jobs.take().unwrap().remove(0);
        // A model that has learnt nothing is told from a search by its poor pick.
        let untrained =
            |recipe: &Recipe| Recipe { matches: 1, ..recipe.clone() }.train(&(), |_| ());
        let _ = job.obtain_model(&mut |recipe| has_model.then(|| untrained(recipe)).ok_or(()));
        driver.finish(&job);
        driver.work();
        driver.play(ann, &first_move(&driver, ann)).unwrap();
        driver.view(ann).own.view_json
    };
    assert_eq!(first_pick("learned", false), first_pick("hard", false));
    assert_ne!(first_pick("learned", true), first_pick("hard", true));
}

#[test]
fn a_shared_screen_shows_one_seat_at_a_time_and_may_name_the_seat_that_moves() {
    let (mut driver, ann) = Driver::open("draft", 3, Settings::default());
    driver.send(ann, Command::TakeSeat { seat: 1, name: "Al".into() }).unwrap();
    driver.join("Ben").unwrap();
    driver.send(ann, Command::Start).unwrap();
    driver.play(ann, &first_move(&driver, ann)).unwrap();
    let (view, text) = (driver.view(ann), first_move(&driver, ann));
    assert_eq!(view.own.view_seat, Some(1));
    assert!(view.own.sight.of_move(&driver.last_move().unwrap().played).is_hidden);
    assert!(matches!(driver.answer(ann, 0, &text), Err(Refusal::StalePosition { .. })));
    let for_seat = |seat| {
        Command::Move(MoveRequest {
            match_id: None,
            position: 0,
            seat: Some(seat),
            text: text.clone(),
        })
    };
    assert_eq!(driver.send(ann, for_seat(2)), Err(Refusal::NotYourSeat(2)));
    driver.send(ann, for_seat(1)).unwrap();
    assert_eq!((driver.view(ann).own.view_seat, driver.spectate().to_act), (None, Seats::only(2)));
}

#[test]
fn seats_that_are_late_together_lose_together() {
    let (mut driver, people) = Driver::started::<2>(&["Mia", "Max"], "draft", clocked(30));
    for person in people {
        driver.play(person, &first_move(&driver, person)).unwrap();
    }
    driver.wait(30);
    let ending = driver.spectate().shared.ending.unwrap();
    assert_eq!((ending.reason, ending.timed_out), (EndReason::Abandoned, vec![0, 1]));
}

#[test]
fn a_seat_that_gives_up_comes_last_and_the_others_keep_their_order() {
    for quitter in 0..5 {
        let (mut driver, people) = Driver::playing::<5>("draft", Settings::default());
        while driver.stored_ending().is_none() {
            if driver.position() == 5 {
                driver.send(people[quitter], Command::Resign(None)).unwrap();
            }
            for seat in driver.spectate().to_act {
                if let Some(choice) = driver.view(people[seat]).own.legal_moves.first() {
                    driver.play(people[seat], choice).unwrap();
                }
            }
            driver.wait(1);
        }
        let places = driver.spectate().shared.ending.unwrap().places();
        assert_eq!(places[quitter], 5, "{places:?}");
        assert!(places.iter().any(|place| (3..5).contains(place)), "{places:?}");
    }
}
