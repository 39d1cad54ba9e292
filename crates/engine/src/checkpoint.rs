//! Places in long work at which a server may let other work go first, or stop it.

use std::cell::RefCell;
use std::panic::resume_unwind;

/// Called at each checkpoint. It may block for a while, and says whether the work is still wanted.
type Hook = Box<dyn FnMut() -> bool>;

thread_local! {
    static HOOK: RefCell<Option<Hook>> = const { RefCell::new(None) };
}

/// What work that is no longer wanted unwinds with.
pub(crate) struct Stopped;

/// Call this every millisecond or so in a loop that may take longer than that.
///
/// On a server, other people's work may run meanwhile, and work that nobody waits for any more ends
/// here by unwinding. It never changes a result, and anywhere else it does nothing.
///
/// ```
/// let mut sum = 0_u64;
/// for row in 0..1000 {
///     parlour_engine::checkpoint();
///     sum += (0..1000).map(|column| row * column).sum::<u64>();
/// }
/// assert_eq!(sum, 499_500 * 499_500);
/// ```
pub fn checkpoint() {
    if !HOOK.with_borrow_mut(|hook| hook.as_mut().is_none_or(|hook| hook())) {
        resume_unwind(Box::new(Stopped));
    }
}

/// Runs `work`, and calls `hook` at each of its [checkpoints](checkpoint). The first `false` stops it.
///
/// ```
/// use parlour_engine::{checkpoint, with_checkpoints};
///
/// assert_eq!(with_checkpoints(|| true, || (checkpoint(), 7).1), Some(7));
/// assert_eq!(with_checkpoints(|| false, || (checkpoint(), 7).1), None);
/// ```
pub fn with_checkpoints<T>(
    hook: impl FnMut() -> bool + 'static,
    work: impl FnOnce() -> T,
) -> Option<T> {
    let outer = HOOK.replace(Some(Box::new(hook)));
    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
    HOOK.set(outer);
    match result {
        Ok(done) => Some(done),
        Err(payload) if payload.is::<Stopped>() => None,
        Err(payload) => resume_unwind(payload),
    }
}
