//! What a script prints, which is kept only while somebody listens.

use std::cell::RefCell;

use crate::limits;

thread_local! {
    static LINES: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

pub fn print(text: &str) {
    LINES.with_borrow_mut(|lines| {
        if let Some(lines) = lines.as_mut().filter(|lines| lines.len() < limits::PRINTED_LINES) {
            lines.push(text[..text.floor_char_boundary(limits::TEXT_BYTES)].to_owned());
        }
    });
}

/// Does `work`, which must not panic, and gives the first lines that scripts print on this thread
/// meanwhile.
pub fn printed_during<T>(work: impl FnOnce() -> T) -> (T, Vec<String>) {
    LINES.set(Some(Vec::new()));
    (work(), LINES.take().unwrap_or_default())
}
