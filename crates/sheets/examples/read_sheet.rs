//! Prints the cards of a sheet as JSON:
//! `cargo run -p parlour-sheets --example read_sheet -- cards.csv`

use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

fn main() -> ExitCode {
    match json() {
        Ok(json) => {
            println!("{json}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn json() -> Result<String, Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("give the path of a sheet")?;
    let sheet = parlour_sheets::read(&path, &fs::read(&path)?)?;
    Ok(serde_json::to_string(&sheet)?)
}
