//! A small game that the tests write to disk, and spoil in various ways.

use std::fs;
use std::path::{Path, PathBuf};

pub const PICTURE: &[u8] = b"\x89PNG first";

/// The line of the script that holds `on_add`.
pub const ON_ADD_LINE: &str = "game.luau:8";

/// Seats add 1 to 3, and whoever reaches `goal` wins. `on_add` runs in each move.
pub fn script(goal: u32, on_add: &str) -> String {
    format!(
        r#"local game = parlour.game {{ name = "Count up", seats = 2 }}
local options = game.options {{ lucky = {{1, min = 0, max = 1}} }}
local total = game.counter("total")
game.zone("shown", {{ cards = game.sheet("cards.csv") }})
function game.setup() if options.lucky == 0 then error("no luck") end end
game.phase("count", {{ after = game.next_turn, actions = {{
  add = {{ number = {{1, 3}}, run = function(seat, number)
    {on_add}
    total.value += number
    if total.value >= {goal} then game.win(seat) end
  end }} }} }})
"#
    )
}

pub fn write(games: &Path, name: &str, script: &str) -> PathBuf {
    let folder = games.join(name);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("cards.csv"), "name,points\nowl,1\nfox,2\n").unwrap();
    fs::write(folder.join("owl.png"), PICTURE).unwrap();
    save(&folder, script);
    folder
}

/// Saves the script as careful editors do: beside it, and then by renaming.
pub fn save(folder: &Path, script: &str) {
    fs::write(folder.join(".saving"), script).unwrap();
    fs::rename(folder.join(".saving"), folder.join("game.luau")).unwrap();
}
