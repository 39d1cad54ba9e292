//! All of Parlour with the test games beside the built-in ones, for the browser tests.

use parlour_testgames::{Climb, Course, Draft, Partners, Throws, Traitor};

fn main() -> std::process::ExitCode {
    let catalog = parlour::catalog::standard()
        .with::<Throws>()
        .with::<Draft>()
        .with::<Partners>()
        .with::<Climb>()
        .with::<Traitor>();
    let mut trapped = Course::new("Trap race", 9);
    trapped.trap = Some(6);
    for course in [Course::new("Hill race", 9), trapped] {
        catalog.add(course).expect("a course is a game");
    }
    parlour::run(catalog)
}
