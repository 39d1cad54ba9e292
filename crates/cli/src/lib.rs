//! The parlour command.
