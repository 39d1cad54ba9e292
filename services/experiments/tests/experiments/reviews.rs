//! Reviews of matches, through the queue.

use std::time::Duration;

use parlour_api::common::player_data_internal_service_client::PlayerDataInternalServiceClient;
use parlour_api::common::{ErasePlayerRequest, ExportPlayerRequest};
use parlour_api::experiments::review_service_client::ReviewServiceClient;
use parlour_api::experiments::*;
use parlour_api::rooms::room_service_client::RoomServiceClient;
use parlour_api::rooms::run_service_client::RunServiceClient;
use parlour_api::rooms::*;
use parlour_api::studio::CreateGameRequest;
use parlour_api::studio::studio_service_client::StudioServiceClient;
use parlour_catalog::Catalog;
use parlour_platform::{Channel, Service, secret};
use parlour_testgames::Throws;
use parlour_testsite::{Person, TestSite, eventually};
use tonic::Status;

use crate::fixture::{listed, order, quick, reason, site_with, spec};

/// One person in all seats.
struct Table {
    rooms: RoomServiceClient<Channel>,
    person: Person,
    room: Room,
    ticket: String,
}

impl Table {
    async fn open(site: &TestSite, person: &Person, game: &str) -> Self {
        let request = CreateRoomRequest { game: game.into(), ..Default::default() };
        Self::open_with(site, person, request).await
    }

    async fn open_with(site: &TestSite, person: &Person, mut request: CreateRoomRequest) -> Self {
        request.settings = Some(RoomSettings { auto_start: true, ..Default::default() });
        let mut rooms = RoomServiceClient::new(site.channel(Service::Rooms));
        let created = rooms.create_room(person.asks(request)).await.unwrap().into_inner();
        let (mut room, ticket) = (created.room.unwrap(), created.ticket);
        for seat in 1..room.seats.len() as u32 {
            let (room_id, ticket) = (room.id.clone(), ticket.clone());
            let request = TakeSeatRequest { room_id, ticket, seat, ..Default::default() };
            room = rooms.take_seat(person.asks(request)).await.unwrap().into_inner().room.unwrap();
        }
        Self { rooms, person: person.clone(), room, ticket }
    }

    async fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            let request = MakeMoveRequest {
                room_id: self.room.id.clone(),
                ticket: self.ticket.clone(),
                position: self.room.position,
                r#move: text.into(),
                ..Default::default()
            };
            self.rooms.make_move(self.person.asks(request)).await.unwrap();
            self.refresh().await;
        }
    }

    async fn refresh(&mut self) {
        let request = GetRoomRequest { room_id: self.room.id.clone(), ticket: self.ticket.clone() };
        let answer = self.rooms.get_room(self.person.asks(request)).await;
        self.room = answer.unwrap().into_inner().room.unwrap();
    }

    async fn take_back(&mut self) {
        let (room_id, ticket) = (self.room.id.clone(), self.ticket.clone());
        let request = RequestTakebackRequest { room_id, ticket, position: None };
        self.rooms.request_takeback(self.person.asks(request)).await.unwrap();
        self.refresh().await;
    }

    async fn resign(&mut self) {
        let (room_id, ticket) = (self.room.id.clone(), self.ticket.clone());
        let request = ResignRequest { room_id, ticket, ..Default::default() };
        self.rooms.resign(self.person.asks(request)).await.unwrap();
    }

    /// The match's id, once its ending is stored.
    async fn ended(&self) -> String {
        eventually("the match has ended", async || {
            let request = GetRoomRequest { room_id: self.room.id.clone(), ..Default::default() };
            let answer = self.rooms.clone().get_room(self.person.asks(request)).await;
            answer.unwrap().into_inner().room.unwrap().ending
        })
        .await;
        self.room.match_id.clone()
    }
}

fn reviews(site: &TestSite) -> ReviewServiceClient<Channel> {
    ReviewServiceClient::new(site.channel(Service::Experiments))
}

async fn start(site: &TestSite, person: &Person, id: &str) -> Result<Review, Status> {
    let request = person.asks(StartReviewRequest { match_id: id.into() });
    Ok(reviews(site).start_review(request).await?.into_inner().review.unwrap())
}

async fn get(site: &TestSite, person: &Person, id: &str) -> Result<Review, Status> {
    let request = person.asks(GetReviewRequest { match_id: id.into() });
    Ok(reviews(site).get_review(request).await?.into_inner().review.unwrap())
}

/// Watches a review to its end, with no token.
async fn end(site: &TestSite, id: &str) -> Review {
    let updates = reviews(site).watch_review(WatchReviewRequest { match_id: id.into() }).await;
    let (mut updates, mut last) = (updates.unwrap().into_inner(), Review::default());
    while let Some(update) = updates.message().await.unwrap() {
        let next = update.review.unwrap();
        assert!(last.done <= next.done && next.done <= next.total);
        last = next;
    }
    last
}

async fn short_match(site: &TestSite, person: &Person) -> String {
    let mut table = Table::open(site, person, "connectfour").await;
    table.play("1 2 1 2 1 2 1").await;
    table.ended().await
}

#[tokio::test]
async fn a_guests_match_is_reviewed_once_without_the_moves_that_were_taken_back() {
    let site = site_with(&["--lab-threads=1"]).await;
    let (ann, ben) = (site.guest("Ann").await, site.guest("Ben").await);
    let mut table = Table::open(&site, &ann, "connectfour").await;
    table.play("4 2").await;
    table.take_back().await;
    assert_eq!(reason(start(&site, &ann, &table.room.match_id).await), "NOT_FINISHED");
    table.play("1 4 1 4 1 7 1").await;
    let id = table.ended().await;
    assert_eq!(reason(get(&site, &ann, &id).await), "REVIEW_NOT_FOUND");

    // The review does not wait for the long experiment before it.
    order(&site, &ann, spec("lawine", "tournament", "mcts:100 mcts:100", 10_000)).await.unwrap();
    let (first, second) = tokio::join!(start(&site, &ann, &id), start(&site, &ben, &id));
    assert_eq!([first, second].map(|it| it.unwrap().total), [9, 9]);
    let review = end(&site, &id).await;
    assert_eq!((review.status(), &*review.failure), (ExperimentStatus::Finished, ""));
    let positions = Vec::from_iter(review.chances.iter().map(|at| at.position));
    assert_eq!(positions, [0, 1, 4, 5, 6, 7, 8, 9, 10]);
    let missed = review.mistakes.iter().find(|it| it.position == 9).unwrap();
    assert_eq!((missed.seat, &*missed.better.as_ref().unwrap().r#move), (0, "4"));

    assert_eq!(start(&site, &ben, &id).await.unwrap(), review);
    let count = "select count(*) from experiments.orders where match_id is not null";
    assert_eq!(sqlx::query_scalar::<_, i64>(count).fetch_one(site.database()).await.unwrap(), 1);
}

#[tokio::test]
async fn the_first_release_meets_no_review_and_can_still_order_experiments() {
    let mut site = site_with(&["--lab-threads=1"]).await;
    let ann = site.guest("Ann").await;
    start(&site, &ann, &short_match(&site, &ann).await).await.unwrap();
    site.stop(Service::Experiments).await;

    let insert = "insert into experiments.experiments
                      (id, owner, request_id, spec, with_people, rules_version, total)
                  values ($1, $2, null, '{}', false, 1, 1)";
    let id = secret::random_id();
    sqlx::query(insert).bind(id).bind(ann.id).execute(site.database()).await.unwrap();
    let seen = "select id::text from experiments.experiments for no key update";
    let seen: Vec<String> = sqlx::query_scalar(seen).fetch_all(site.database()).await.unwrap();
    assert_eq!(seen, [id.to_string()]);
}

#[tokio::test]
async fn a_match_that_was_played_on_is_reviewed_from_its_own_start() {
    let site = site_with(&["--lab-threads=1"]).await;
    let ann = site.guest("Ann").await;
    let origin = Some(MatchPosition { match_id: short_match(&site, &ann).await, position: 6 });
    let request = CreateRoomRequest { origin, ..Default::default() };
    let mut table = Table::open_with(&site, &ann, request).await;
    table.play("7 2").await;
    let id = table.ended().await;
    start(&site, &ann, &id).await.unwrap();
    let Review { chances, mistakes, .. } = end(&site, &id).await;
    let first_seat = Vec::from_iter(chances.iter().map(|at| (at.position, at.seats[0])));
    assert_eq!(first_seat, [(0, 1.0), (1, 0.0), (2, 0.0)]);
    assert_eq!(Vec::from_iter(mistakes.iter().map(|it| it.position)), [1]);
}

#[tokio::test]
async fn a_game_with_no_model_is_learnt_first() {
    let site = TestSite::start_with(Catalog::new().with::<Throws>(), &["--lab-threads=1"]).await;
    let ann = site.guest("Ann").await;
    let mut table = Table::open(&site, &ann, "throws").await;
    table.play("rock scissors").await;
    let id = table.ended().await;
    start(&site, &ann, &id).await.unwrap();
    let review = end(&site, &id).await;
    assert_eq!((review.status(), review.judged), (ExperimentStatus::Finished, 2));
    assert_eq!(review.chances[2].seats, [1.0, 0.0]);
}

#[tokio::test]
async fn a_player_has_only_so_many_reviews_waiting_and_they_are_no_experiments() {
    let site = site_with(&["--lab-threads=0"]).await;
    let (ann, ben) = (site.guest("Ann").await, site.guest("Ben").await);
    for _ in 0..3 {
        let review = start(&site, &ann, &short_match(&site, &ann).await).await.unwrap();
        assert_eq!(review.status(), ExperimentStatus::Queued);
    }
    let fourth = short_match(&site, &ann).await;
    assert_eq!(reason(start(&site, &ann, &fourth).await), "QUEUE_FULL");
    let experiment = order(&site, &ann, quick(2)).await.unwrap();
    assert_eq!(listed(&site, &ann, "", 0).await, [experiment]);

    start(&site, &ben, &fourth).await.unwrap();
    let fail = "update experiments.orders set status = 'failed' where match_id = $1::uuid";
    sqlx::query(fail).bind(&fourth).execute(site.database()).await.unwrap();
    assert_eq!(get(&site, &ann, &fourth).await.unwrap().status(), ExperimentStatus::Failed);
    assert_eq!(start(&site, &ben, &fourth).await.unwrap().status(), ExperimentStatus::Queued);

    let mut data = PlayerDataInternalServiceClient::new(site.internal(Service::Experiments));
    let player_id = ben.id.to_string();
    let export = data.export_player(ExportPlayerRequest { player_id: player_id.clone() }).await;
    assert!(export.unwrap().into_inner().json.contains(&fourth));
    data.erase_player(ErasePlayerRequest { player_id }).await.unwrap();
    assert_eq!(reason(get(&site, &ann, &fourth).await), "REVIEW_NOT_FOUND");
}

#[tokio::test]
async fn a_match_with_nothing_to_review_is_refused() {
    let site = site_with(&["--lab-threads=0"]).await;
    let ann = site.guest("Ann").await;
    let mut table = Table::open(&site, &ann, "connectfour").await;
    table.resign().await;
    assert_eq!(reason(start(&site, &ann, &table.ended().await).await), "NOT_REVIEWABLE");

    // The day then lasts, however close to midnight the test runs.
    site.clock().advance(Duration::from_hours(24));
    let ann = site.member("Ann").await;
    let kind = RunKind::Daily.into();
    let daily = ann.asks(StartRunRequest { game: "mines".into(), kind, ..Default::default() });
    let run = RunServiceClient::new(site.channel(Service::Rooms)).start_run(daily).await;
    assert_eq!(
        reason(start(&site, &ann, &run.unwrap().into_inner().run.unwrap().id).await),
        "SEALED"
    );

    for unknown in [&secret::random_id().to_string(), "no id"] {
        assert_eq!(reason(start(&site, &ann, unknown).await), "MATCH_NOT_FOUND");
    }
}

#[tokio::test]
async fn a_private_games_review_is_only_for_those_who_may_read_its_match() {
    let site = site_with(&["--lab-threads=0"]).await;
    let (ada, ben) = (site.designer("Ada").await, site.guest("Ben").await);
    let create = CreateGameRequest { example: "grid".into(), ..Default::default() };
    let mut studio = StudioServiceClient::new(site.channel(Service::Studio));
    let game = studio.create_game(ada.asks(create)).await.unwrap().into_inner().game.unwrap().id;
    let mut table = Table::open(&site, &ada, &game).await;
    table.refresh().await;
    table.play(&table.room.legal_moves[0].clone()).await;
    table.resign().await;
    let id = table.ended().await;

    assert_eq!(reason(start(&site, &ben, &id).await), "MATCH_NOT_FOUND");
    let queued = start(&site, &ada, &id).await.unwrap();
    assert_eq!(get(&site, &ada, &id).await.unwrap(), queued);
    assert_eq!(reason(start(&site, &ben, &id).await), "MATCH_NOT_FOUND");
    assert_eq!(reason(get(&site, &ben, &id).await), "REVIEW_NOT_FOUND");
    let watch = WatchReviewRequest { match_id: id };
    assert_eq!(reason(reviews(&site).watch_review(watch).await), "REVIEW_NOT_FOUND");
}
