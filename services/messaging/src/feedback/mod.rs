//! Feedback and reports, together called submissions: players send them and admins read them.

mod admin;
mod submit;
