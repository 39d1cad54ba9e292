//! Matches that begin from a position of another.

use parlour_journal::{Entry, Error, Fence, Header, Mover, Origin, OriginError};
use serde_json::Value;

use crate::fixture::{Fixture, new_id};
use crate::memory::Kept;

pub fn played_on(source: &Kept, seed: u64) -> Kept {
    let rules = source.game.rules();
    let origin = Origin::of(source.header.id, &source.game).unwrap().redealt(rules, seed).unwrap();
    let header = Header { id: new_id(), seed, origin: Some(origin), ..source.header.clone() };
    Kept::with(source.catalog.clone(), rules, header)
}

#[test]
fn what_was_seen_stays_and_what_was_hidden_is_dealt_afresh() {
    let built_in = ["klejnoty", "mozaika", "schikane"].map(|game| (game, 2));
    let scripts = [("potluck", 2), ("deckbuilder", 2), ("tricks", 4), ("factions", 3), ("dice", 2)];
    for (game, seats) in built_in.into_iter().chain(scripts).chain([("draft", 3), ("coop", 2)]) {
        let mut source = Kept::new(game, seats, 1);
        source.play_at_random(6);
        let (mut one, other) = (played_on(&source, 2), played_on(&source, 3));
        assert_eq!(one.game.view_json(None), source.game.view_json(None), "{game}");
        assert_ne!(one.game.hash(), source.game.hash(), "{game}");
        assert_ne!(one.game.hash(), other.game.hash(), "{game}");
        assert_eq!((one.game.position(), one.game.moves_made()), (0, 6));

        one.play_at_random(45);
        one.end();
        one.assert_verifies();
        let resumed = one.record().resume(&one.catalog).unwrap().frame.position;
        assert_eq!(
            (resumed.hash(), resumed.moves_made()),
            (one.game.hash(), one.game.moves_made())
        );
    }
}

#[test]
fn a_script_is_played_in_earnest_and_a_half_made_step_begins_again() {
    let mut source = Kept::new("draft", 3, 1);
    source.play_at_random(2);
    let fresh = played_on(&source, 2).game;
    assert_eq!(fresh.to_act().len(), 3);
    assert_eq!(serde_json::from_str::<Value>(&fresh.snapshot_json()).unwrap()["is_guess"], false);
}

#[test]
fn a_finished_game_and_one_that_cannot_deal_again_are_refused() {
    let mut won = Kept::new("connectfour", 2, 1);
    won.play_at_random(42);
    assert_eq!(Origin::of(new_id(), &won.game), Err(OriginError::Over));
    let mines = Kept::new("mines", 1, 1);
    assert_eq!(Origin::of(new_id(), &mines.game), Err(OriginError::CannotRedeal));
}

#[tokio::test]
async fn the_header_keeps_the_start_and_a_changed_one_is_found() {
    let (fixture, mut source) = (Fixture::start().await, Kept::new("klejnoty", 2, 1));
    source.play_at_random(9);
    let Kept { header, mut game, .. } = played_on(&source, 2);
    let (id, start, journal) = (header.id, game.hash(), &fixture.journal);
    for _ in 0..2 {
        journal.open(&mut fixture.pool.acquire().await.unwrap(), &header).await.unwrap();
    }
    let played = game.play(&game.legal_moves()[0]).unwrap();
    let fence = Fence::raise(&fixture.pool, id).await.unwrap();
    journal.append(fence, vec![Entry::played(id, &game, &played, Mover::Player)]).await.unwrap();

    assert_eq!(journal.position(id, 0).await.unwrap().hash(), start);
    assert_eq!(journal.resume(id).await.unwrap().frame.position.moves_made(), 10);
    assert!(journal.verify(id).await.unwrap().is_verified());
    assert!(!format!("{:?}", header.origin).contains("deck"));

    let spoil = r#"alter table rooms.matches disable trigger user;
                   update rooms.matches set origin = origin || '{"snapshot": "[]"}'"#;
    fixture.sql(spoil).await.unwrap();
    assert!(matches!(journal.verify(id).await, Err(Error::Damaged(fault)) if fault.number == 0));
}
