//! The games that ship with the program.

use parlour_script::{Check, EXAMPLES, Script};

#[test]
fn every_example_passes_its_check_without_a_warning() {
    for example in EXAMPLES {
        let script = Script::read(example.name, example.files()).unwrap();
        let checked = Check { matches: Some(20), ..Check::default() }.run(&script).unwrap();
        assert_eq!(checked.warnings, [""; 0], "{}", example.name);
    }
}
