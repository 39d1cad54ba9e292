//! Moves, takebacks, absences and crashes in any order, at every pace.

use parlour_engine::Pcg32;
use parlour_table::{Command, Pace, Policy, Stage};

use crate::harness::{Client, Driver, paced};

const PACES: [Pace; 4] = [
    Pace::NoClock,
    Pace::PerMove { seconds: 60 },
    Pace::Bank { seconds: 60, increment: 2 },
    Pace::Days { days: 1 },
];

/// Any of these may be refused.
fn act(driver: &mut Driver, person: Client, draw: u32) {
    let answer = |accept| Command::AnswerTakeback { id: None, accept };
    let _ = match draw % 16 {
        0..=5 => match driver.view(person).own.legal_moves.pop() {
            Some(choice) => driver.play(person, &choice),
            None => Ok(()),
        },
        6 | 7 => driver.send(person, driver.takeback_request(person)),
        8..=11 => driver.send(person, answer(true)),
        12 if draw.is_multiple_of(5) => driver.send(person, Command::WithdrawTakeback),
        12 => driver.send(person, answer(false)),
        13 => return driver.restart_after(1),
        _ => {
            driver.wait_unloaded([1, 20, 40, 90_000][draw as usize / 16 % 4]);
            Ok(())
        }
    };
}

#[test]
fn the_position_never_falls_the_match_verifies_and_a_deserted_room_closes() {
    let mut takebacks = 0;
    for seed in 0..24 {
        let (game, pace) = (["race", "draft"][seed / 4 % 2], PACES[seed % 4]);
        let (mut driver, ann) = Driver::open(game, 3, paced(pace));
        let people = [ann, driver.join("Ben").unwrap()];
        driver.send(ann, Command::AddBot { seat: 2, bot: "random".into() }).unwrap();
        driver.send(ann, Command::Start).unwrap();
        driver.policy = Policy::default();
        let mut random = Pcg32::seeded(seed as u64);
        for _ in 0..80 {
            let before = driver.position();
            act(&mut driver, people[random.next_u32() as usize % 2], random.next_u32());
            assert!(driver.position() >= before, "seed {seed}");
        }
        driver.restart_after(1);
        driver.wait_unloaded(210 * 24 * 3600);
        assert!(driver.stored_ending().is_some(), "seed {seed}");
        assert_eq!(driver.table.room().stage, Stage::Closed, "seed {seed}");
        let actions = driver.stored_match().actions;
        takebacks += actions.iter().filter(|action| action.as_move().is_none()).count();
    }
    assert!(takebacks > 10, "only {takebacks} takebacks were granted");
}
