//! `parlour check`

use anyhow::anyhow;
use clap::{ArgGroup, Args, value_parser};
use parlour_catalog::{Catalog, CatalogError, Listing};
use parlour_engine::{Definition, VariantError};
use parlour_lab::command::analyzing;
use parlour_script::{Checked, Fault};

use crate::{failure::Failure, named_game, output};

const EXAMPLES: &str = "\
Examples:
  parlour check my-game
  parlour check my-game --players 4 --matches 5000

The exit code is 1 if the game does not load or has a fault. Warnings leave it 0.";

/// Play a script game at random, and find its errors, dead ends and leaks
#[derive(Args)]
#[command(after_help = EXAMPLES, group(ArgGroup::new("which").required(true)))]
pub(crate) struct Check {
    /// The game's folder
    #[arg(value_name = "DIR", group = "which")]
    folder: Option<String>,
    /// The same, as other commands take it
    #[arg(long, value_name = "DIR", group = "which")]
    game: Option<String>,
    /// The number of players [default: each that the game allows]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Changes to the rules: key=value pairs between semicolons
    #[arg(id = "changes", long = "variant", value_name = "TEXT")]
    variant: Option<String>,
    /// The seed of the first match
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The quick matches for each number of players [default: up to 300, in about 3 s for all]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    matches: Option<u64>,
}

impl Check {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        let typed = self.folder.or(self.game).unwrap_or_default();
        let folder = named_game::script_folder(&typed)?;
        let script = named_game::open(folder)?;
        named_game::warn_of_clash(catalog, script.info().id);
        let (listing, variant) = (catalog.add(script.clone())?, self.variant.unwrap_or_default());
        match listing.rules(self.players.unwrap_or(*listing.info().seats.start()), &variant) {
            // That is the script's own doing, and the check says more about it.
            Ok(_) | Err(CatalogError::Variant(VariantError::Unplayable(_))) => {}
            Err(wrong_argument) => return Err(wrong_argument.into()),
        }
        let (seats, seed, matches) = (self.players, self.seed, self.matches);
        let check = parlour_script::Check { seats, variant, seed, matches };
        match check.run(&script) {
            Ok(checked) => report(&listing, &checked),
            Err(fault) => {
                script.warnings().iter().for_each(output::warn);
                show_printed(&fault.printed)?;
                let again = how_to_see(&fault, folder, &listing, &check.variant);
                Err(anyhow!("{fault}{}", again.unwrap_or_default()).into())
            }
        }
    }
}

fn report(listing: &Listing, checked: &Checked) -> Result<(), Failure> {
    let Checked { matches, moves, warnings, printed, unreached } = checked;
    show_printed(printed)?;
    if !unreached.is_empty() {
        let lines: Vec<String> = unreached.iter().map(u32::to_string).collect();
        output::print(format!("not checked: random play never ran line {}", lines.join(", ")))?;
    }
    warnings.iter().try_for_each(|warning| output::print(format!("warning: {warning}")))?;
    let warnings = match warnings.len() {
        0 => String::new(),
        1 => ", 1 warning".to_owned(),
        count => format!(", {count} warnings"),
    };
    let name = listing.info().name;
    output::print(format!("{name}: no fault in {matches} matches and {moves} moves{warnings}"))
}

fn show_printed(lines: &[String]) -> Result<(), Failure> {
    lines.iter().try_for_each(|line| output::print(format!("printed: {line}")))
}

fn how_to_see(fault: &Fault, folder: &str, listing: &Listing, variant: &str) -> Option<String> {
    const MOST_MOVES: usize = 500;
    let rules =
        listing.rules(fault.seats, variant).ok().filter(|_| fault.moves.len() <= MOST_MOVES)?;
    let folder =
        if folder.contains(['/', '.']) { folder.to_owned() } else { format!("./{folder}") };
    Some(format!("\nTo see it again: {}", analyzing(&folder, &rules, fault.seed?, &fault.moves)))
}
