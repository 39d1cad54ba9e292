//! Asking to take a turn back, and answering.

use parlour_engine::Seats;
use parlour_journal::{EndReason, Mover, Takeback};
use parlour_table::{Command, Pace, Refusal, Settings};

use crate::harness::{Client, Driver, Store, clocked, paced};

const AGREE: Command = Command::AnswerTakeback { id: None, accept: true };
const DECLINE: Command = Command::AnswerTakeback { id: None, accept: false };

fn ask(driver: &mut Driver, client: Client) -> Result<(), Refusal> {
    driver.send(client, driver.takeback_request(client))
}

/// The position, whose move it is, and whether a request is open.
fn state(driver: &Driver) -> (u32, Option<usize>, bool) {
    let view = driver.spectate();
    (view.position, view.to_move, view.takeback.is_some())
}

fn against_a_bot(game: &str) -> (Driver, Client) {
    let (mut driver, ann) = Driver::open(game, 2, Settings::default());
    driver.send(ann, Command::AddBot { seat: 1, bot: "random".into() }).unwrap();
    driver.send(ann, Command::Start).unwrap();
    (driver, ann)
}

#[test]
fn a_whole_turn_goes_back_once_everybody_has_agreed() {
    let (mut driver, people @ [ann, ben, cat]) = Driver::playing("race", Settings::default());
    driver.play_all(&people, "rest rest rest step step step");
    ask(&mut driver, ann).unwrap();
    assert_eq!(driver.spectate().takeback.unwrap().takeback, Takeback { seat: 0, to: 3 });
    assert_eq!(ask(&mut driver, ben), Err(Refusal::TakebackOpen));
    assert_eq!(driver.send(ann, AGREE), Err(Refusal::OwnTakeback));
    driver.send(cat, AGREE).unwrap();
    driver.restart_after(1);
    assert_eq!(driver.spectate().takeback.unwrap().awaited, Seats::only(1));
    let awaited = people.map(|person| driver.table.room().awaits_answer(person.caller.player));
    assert_eq!(awaited, [false, true, false]);

    driver.send(ben, AGREE).unwrap();
    assert_eq!(state(&driver), (7, Some(0), false));
    driver.play_all(&people, "step step rest rest step step rest rest step");
    assert_eq!(driver.stored_ending(), None, "the steps that were taken back don't count");
    driver.play(ann, "step").unwrap();
    assert_eq!(driver.stored_ending(), Some(EndReason::PlayedOut));
}

#[test]
fn bots_agree_at_once_and_a_repeated_request_takes_no_second_turn_back() {
    let (mut driver, ann) = against_a_bot("connectfour");
    assert_eq!(ask(&mut driver, ann), Err(Refusal::NothingToTakeBack));
    driver.play(ann, "1").unwrap();
    driver.wait(1);
    let before = driver.spectate().own.view_json;
    driver.play(ann, "2").unwrap();
    let request = driver.takeback_request(ann);
    driver.wait(1);
    for _ in 0..2 {
        driver.send(ann, request.clone()).unwrap();
        assert_eq!(
            (state(&driver), &driver.spectate().own.view_json),
            ((5, Some(0), false), &before)
        );
        driver.restart_after(1);
    }
    ask(&mut driver, ann).unwrap();
    assert!(driver.position() == 6 && !driver.view(ann).own.may_take_back);
}

#[test]
fn what_a_bot_was_thinking_of_is_not_played_after_a_takeback() {
    let (mut driver, ann) = against_a_bot("connectfour");
    driver.held_jobs = Some(Vec::new());
    driver.play(ann, "1").unwrap();
    driver.wait(1);
    ask(&mut driver, ann).unwrap();
    driver.play(ann, "2").unwrap();
    let outdated = driver.held_jobs.take().unwrap().remove(0);
    driver.finish(&outdated);
    driver.work();
    assert_eq!(driver.position(), 3);
    driver.wait(1);
    assert_eq!((driver.position(), driver.last_mover()), (4, Some(Mover::Bot)));
}

#[test]
fn a_move_from_before_a_takeback_is_never_played() {
    let (mut driver, [ann, ben]) = Driver::playing("connectfour", Settings::default());
    driver.play(ann, "1").unwrap();
    ask(&mut driver, ann).unwrap();
    driver.send(ben, AGREE).unwrap();
    for _ in 0..2 {
        driver.answer(ann, 0, "1").unwrap();
        for (client, answered) in [(ann, 0), (ann, 1), (ben, 1)] {
            let stale = Refusal::StalePosition { answered, current: 2 };
            assert_eq!(driver.answer(client, answered, "3"), Err(stale));
        }
        assert_eq!(state(&driver), (2, Some(0), false));
        driver.restart_after(1);
    }
}

#[test]
fn a_no_a_move_and_silence_all_decline_until_the_askers_next_move() {
    let (mut driver, people @ [ann, ben]) = Driver::playing("race", clocked(600));
    let declines: [&dyn Fn(&mut Driver); 3] = [
        &|driver| driver.send(ben, DECLINE).unwrap(),
        &|driver| driver.play(ben, "step").unwrap(),
        &|driver| driver.wait(30),
    ];
    for decline in declines {
        driver.play(ann, "rest").unwrap();
        assert!(driver.view(ann).own.may_take_back);
        ask(&mut driver, ann).unwrap();
        decline(&mut driver);
        assert!(driver.view(ann).own.takeback_declined && !driver.view(ben).own.takeback_declined);
        assert_eq!(driver.send(ben, AGREE), Err(Refusal::TakebackNotOpen));
        assert_eq!(ask(&mut driver, ann), Err(Refusal::TakebackDeclined));
        driver.play_all(&people, "rest");
    }
}

#[test]
fn asking_and_withdrawing_again_and_again_ends_until_the_next_match() {
    let (mut driver, people @ [ann, ben]) = Driver::playing("race", Settings::default());
    driver.play_all(&people, "rest rest");
    for id in 1..=5 {
        ask(&mut driver, ann).unwrap();
        let late = Command::AnswerTakeback { id: Some(id - 1), accept: true };
        assert_eq!(driver.send(ben, late), Err(Refusal::TakebackNotOpen));
        driver.send(ben, Command::WithdrawTakeback).unwrap();
        assert_eq!(driver.spectate().takeback.unwrap().id, id);
        driver.send(ann, Command::WithdrawTakeback).unwrap();
    }
    assert_eq!(ask(&mut driver, ann), Err(Refusal::AskedTooOften(5)));

    driver.send(ann, Command::Resign(None)).unwrap();
    people.iter().for_each(|&person| driver.send(person, Command::RequestRematch).unwrap());
    driver.play_all(&people, "rest rest");
    ask(&mut driver, ann).unwrap();
}

#[test]
fn a_match_has_at_most_a_hundred_takebacks() {
    let (mut driver, ann) = against_a_bot("race");
    for _ in 0..100 {
        driver.play(ann, "step").unwrap();
        ask(&mut driver, ann).unwrap();
    }
    driver.play(ann, "step").unwrap();
    for _ in 0..2 {
        assert!(!driver.view(ann).own.may_take_back);
        assert_eq!(ask(&mut driver, ann), Err(Refusal::TooManyTakebacks(100)));
        driver.restart_after(1);
    }
}

#[test]
fn none_is_offered_once_all_of_ones_own_moves_are_undone() {
    let (mut driver, people @ [ann, ben]) = Driver::playing("race", Settings::default());
    driver.play_all(&people, "rest rest");
    ask(&mut driver, ben).unwrap();
    driver.send(ann, AGREE).unwrap();
    for _ in 0..2 {
        assert_eq!(people.map(|person| driver.view(person).own.may_take_back), [true, false]);
        driver.restart_after(1);
    }
}

#[test]
fn a_match_of_members_from_the_first_release_has_none_after_one_has_left() {
    let (mut driver, [mia, _, mo]) = Driver::rated(Settings::default());
    driver.edit_record(|room| room.rated = false);
    driver.send(mo, Command::Leave).unwrap();
    assert_eq!(ask(&mut driver, mia), Err(Refusal::RatedTakeback));
}

#[test]
fn a_request_ends_with_the_askers_own_days() {
    let (mut driver, people @ [ann, _]) = Driver::playing("race", paced(Pace::Days { days: 1 }));
    driver.play_all(&people, "rest rest");
    driver.wait(23 * 3600);
    ask(&mut driver, ann).unwrap();
    assert_eq!(driver.spectate().takeback.unwrap().expires_after.as_secs(), 3600);
    let answers = driver.table.room().answers().map(|(_, it)| (it.seat, it.is_present));
    assert_eq!(Vec::from_iter(answers), [(1, true)]);
}

#[test]
fn a_rated_match_has_none() {
    let (mut driver, [_, max]) = Driver::rated(Settings::default());
    assert!(!driver.view(max).own.may_take_back);
    assert_eq!(ask(&mut driver, max), Err(Refusal::RatedTakeback));
}

#[test]
fn a_request_that_a_move_has_overtaken_is_stale() {
    let (mut driver, [ann, ben]) = Driver::playing("race", Settings::default());
    driver.play(ann, "rest").unwrap();
    let request = driver.takeback_request(ann);
    driver.play(ben, "rest").unwrap();
    assert_eq!(driver.send(ann, request), Err(Refusal::StaleTakeback { current: 2 }));
}

#[test]
fn a_bot_waits_briefly_for_the_answer_of_another_person() {
    let (mut driver, ann) = Driver::open("race", 3, paced(Pace::Days { days: 1 }));
    let ben = driver.join("Ben").unwrap();
    driver.send(ann, Command::Start).unwrap();
    driver.play_all(&[ann, ben], "rest rest");
    ask(&mut driver, ben).unwrap();
    driver.wait(29);
    assert_eq!(state(&driver), (2, Some(2), true));
    driver.wait(1);
    assert_eq!((driver.position(), driver.view(ben).own.takeback_declined), (3, true));
}

#[test]
fn a_request_waits_while_its_room_is_unloaded_and_expires_there() {
    let (mut driver, [ann, ben]) = Driver::playing("race", Settings::default());
    driver.policy = Default::default();
    driver.play(ann, "rest").unwrap();
    ask(&mut driver, ann).unwrap();
    driver.restart_after(0);
    driver.wait_unloaded(24 * 3600 - 1);
    assert!(driver.spectate().takeback.is_some());
    assert_eq!(driver.wait_unloaded(1), 1);
    assert!(!driver.table.room().awaits_answer(ben.caller.player));
}

#[test]
fn whoever_resigns_is_no_longer_asked_and_no_longer_asks() {
    let (mut driver, people @ [ann, ben, cat, dan]) = Driver::playing("race", Settings::default());
    driver.play_all(&people, "rest rest rest rest");
    ask(&mut driver, dan).unwrap();
    driver.send(dan, Command::Resign(None)).unwrap();
    assert_eq!(state(&driver), (4, Some(0), false));

    ask(&mut driver, ben).unwrap();
    assert_eq!(driver.send(dan, DECLINE), Err(Refusal::Resigned));
    driver.send(ann, AGREE).unwrap();
    driver.send(cat, Command::Leave).unwrap();
    assert_eq!(state(&driver), (5, Some(1), false));
}

#[test]
fn a_partner_is_asked_too_and_people_at_one_screen_ask_nobody() {
    let (mut driver, people) = Driver::playing::<4>("partners", Settings::default());
    let seat = driver.spectate().to_move.unwrap();
    let choice = driver.view(people[seat]).own.legal_moves.remove(0);
    driver.play(people[seat], &choice).unwrap();
    ask(&mut driver, people[seat]).unwrap();
    assert_eq!(driver.spectate().takeback.unwrap().awaited, Seats::all(4).without(seat));

    let (mut driver, ann) = Driver::open("race", 2, Settings::default());
    driver.send(ann, Command::TakeSeat { seat: 1, name: "Al".into() }).unwrap();
    driver.send(ann, Command::Start).unwrap();
    driver.play_all(&[ann], "rest rest");
    ask(&mut driver, ann).unwrap();
    assert_eq!(state(&driver), (3, Some(1), false));
}

#[test]
fn in_a_simultaneous_step_earlier_choices_stand_and_later_ones_go() {
    let (mut driver, people @ [ann, ben, cat, _]) = Driver::playing("draft", Settings::default());
    let choices = people.map(|person| driver.view(person).own.legal_moves.remove(0));
    (0..3).for_each(|seat| driver.answer(people[seat], 0, &choices[seat]).unwrap());
    ask(&mut driver, ben).unwrap();
    [ann, cat, people[3]].iter().for_each(|&person| driver.send(person, AGREE).unwrap());
    driver.restart_after(1);
    assert_eq!(driver.spectate().to_act, Seats::all(4).without(0));

    driver.answer(cat, 0, &choices[2]).unwrap();
    let stale = Refusal::StalePosition { answered: 0, current: 4 };
    assert_eq!(driver.answer(people[3], 0, &choices[3]), Err(stale));
    assert_eq!(driver.position(), 4);
}

#[test]
fn the_request_says_whether_a_secret_has_come_out() {
    let reveals_secret = |text| {
        let (mut driver, [ann, _]) = Driver::playing("klejnoty", Settings::default());
        driver.play(ann, text).unwrap();
        ask(&mut driver, ann).unwrap();
        driver.spectate().takeback.unwrap().reveals_secret
    };
    assert!(!reveals_secret("take:WUG"), "taking gems shows nothing new");
    assert!(reveals_secret("deck:1"), "reserving a card draws one");
}

#[test]
fn a_takeback_starts_the_move_afresh_but_refunds_no_bank() {
    let (mut driver, [ann, ben]) =
        Driver::playing("race", paced(Pace::Bank { seconds: 60, increment: 0 }));
    driver.wait(20);
    driver.play(ann, "rest").unwrap();
    ask(&mut driver, ann).unwrap();
    driver.wait(10);
    driver.send(ben, AGREE).unwrap();
    let banks: Vec<_> =
        driver.spectate().seats.iter().map(|it| it.bank.unwrap().as_secs()).collect();
    assert_eq!(banks, [40, 60]);
}

#[test]
fn a_takeback_happens_once_whichever_write_is_the_last_before_a_crash() {
    let (mut driver, people @ [ann, ben]) = Driver::playing("race", Settings::default());
    driver.play_all(&people, "rest rest rest");
    driver.submit_and_crash(ann, driver.takeback_request(ann));
    assert_eq!(state(&driver), (3, Some(1), true));
    driver.submit_and_crash(ben, AGREE);
    assert_eq!(state(&driver), (4, Some(0), false));
    assert!(!driver.view(ann).own.takeback_declined);

    ask(&mut driver, ann).unwrap();
    driver.store = Store::LosesReplies;
    driver.send(ben, AGREE).unwrap();
    driver.wait(5);
    driver.store = Store::Works;
    driver.wait(5);
    assert_eq!(state(&driver), (5, Some(0), false));
    assert!(driver.stored_ending().is_none());
}
