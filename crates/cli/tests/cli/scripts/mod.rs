//! Script games, through the commands and on a site.

mod commands;
mod folder;
mod learning;
mod reloading;
mod site;
mod table;
