//! `parlour push`

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, anyhow, bail};
use clap::Args;
use parlour_gateway::PublicUrl;
use parlour_platform::Secret;
use parlour_script::{Folder, Script};
use serde_json::json;

use crate::failure::Failure;
use crate::output;
use crate::studio_site::{Saved, StudioSite};

const EXAMPLES: &str = "\
Examples:
  parlour push my-game --site https://games.example --note \"Cheaper lanterns\"

Make the token in your dashboard's API tab, with the scope \"Studio\", and put it in PARLOUR_TOKEN.
The first push makes a private game, and each later one its next version.";

/// In the game's folder: its id on each site.
const PUSHED: &str = ".studio.json";

/// Send a script game to a site's studio
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Push {
    /// The game's folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The site's address
    #[arg(long, env = "PARLOUR_SITE", value_name = "URL", default_value = "http://127.0.0.1:8080")]
    site: PublicUrl,
    /// A designer's API token, with the scope "Studio"
    #[arg(long, env = "PARLOUR_TOKEN", value_name = "TOKEN", hide_env_values = true)]
    token: Secret,
    /// The id in the address of the game's page [default: the game that the folder last went to]
    #[arg(long, value_name = "ID", value_parser = game_id, conflicts_with = "new")]
    game: Option<String>,
    /// Make a new game, even if the folder has been pushed before
    #[arg(long)]
    new: bool,
    /// What has changed since the last version
    #[arg(long, value_name = "TEXT", default_value = "")]
    note: String,
    /// Replace a draft on the site even if its changes are in no version
    #[arg(long)]
    force: bool,
}

impl Push {
    pub fn run(self) -> Result<(), Failure> {
        let unreadable = |cause| anyhow!("{} can't be read: {cause}", self.folder.display());
        let folder = Folder::new(&self.folder).map_err(unreadable).map_err(Failure::usage)?;
        let script = Script::open(&self.folder).map_err(anyhow::Error::from)?;
        script.check_setup().map_err(anyhow::Error::msg)?;
        script.warnings().iter().for_each(output::warn);
        let archive = parlour_studio::pack_folder(&folder)?;

        let (site, address) = (StudioSite::new(&self.site, &self.token), self.site.as_str());
        let record = self.folder.join(PUSHED);
        let mut pushed = read_record(&record)?;
        let earlier = pushed.get(address).filter(|_| !self.new);
        let (game, version) = match self.game.as_ref().or(earlier) {
            Some(game) => (game.clone(), self.update(&site, game, &archive)?),
            None => {
                let made = site.create_game(&self.note, &archive)?;
                (made.game, made.version)
            }
        };
        output::print(format!("Version {version} is at {address}/studio/{game}"))?;
        if pushed.insert(address.to_owned(), game.clone()) != Some(game) {
            let written = fs::write(&record, format!("{:#}\n", json!(pushed)));
            written.with_context(|| format!("can't note the game in {}", record.display()))?;
        }
        Ok(())
    }

    fn update(&self, site: &StudioSite, game: &str, archive: &[u8]) -> anyhow::Result<u32> {
        let Some(Saved { revision, version, .. }) = site.find_game(game)? else {
            bail!("the site has no game {game} of yours; add --new to make one");
        };
        if version == 0 && !self.force {
            bail!(
                "the draft on the site has changes that are in no version; save a version there, \
                 or add --force to replace them"
            );
        }
        site.create_version(game, site.save_archive(game, revision, archive)?, &self.note)
    }
}

fn read_record(path: &Path) -> anyhow::Result<BTreeMap<String, String>> {
    if !path.exists() {
        return Ok(BTreeMap::new());
    }
    let read = || anyhow::Ok(serde_json::from_slice(&fs::read(path)?)?);
    read().with_context(|| format!("{} can't be read; delete it, and use --game", path.display()))
}

/// Also takes the whole address of the game's page.
fn game_id(text: &str) -> Result<String, &'static str> {
    let id = text.trim().split(['/', '?']).find(|part| parlour_api::is_studio_game(part));
    id.map(str::to_owned).ok_or("it must be the id in the address of the game's page in the studio")
}
