//! Why a mail did not go out.

const MAX_CAUSE_LENGTH: usize = 500;

pub struct SendError {
    pub cause: String,
    /// Whether the fault is the mail's own, so that trying again is no use.
    pub is_final: bool,
    /// The server did not say, so a link in the mail must go on working.
    pub may_have_arrived: bool,
}

impl SendError {
    pub fn new(cause: impl ToString, is_final: bool) -> Self {
        // A server's reply may be any length and hold anything.
        let printable = |c: char| if c.is_control() { ' ' } else { c };
        let cause = cause.to_string().chars().map(printable).take(MAX_CAUSE_LENGTH).collect();
        Self { cause, is_final, may_have_arrived: false }
    }
}
