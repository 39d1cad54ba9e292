use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join_all;
use parlour_platform::Batches;

/// Answers each number with its whole batch, and panics at 13.
fn echo() -> Batches<u32, Vec<u32>> {
    Batches::spawn(Duration::from_millis(1), |batch: Vec<u32>| async move {
        assert!(!batch.contains(&13));
        vec![batch.clone(); batch.len()]
    })
}

#[tokio::test]
async fn jobs_that_wait_share_a_batch_unless_they_were_given_up() {
    let batches = echo();
    assert_eq!(batches.submit(7).now_or_never(), None);
    let answers = join_all([1, 2].map(|job| batches.submit(job))).await;
    assert_eq!(answers, [Some(vec![1, 2]), Some(vec![1, 2])]);
}

#[tokio::test]
async fn a_panic_costs_only_its_own_batch() {
    let batches = echo();
    assert_eq!(batches.submit(13).await, None);
    assert_eq!(batches.submit(1).await, Some(vec![1]));
}
