//! The append-only match journal in Postgres.
