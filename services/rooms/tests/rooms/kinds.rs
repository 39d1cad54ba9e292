//! Simultaneous and private moves, teams, and games that arrive while the site runs.

use futures_util::future::try_join_all;
use parlour_api::rooms::match_service_client::MatchServiceClient;
use parlour_api::rooms::*;
use parlour_catalog::Catalog;
use parlour_platform::Service;
use parlour_testgames::{Climb, Course, Draft, Partners};
use parlour_testsite::{Person, TestSite};
use tonic::{Code, Status};

use crate::fixture::{Seated, next_where, refusal, rooms, stored_match};
use crate::statistics::{client, records, settle, tally};

async fn site() -> (TestSite, Catalog) {
    let catalog = Catalog::new().with::<Draft>().with::<Partners>().with::<Climb>();
    (TestSite::start_with(catalog.clone(), &[]).await, catalog)
}

async fn members<const N: usize>(site: &TestSite) -> [Person; N] {
    let mut members = Vec::new();
    for name in &["ada", "ben", "cyd", "dot"][..N] {
        members.push(site.member(name).await);
    }
    std::array::from_fn(|seat| members[seat].clone())
}

async fn frame(site: &TestSite, id: &str, seat: Option<u32>) -> Result<GetFrameResponse, Status> {
    let request = GetFrameRequest { match_id: id.into(), position: 1, seat };
    Ok(MatchServiceClient::new(site.channel(Service::Rooms)).get_frame(request).await?.into_inner())
}

async fn missed(site: &TestSite, by: &Seated) -> Vec<LastMove> {
    let (room_id, ticket) = by.ids();
    let request =
        WatchRoomRequest { room_id, ticket, after_position: Some(0), ..Default::default() };
    let mut stream = rooms(site).watch_room(by.person.asks(request)).await.unwrap().into_inner();
    stream.message().await.unwrap().unwrap().missed_moves
}

async fn rating_change(site: &TestSite, person: &Person) -> Option<f64> {
    settle(site).await;
    let past = client(site).list_past_matches(person.asks(ListPastMatchesRequest::default())).await;
    past.unwrap().into_inner().matches[0].rating_change
}

async fn play(seats: &[Seated], moves: &str) -> Room {
    for (position, text) in (0..).zip(moves.split(' ')) {
        seats[position as usize % seats.len()].answer(position, text).await.unwrap();
    }
    seats[0].look().await
}

#[tokio::test]
async fn a_draft_takes_all_moves_at_once_keeps_them_private_and_rates_by_place() {
    let (mut site, _) = site().await;
    let people = members::<4>(&site).await;
    let seats = Seated::playing(&site, "draft", people.each_ref()).await;
    let (id, mut views) = (seats[0].look().await.match_id, seats[0].watch().await);
    let secret = seats[2].look().await.legal_moves.remove(0);
    assert_eq!(seats[2].answer(0, &secret).await.unwrap(), 1);

    let streamed = next_where(&mut views, |room| room.position == 1).await;
    assert_eq!((&streamed.to_act[..], streamed.to_move), (&[0, 1, 3][..], Some(0)));
    site.restart(Service::Rooms).await;
    let told = [
        streamed.last_move,
        seats[1].look().await.last_move,
        missed(&site, &seats[1]).await.pop(),
        missed(&site, &seats[2].as_spectator()).await.pop(),
        frame(&site, &id, None).await.unwrap().last_move,
    ];
    for LastMove { r#move, event_json, hidden, .. } in told.map(Option::unwrap) {
        assert_eq!((&*r#move, &*event_json, hidden), ("keeps a card", "null", true));
    }
    assert_eq!(stored_match(&site, &id).await.moves[0].r#move, "keeps a card");
    assert_eq!(missed(&site, &seats[2]).await[0].r#move, secret);
    let too_soon = (Code::FailedPrecondition, "NOT_FINISHED".into());
    assert_eq!(refusal(frame(&site, &id, Some(2)).await), too_soon);

    for began in [0, 4, 8, 12] {
        let mut moves = Vec::new();
        for seat in &seats {
            moves.extend(seat.look().await.legal_moves.pop().map(|text| (seat, text)));
        }
        let all = moves.iter().map(|(seat, text)| seat.answer(began, text));
        let mut positions = try_join_all(all).await.unwrap();
        positions.sort_unstable();
        assert_eq!(positions, Vec::from_iter(began.max(1) + 1..=began + 4));
    }
    let stored = stored_match(&site, &id).await;
    assert!(stored.verified && !stored.moves[0].hidden && stored.moves[0].r#move == secret);
    let open = frame(&site, &id, Some(2)).await.unwrap();
    assert!(open.last_move.unwrap().r#move == secret && open.view_json.contains(&secret[4..]));

    let mut results = Vec::new();
    for (person, place) in people.iter().zip(stored.ending.unwrap().places) {
        results.push((place, rating_change(&site, person).await.unwrap()));
    }
    results.sort_by_key(|&(place, _)| place);
    assert!(
        results.windows(2).all(|two| two[0].0 == two[1].0 || two[0].1 > two[1].1),
        "{results:?}"
    );
}

#[tokio::test]
async fn partners_win_and_are_rated_together_and_a_common_win_is_not_rated() {
    let (site, _) = site().await;
    let people = members::<4>(&site).await;
    let seats = Seated::playing(&site, "partners", people.each_ref()).await;
    let ending = play(&seats, "give take take take take take take take").await.ending.unwrap();
    assert_eq!(ending.scores, [1.0, 0.0, 1.0, 0.0]);
    assert_eq!((ending.places, ending.teams), (vec![1, 2, 1, 2], vec![0, 1, 0, 1]));
    for (person, sign) in people.iter().zip([1.0, -1.0, 1.0, -1.0]) {
        // What one duel between two newcomers is worth.
        assert_eq!(rating_change(&site, person).await.map(f64::round), Some(sign * 162.0));
    }
    assert_eq!(records(&site, &people[2]).await[0].against_people, tally(1, 0, 0, 0));

    let seats = Seated::playing(&site, "climb", [&people[0], &people[1]]).await;
    let ending = play(&seats, "walk walk walk walk").await.ending.unwrap();
    assert_eq!((ending.scores, ending.places), (vec![0.0; 2], vec![2, 2]));
    assert_eq!(rating_change(&site, &people[0]).await, None);
}

#[tokio::test]
async fn a_game_arrives_and_changes_while_the_site_runs_and_its_failure_ends_one_match() {
    let (site, catalog) = site().await;
    let people = [site.guest("Ann").await, site.guest("Ben").await];
    let mut trapped = Course::new("Hill race", 9);
    trapped.trap = Some(2);
    catalog.add(trapped).unwrap();
    let start = async || {
        let host = Seated::host(&site, &people[0], "hillrace", 2).await;
        let (room_id, ticket) = host.ids();
        let request = ChooseRoleRequest { room_id, ticket, seat: 0, role: "fox".into() };
        rooms(&site).choose_role(people[0].asks(request)).await.unwrap();
        let other = Seated::join(&site, &people[1], &host.code).await.unwrap();
        assert_eq!(host.start().await.roles[0], "fox");
        [host, other]
    };
    let (failing, other) = (start().await, start().await);
    catalog.add(Course::new("Hill race", 9)).unwrap();

    let status = failing[0].answer(0, "two").await.unwrap_err();
    assert_eq!(status.message(), "field 2 has no rule");
    let ended = next_where(&mut failing[1].watch().await, |room| room.finished).await;
    let stored = stored_match(&site, &ended.match_id).await;
    assert!(stored.verified);
    assert_eq!(stored.ending.unwrap().failure, "field 2 has no rule");
    assert!(play(&other, "one one").await.former_rules_version > 0);

    for seat in &failing {
        let (room_id, ticket) = seat.ids();
        let request = seat.person.asks(RequestRematchRequest { room_id, ticket });
        rooms(&site).request_rematch(request).await.unwrap();
    }
    let mended = play(&[failing[1].clone(), failing[0].clone()], "one two").await;
    assert_eq!((mended.position, mended.former_rules_version), (2, 0));
}
