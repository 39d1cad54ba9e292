//! Real Postgres and Redis servers for tests.
