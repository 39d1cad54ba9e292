//! The commands, one module each. Each checks all of its arguments before it starts to work.

mod admin;
mod analyze;
mod backup;
mod bench;
mod check;
mod completions;
mod games;
mod lab;
mod migrate;
mod new;
mod perft;
mod play;
mod push;
mod replay;
mod serve;
pub(crate) mod tools;
mod train;
mod up;

use clap::Subcommand;
use parlour_catalog::Catalog;

use crate::failure::Failure;

#[derive(Subcommand)]
pub(crate) enum Command {
    Up(Box<up::Up>),
    Serve(Box<serve::Serve>),
    Migrate(migrate::Migrate),
    Backup(backup::Backup),
    Restore(backup::Restore),
    Admin(admin::Admin),
    Games(games::Games),
    New(new::New),
    Check(check::Check),
    Push(push::Push),
    Train(train::Train),
    Analyze(analyze::Analyze),
    Perft(perft::Perft),
    #[command(flatten)]
    Lab(lab::Lab),
    Play(play::Play),
    Replay(replay::Replay),
    Bench(bench::Bench),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        match self {
            Self::Up(command) => command.run(catalog),
            Self::Serve(command) => command.run(catalog),
            Self::Migrate(command) => command.run(),
            Self::Backup(command) => command.run(),
            Self::Restore(command) => command.run(),
            Self::Admin(command) => command.run(),
            Self::Games(command) => command.run(catalog),
            Self::New(command) => command.run(catalog),
            Self::Check(command) => command.run(catalog),
            Self::Push(command) => command.run(),
            Self::Train(command) => command.run(catalog),
            Self::Analyze(command) => command.run(catalog),
            Self::Perft(command) => command.run(catalog),
            Self::Lab(command) => command.run(catalog),
            Self::Play(command) => command.run(catalog),
            Self::Replay(command) => command.run(catalog),
            Self::Bench(command) => command.run(catalog),
            Self::Completions(command) => command.run(catalog),
        }
    }
}
