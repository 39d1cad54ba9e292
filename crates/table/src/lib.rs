//! One room as a state machine: commands and time in, work and views out.
