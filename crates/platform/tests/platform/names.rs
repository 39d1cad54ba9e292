use parlour_platform::names::{NameError, clean};

#[test]
fn names_in_any_script_stay_as_they_are() {
    let scotland = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
    let joined = ["علی\u{200c}رضا", "👩\u{200d}🚀", "❤\u{fe0f}", scotland];
    let plain = ["A", "Łucja Żółć", "山田 太郎", "שרה", "अनुष्का", "<b>O'Neil</b>", &"明".repeat(32)];
    for name in plain.into_iter().chain(joined) {
        assert_eq!(clean(name).as_deref(), Ok(name));
    }
}

#[test]
fn a_name_has_one_form() {
    for (given, stored) in [
        (" Ada \t\n\u{a0} King\u{3000}", "Ada King"),
        ("Zoe\u{308}", "Zoë"),
        ("Zoe\u{200b}\u{308}", "Zoë"),
        ("\u{202e}Ada\u{2066}\u{200f}", "Ada"),
        ("\u{feff}A\u{ad}da \u{200d} \u{3164}", "Ada"),
        ("Ada\u{2028}King", "Ada King"),
        (&"e\u{301}".repeat(32), &"é".repeat(32)),
    ] {
        assert_eq!(clean(given).as_deref(), Ok(stored));
        assert_eq!(clean(stored).as_deref(), Ok(stored));
    }
}

#[test]
fn what_is_no_name_is_refused_with_the_cause() {
    for blank in ["", " \n", "\u{200b}", "\u{200d}\u{fe0f}", "\u{3164}", "\u{2800}", "\u{301}"] {
        assert_eq!(clean(blank), Err(NameError::Blank), "{blank:?}");
    }
    for control in ["a\0", "\u{1b}[31mAda", "a\u{9b}"] {
        assert_eq!(clean(control), Err(NameError::Control), "{control:?}");
    }
    assert_eq!(clean(&"a".repeat(33)), Err(NameError::TooLong));
    assert_eq!(clean(&format!("a{}", "\u{35c}".repeat(100))), Err(NameError::TooLong));
}
