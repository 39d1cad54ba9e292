//! `parlour new`

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Context;
use clap::Args;
use parlour_catalog::Catalog;
use parlour_engine::{Definition, text};
use parlour_lab::command::shell_line;
use parlour_script::{EXAMPLES, Example, SCRIPT, Script};

use crate::{failure::Failure, named_game, output};

const USAGE: &str = "\
Examples:
  parlour new my-game
  parlour new \"Night market\" --from draft";

/// Start a script game in a folder, as a copy of an example
#[derive(Args)]
#[command(after_help = format!("{}\n\n{USAGE}", example_list()))]
pub(crate) struct New {
    /// The folder, whose name gives the game's id. No file in it is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The example to copy
    #[arg(long, value_name = "EXAMPLE", default_value = EXAMPLES[0].name)]
    from: String,
}

impl New {
    pub fn run(self, catalog: &Catalog) -> Result<(), Failure> {
        let (example, folder) = (example(&self.from)?, &self.folder);
        if folder.exists() && !folder.is_dir() {
            return Err(Failure::Usage(format!("{} is not a folder", folder.display())));
        }
        let is_free = |name: &String| folder.join(name).symlink_metadata().is_err();
        let files = example.files();
        if let Some(name) = files.keys().find(|name| !is_free(name)) {
            let taken = folder.join(name);
            let cause = format!("{} exists already; choose another folder", taken.display());
            return Err(Failure::Usage(cause));
        }
        let for_editors = Example::editor_files().into_iter().filter(|(name, _)| is_free(name));
        for (name, content) in files.into_iter().chain(for_editors) {
            let path = folder.join(name);
            create(&path, &content).with_context(|| format!("can't write {}", path.display()))?;
        }
        let script = Script::open(folder).context("the new game does not load")?;
        named_game::warn_of_clash(catalog, script.info().id);
        output::print(next_steps(folder, example, *script.info().seats.start()))
    }
}

fn example(name: &str) -> Result<Example, Failure> {
    let found = EXAMPLES.into_iter().find(|example| example.name == text::fold(name));
    found.ok_or_else(|| {
        Failure::Usage(format!("there is no example {}\n\n{}", text::quote(name), example_list()))
    })
}

fn example_list() -> String {
    let lines = EXAMPLES.map(|example| format!("\n  {:<13}{}", example.name, example.kind));
    format!("The examples to start from:{}", lines.concat())
}

fn create(path: &Path, content: &[u8]) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(content)
}

fn next_steps(folder: &Path, example: Example, fewest_seats: usize) -> String {
    // A bare name could be taken for a built-in game's id, or for a flag.
    let is_bare = folder.components().count() == 1 && folder.file_name().is_some();
    let path = if is_bare { Path::new(".").join(folder) } else { folder.to_owned() };
    let path = shell_line([&*path.to_string_lossy()]);
    let seats = fewest_seats.max(2);
    let (bots, matches) = (vec!["random"; seats].join(" "), 1000_usize.next_multiple_of(seats));
    let others: Vec<_> = example.files().into_keys().filter(|name| name != SCRIPT).collect();
    format!(
        "Copied the example {} to {}. Change {SCRIPT}, {}, and then:\n\n  \
         parlour check {path}\n  \
         parlour simulate --game {path} --bots {bots} --games {matches}\n  \
         parlour up --games {path}",
        example.name,
        folder.display(),
        others.join(" and "),
    )
}
