use std::collections::HashSet;

use parlour_table::RoomCode;

#[test]
fn every_code_is_distinct_reads_back_and_avoids_look_alikes() {
    let codes: HashSet<RoomCode> =
        (0..25_u64.pow(4)).map(|number| RoomCode::from_random(number, 4)).collect();
    assert_eq!(codes.len(), 390_625);
    for code in codes.iter().take(5000) {
        assert_eq!(RoomCode::parse(code.as_str()).as_ref(), Some(code));
        assert!(!code.as_str().contains(['0', 'O', '1', 'I', 'L', 'U', 'V', '2', '5', '6', '8']));
    }
}

#[test]
fn a_code_is_read_as_people_type_it() {
    for typed in ["K7SA", "k7sa", " K7 SA\r\n", "k\u{a0}7-s a", "K75A", "Ｋ７ＳＡ"] {
        assert_eq!(RoomCode::parse(typed).unwrap().as_str(), "K7SA", "{typed:?}");
    }
    for typed in ["", "K7S", "K7SAK7SAA", "K7S0", "K7Sß", "жж"] {
        assert_eq!(RoomCode::parse(typed), None, "{typed:?}");
    }
}

#[test]
fn at_most_one_code_in_100_000_of_each_length_can_be_in_use() {
    let mut taken = HashSet::new();
    for length in 4..=6 {
        let codes = (0..100_000).map(|number| RoomCode::from_random(number * 7919, length));
        let slots: HashSet<u64> = codes.map(|code| code.slot()).collect();
        assert_eq!(slots.len() as u64, 25_u64.pow(length as u32) / 100_000);
        assert!(slots.into_iter().all(|slot| taken.insert(slot)), "two lengths share a slot");
    }
}
