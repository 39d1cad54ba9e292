//! Which requests share a batch, and when it begins.

use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join_all;
use parlour_concurrency::{Batcher, Batches};

/// Answers each number with its whole batch, and panics at 13.
fn echo() -> Batcher<u32, Vec<u32>> {
    Batcher::spawn(Duration::from_millis(1), |batch: Vec<u32>| async move {
        assert!(!batch.contains(&13));
        vec![batch.clone(); batch.len()]
    })
}

#[tokio::test]
async fn requests_that_wait_share_a_batch_unless_they_were_given_up() {
    let batcher = echo();
    assert_eq!(batcher.submit(7).now_or_never(), None);
    let answers = join_all([1, 2].map(|number| batcher.submit(number))).await;
    assert_eq!(answers, [Some(vec![1, 2]), Some(vec![1, 2])]);
}

#[tokio::test]
async fn a_panic_costs_only_its_own_batch() {
    let batcher = echo();
    assert_eq!(batcher.submit(13).await, None);
    assert_eq!(batcher.submit(1).await, Some(vec![1]));
}

#[tokio::test]
async fn the_next_batch_waits_for_the_spacing() {
    let (batcher, mut batches) = Batcher::<u32, ()>::channel(Duration::from_hours(1), 2);
    let queue_depth = batcher.queue_depth();
    let mut callers = Box::pin(join_all([1, 2, 3].map(|number| batcher.submit(number))));
    assert_eq!(callers.as_mut().now_or_never(), None);
    let take = |batches: &mut Batches<_, _>| Some(batches.next().now_or_never()??.0);

    assert_eq!(take(&mut batches), Some(vec![1, 2]));
    assert_eq!((take(&mut batches), queue_depth()), (None, Some(1)));
}
