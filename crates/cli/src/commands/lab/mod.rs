//! The lab's commands.

use clap::Subcommand;
use parlour_catalog::Catalog;

use crate::failure::Failure;

#[derive(Subcommand)]
pub(crate) enum Lab {}

impl Lab {
    pub fn run(self, _catalog: &Catalog) -> Result<(), Failure> {
        match self {}
    }
}
