use std::collections::HashSet;

use parlour_table::RoomCode;

#[test]
fn every_code_is_distinct_reads_back_and_avoids_look_alikes() {
    let codes: HashSet<RoomCode> = (0..25_u64.pow(4)).map(RoomCode::from_random).collect();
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
    for typed in ["", "K7S", "K7SAA", "K7S0", "K7Sß", "жж"] {
        assert_eq!(RoomCode::parse(typed), None, "{typed:?}");
    }
}
