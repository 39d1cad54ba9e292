//! `parlour GAME TOOL`: the commands that games bring along.

use std::path::PathBuf;

use anyhow::anyhow;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use parlour_catalog::{Catalog, Listing};
use parlour_engine::{
    Tool, ToolError,
    tool::{Arguments, Param, ParamKind},
};

use crate::{failure::Failure, input, output};

/// A command for each game that has tools.
pub(crate) fn commands(catalog: &Catalog) -> impl Iterator<Item = Command> {
    catalog.games().filter(|game| !game.tools().is_empty()).map(|game| game_command(&game))
}

/// Runs the tool that the arguments name, or gives `None` if they name another command.
pub(crate) fn run(catalog: &Catalog, matches: &ArgMatches) -> Option<Result<(), Failure>> {
    let (game, matches) = matches.subcommand()?;
    let (name, matches) = matches.subcommand()?;
    let tool = catalog.game(game).ok()?.tools().iter().find(|tool| tool.name == name)?;
    Some(run_tool(tool, matches))
}

fn game_command(listing: &Listing) -> Command {
    let info = listing.info();
    let names: Vec<&str> = listing.tools().iter().map(|tool| tool.name).collect();
    Command::new(info.id)
        .about(format!("Use the tools of {}: {}", info.name, names.join(", ")))
        .after_help(examples(info.id, listing.tools()))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(listing.tools().iter().map(|tool| tool_command(info.id, tool)))
}

fn tool_command(game: &str, tool: &Tool) -> Command {
    Command::new(tool.name)
        .about(tool.about)
        .after_help(examples(game, std::slice::from_ref(tool)))
        .args(tool.params.iter().map(argument))
        .arg(Arg::new("json").long("json").action(ArgAction::SetTrue).help("Print JSON"))
}

fn examples(game: &str, tools: &[Tool]) -> String {
    let mut text = "Examples:".to_owned();
    for tool in tools {
        for arguments in tool.examples {
            text += format!("\n  parlour {game} {} {arguments}", tool.name).trim_end();
        }
    }
    text
}

fn argument(&Param { name, help, kind }: &Param) -> Arg {
    let argument = Arg::new(name).help(help);
    match kind {
        ParamKind::Number { min, max, default } => {
            let default = default.map(|value| format!(" [default: {value}]")).unwrap_or_default();
            let number = value_parser!(u64).range(min..=max);
            argument
                .long(name)
                .value_name("N")
                .value_parser(number)
                .help(format!("{help}{default}"))
        }
        ParamKind::Text(placeholder) => argument.long(name).value_name(placeholder),
        ParamKind::File => {
            argument.required(true).value_name("FILE").value_parser(value_parser!(PathBuf))
        }
    }
}

fn run_tool(tool: &Tool, matches: &ArgMatches) -> Result<(), Failure> {
    let arguments = tool
        .params
        .iter()
        .try_fold(Arguments::default(), |arguments, param| with_value(arguments, param, matches))?;
    let report = (tool.run)(&arguments).map_err(|error| match error {
        ToolError::Usage(cause) => Failure::Usage(cause),
        ToolError::Failed(cause) => Failure::Work(anyhow!(cause)),
    })?;
    if matches.get_flag("json") {
        output::print_json(&report.json)?;
    } else {
        output::print(report.text)?;
    }
    report.failure.map_or(Ok(()), |cause| Err(Failure::Work(anyhow!(cause))))
}

fn with_value(
    arguments: Arguments,
    param: &Param,
    matches: &ArgMatches,
) -> Result<Arguments, Failure> {
    let name = param.name;
    Ok(match param.kind {
        ParamKind::Number { .. } if let Some(&number) = matches.get_one::<u64>(name) => {
            arguments.with_number(param, number)
        }
        ParamKind::Text(_) if let Some(text) = matches.get_one::<String>(name) => {
            arguments.with_text(param, text)
        }
        ParamKind::File if let Some(path) = matches.get_one::<PathBuf>(name) => {
            arguments.with_text(param, input::read_text(path)?)
        }
        _ => arguments,
    })
}
