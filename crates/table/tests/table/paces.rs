//! Reading, storing and agreeing to a pace.

use parlour_table::{Command, Pace, PaceFields, Refusal, Settings, Status};
use serde_json::json;

use crate::harness::{Driver, paced};

fn read(
    [move_seconds, bank_seconds, increment_seconds, move_days]: [u32; 4],
) -> Result<Pace, Refusal> {
    PaceFields { move_seconds, bank_seconds, increment_seconds, move_days }.try_into()
}

#[test]
fn a_mix_of_paces_or_one_out_of_range_is_refused_with_its_cause() {
    assert_eq!(read([0, 300, 0, 0]), Ok(Pace::Bank { seconds: 300, increment: 0 }));
    assert_eq!(read([0, 0, 0, 14]), Ok(Pace::Days { days: 14 }));
    for (fields, cause) in [
        ([30, 300, 0, 0], "one pace"),
        ([30, 0, 0, 1], "one pace"),
        ([0, 300, 3, 1], "one pace"),
        ([30, 0, 3, 0], "needs a time bank"),
        ([0, 29, 0, 0], "bank can't be 29 seconds"),
        ([0, 300, 181, 0], "increment can't be 181 seconds"),
        ([0, 0, 0, u32::MAX], "from 1 to 14"),
    ] {
        let refusal = read(fields).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{fields:?}: {refusal}");
    }
}

#[test]
fn paces_are_stored_as_earlier_releases_stored_them() {
    for (pace, stored) in [
        (Pace::NoClock, json!(null)),
        (Pace::PerMove { seconds: 30 }, json!(30)),
        (Pace::Bank { seconds: 300, increment: 3 }, json!({"bank": 300, "increment": 3})),
        (Pace::Days { days: 3 }, json!({"days": 3})),
    ] {
        let settings = json!({"public": false, "move_seconds": stored, "drop_seconds": 10, "auto_start": false});
        assert_eq!(json!(paced(pace)), settings);
        assert_eq!(serde_json::from_value::<Settings>(settings).unwrap(), paced(pace));
    }
    assert_eq!(json!(Command::AcceptClock(Pace::NoClock)), json!({"AcceptClock": 0}));
}

#[test]
fn a_changed_pace_needs_consent_to_that_very_pace_and_is_fixed_in_a_match() {
    let (mut driver, ann) = Driver::open("lawine", 2, Settings::default());
    let ben = driver.join("Ben").unwrap();
    let bank = Pace::Bank { seconds: 60, increment: 2 };
    driver.send(ann, Command::UpdateSettings(paced(bank))).unwrap();
    driver.restart_after(1);
    for other in [Pace::NoClock, Pace::Bank { seconds: 60, increment: 0 }] {
        assert_eq!(driver.send(ann, Command::Start), Err(Refusal::ClockNotAccepted(1)));
        driver.send(ben, Command::AcceptClock(other)).unwrap();
    }
    assert!(driver.spectate().seats[1].must_accept_clock);
    driver.send(ben, Command::AcceptClock(bank)).unwrap();
    driver.send(ann, Command::Start).unwrap();
    assert_eq!(driver.spectate().status, Status::Playing);
    let slower = Command::UpdateSettings(paced(Pace::Days { days: 1 }));
    assert_eq!(driver.send(ann, slower), Err(Refusal::ClockIsFixed));
}
