use std::time::Duration;

use nix::sys::signal::{Signal, raise};
use parlour_platform::Shutdown;

use crate::{TIMEOUT, eventually};

#[tokio::test]
async fn draining_waits_for_tasks_to_finish_their_work() {
    let shutdown = Shutdown::new();
    let token = shutdown.token();
    let task = shutdown.spawn(async move {
        token.cancelled().await;
        tokio::time::sleep(Duration::from_millis(20)).await;
    });
    assert!(shutdown.drain(TIMEOUT).await);
    assert!(task.is_finished());
}

#[tokio::test]
async fn draining_gives_up_on_a_task_that_never_ends() {
    let shutdown = Shutdown::new();
    shutdown.spawn(std::future::pending::<()>());
    assert!(!eventually(shutdown.drain(Duration::from_millis(20))).await);
}

#[test]
fn cancelling_a_token_does_not_stop_the_process() {
    let shutdown = Shutdown::new();
    shutdown.token().cancel();
    assert!(!shutdown.token().is_cancelled());
}

// One test, since a signal reaches every listener in the process.
#[tokio::test]
async fn either_signal_begins_the_shutdown_after_the_delay_or_a_second_signal() {
    for signal in [Signal::SIGINT, Signal::SIGTERM] {
        let prompt = Shutdown::on_signals(Duration::from_millis(20)).unwrap();
        let patient = Shutdown::on_signals(Duration::from_hours(1)).unwrap();
        assert!(!patient.is_leaving());
        raise(signal).unwrap();
        eventually(prompt.begun()).await;
        eventually(patient.leaving()).await;
        assert!(prompt.is_leaving() && !patient.token().is_cancelled());

        raise(signal).unwrap();
        eventually(patient.begun()).await;
    }
}
