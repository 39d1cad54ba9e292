//! `parlour bench load` at a size that tries its workings, and says nothing about speed.

use serde_json::Value;

use crate::binary::{assert_refused, parlour};

fn measure(flags: &[&str]) -> Value {
    let mut command =
        parlour(&["bench", "load", "--rooms=8", "--period=20ms", "--runs=1", "--json"]);
    // The user's own database must not be played in.
    let nowhere = "postgres://nobody@localhost/none?host=/nonexistent";
    let output = command.args(flags).env("PARLOUR_DATABASE_URL", nowhere).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn both_layouts_play_through_rematches_and_are_measured() {
    for (flags, layout) in [(&[][..], "up"), (&["--separate"], "separate")] {
        let report = measure(flags);
        assert_eq!((&report["layout"], &report["players"]), (&layout.into(), &16.into()));
        let figure = |name: &str| report["median"]["flat_out"][name].as_f64().unwrap();
        assert!(figure("matches_ended") > 0.0, "{report}");
        assert!(figure("cpu_us_per_move") > figure("storage_cpu_us_per_move"), "{report}");
        assert!(figure("rtt_p99_ms") >= figure("rtt_p50_ms") && figure("rtt_p50_ms") > 0.0);
    }
}

#[test]
fn a_workload_that_cannot_be_played_is_refused() {
    assert_refused(&["bench", "load", "--period=0s"], "above 0s");
    assert_refused(&["bench", "load", "--game=mines"], "Mines");
}
