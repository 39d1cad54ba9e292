use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use parlour_platform::outbox::{self, Failure, Outbox};
use parlour_platform::{Schedule, Shutdown};
use tokio::sync::{Notify, mpsc};
use uuid::Uuid;

use crate::{TIMEOUT, eventually};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Item {
    Good,
    FailsForNow,
    FailsForGood,
    /// Its delivery begins the shutdown, and goes on.
    Slow,
}

#[derive(Clone)]
struct InMemory {
    due: Arc<Mutex<VecDeque<Item>>>,
    finished: mpsc::UnboundedSender<Item>,
    shutdown: Shutdown,
}

impl Outbox for InMemory {
    type Item = Item;

    fn id(_: &Item) -> Uuid {
        Uuid::nil()
    }

    async fn claim(&self) -> sqlx::Result<Vec<Item>> {
        Ok(Vec::from_iter(self.due.lock().unwrap().pop_front()))
    }

    async fn deliver(&self, item: &Item) -> Result<(), Failure> {
        match item {
            Item::Good => Ok(()),
            Item::FailsForNow => Err(Failure { cause: "busy".into(), is_final: false }),
            Item::FailsForGood => Err(Failure { cause: "gone".into(), is_final: true }),
            Item::Slow => {
                self.shutdown.begin();
                tokio::time::sleep(Duration::from_millis(50)).await;
                Ok(())
            }
        }
    }

    async fn finish(&self, item: &Item) -> sqlx::Result<()> {
        self.finished.send(*item).unwrap();
        Ok(())
    }
}

fn hourly() -> Schedule {
    Schedule::every(Duration::from_hours(1), "deliver")
}

fn start(items: &[Item], schedule: Schedule) -> (InMemory, mpsc::UnboundedReceiver<Item>) {
    let (sender, finished) = mpsc::unbounded_channel();
    let due = Arc::new(Mutex::new(items.iter().copied().collect()));
    let outbox = InMemory { due, finished: sender, shutdown: Shutdown::new() };
    outbox::spawn(outbox.clone(), schedule, &outbox.shutdown);
    (outbox, finished)
}

#[tokio::test]
async fn it_is_emptied_without_a_pause_and_again_when_it_is_woken() {
    let wake = Arc::default();
    let items = [Item::FailsForNow, Item::FailsForGood, Item::Good];
    let (outbox, mut finished) = start(&items, hourly().woken_by(&wake));
    assert_eq!(eventually(finished.recv()).await, Some(Item::FailsForGood));
    assert_eq!(eventually(finished.recv()).await, Some(Item::Good));

    outbox.due.lock().unwrap().push_back(Item::Good);
    Notify::notify_one(&wake);
    assert_eq!(eventually(finished.recv()).await, Some(Item::Good));
}

#[tokio::test]
async fn a_delivery_outlasts_the_shutdown_only_if_its_job_says_so() {
    for (schedule, expected) in
        [(hourly(), None), (hourly().finish_on_shutdown(), Some(Item::Slow))]
    {
        let (outbox, mut finished) = start(&[Item::Slow, Item::Good], schedule);
        eventually(outbox.shutdown.begun()).await;
        assert!(outbox.shutdown.drain(TIMEOUT).await);
        assert_eq!(finished.try_recv().ok(), expected);
        assert_eq!(*outbox.due.lock().unwrap(), [Item::Good]);
    }
}
