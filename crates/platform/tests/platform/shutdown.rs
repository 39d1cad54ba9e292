use std::time::Duration;

use nix::sys::signal::{Signal, raise};
use parlour_platform::Shutdown;

use crate::{PATIENCE, eventually};

#[tokio::test]
async fn draining_waits_for_tasks_to_finish_their_work() {
    let shutdown = Shutdown::new();
    let token = shutdown.token();
    let task = shutdown.spawn(async move {
        token.cancelled().await;
        tokio::time::sleep(Duration::from_millis(20)).await;
    });
    assert!(shutdown.drain(PATIENCE).await);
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

#[tokio::test]
async fn either_signal_begins_the_shutdown() {
    for signal in [Signal::SIGINT, Signal::SIGTERM] {
        let shutdown = Shutdown::on_signals().unwrap();
        raise(signal).unwrap();
        eventually(shutdown.begun()).await;
    }
}
