use std::process::Command;

use crate::binary::text;

fn commands() -> Vec<String> {
    let help = text(&["-h"]);
    let list = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let rows = list.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names = rows.filter_map(|line| line.split_whitespace().next());
    names.filter(|name| *name != "help").map(str::to_owned).collect()
}

#[test]
fn every_command_has_an_example_of_itself() {
    let commands = commands();
    assert!(commands.len() > 10, "{commands:?}");
    for command in commands {
        let help = text(&[&command, "--help"]);
        let (_, examples) = help.split_once("Examples:").expect(&command);
        assert!(examples.contains(&format!("parlour {command}")), "{command}: {examples}");
    }
}

#[test]
fn bash_completes_a_flag() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("parlour.bash");
    std::fs::write(&script, text(&["completions", "bash"])).unwrap();
    let press_tab = r#"source "$0"; COMP_WORDS=(parlour up --lan); COMP_CWORD=2
                       _parlour parlour --lan up; echo "${COMPREPLY[@]}""#;
    let output = Command::new("bash").args(["-c", press_tab]).arg(script).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "--lan\n");
}
