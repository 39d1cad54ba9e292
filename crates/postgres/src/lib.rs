//! Runs a private Postgres server from the programs that are installed.
