//! The arguments that commands about a game share.

use std::cell::OnceCell;

use anyhow::anyhow;
use clap::{Args, Command};
use parlour_catalog::{Catalog, Match, MoveError, Rules};
use parlour_engine::Key;
use parlour_lab::{Kind, Spec};

use crate::{failure::Failure, named_game::NamedGame};

const VARIANT_HELP: &str = "Changes to the rules: key=value pairs between semicolons";

/// Which rules to play by.
#[derive(Args)]
pub(crate) struct GameArgs {
    /// The game's id, as `parlour games` lists it, or the folder of a script game
    #[arg(long, value_name = "ID|DIR")]
    game: String,
    /// The number of players [default: one for each bot, or the fewest that the game allows]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    #[arg(long, value_name = "TEXT", help = VARIANT_HELP)]
    variant: Option<String>,
    /// The source of all chance, the bots' included
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    #[arg(skip)]
    found: OnceCell<NamedGame>,
}

impl GameArgs {
    /// The game. A folder is read only once, so that a command sees one version of it.
    pub fn named(&self, catalog: &Catalog) -> Result<&NamedGame, Failure> {
        if let Some(found) = self.found.get() {
            return Ok(found);
        }
        let found = NamedGame::find(catalog, &self.game)?;
        Ok(self.found.get_or_init(|| found))
    }

    /// An experiment on the game, without bots or matches.
    pub fn spec(&self, catalog: &Catalog, kind: Kind) -> Result<Spec, Failure> {
        let NamedGame { listing, folder } = self.named(catalog)?;
        Ok(Spec {
            folder: folder.clone(),
            players: self.players,
            seed: self.seed,
            variant: self.variant.clone().unwrap_or_default(),
            ..Spec::new(listing.info().id, kind, [""; 0], 0)
        })
    }

    pub fn rules(&self, catalog: &Catalog) -> Result<Rules, Failure> {
        self.rules_for(catalog, *self.named(catalog)?.listing.info().seats.start())
    }

    /// The rules, with `seats` standing for an absent `--players` unless the game is for one.
    pub fn rules_for(&self, catalog: &Catalog, seats: usize) -> Result<Rules, Failure> {
        let listing = &self.named(catalog)?.listing;
        let is_for_one = *listing.info().seats.end() == 1;
        let seats = self.players.unwrap_or(if is_for_one { 1 } else { seats });
        Ok(listing.rules(seats, self.variant.as_deref().unwrap_or_default())?)
    }
}

/// A position: the rules, and the moves that lead to it.
#[derive(Args)]
pub(crate) struct PositionArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// Each seat's role, between commas [default: dealt from the seed]
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    roles: Vec<String>,
    /// The moves from the start, between spaces or commas
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: Option<String>,
}

impl PositionArgs {
    /// The match after the moves.
    pub fn reach(&self, catalog: &Catalog) -> Result<Match, Failure> {
        let mut game = self.game.rules(catalog)?.with_roles(&self.roles)?.start(self.game.seed);
        let moves = self.moves.as_deref().unwrap_or_default();
        game.play_list(moves).map_err(|cause| bad_move(&game, &cause))?;
        Ok(game)
    }
}

fn bad_move(game: &Match, cause: &MoveError) -> Failure {
    let number = game.position() + 1;
    Failure::usage(match cause {
        MoveError::Failed(_) => return anyhow!("move {number}: {cause}").into(),
        MoveError::Over => format!("move {number}: {cause}"),
        _ => format!("move {number}: {cause}; legal moves: {}", game.legal_moves().join(" ")),
    })
}

/// Lists the catalog's keys under `--variant` in the `--help` of every command that has it.
pub(crate) fn with_variant_help(command: Command, catalog: &Catalog) -> Command {
    let keys = catalog.games().map(|listing| {
        let line = |key| format!("\n{}: {}", listing.info().id, describe_key(key));
        listing.keys().iter().map(line).collect::<String>()
    });
    let help = format!("{VARIANT_HELP}\n{}", keys.collect::<String>());
    command
        .mut_args(|arg| if arg.get_id() == "variant" { arg.long_help(&help) } else { arg })
        .mut_subcommands(|command| with_variant_help(command, catalog))
}

/// A key on one line: its name, what it sets, what it takes and its standard value.
pub(crate) fn describe_key(key: &Key) -> String {
    let standard = match key.defaults.as_slice() {
        [value] => format!("; standard {}", key.kind.format(value)),
        _ => String::new(),
    };
    format!("{} - {} ({}{standard})", key.label(), key.help, key.kind)
}
