//! Agreeing on a match, and getting its room.

use uuid::Uuid;

use crate::error::{Error, Result};
use crate::store::Answer;
use crate::store::challenges::{self, Challenge, State};
use crate::store::lock::LobbyLock;
use crate::{Lobby, peers};

const OVER: Error = Error::Over("challenge");

impl Lobby {
    pub(crate) async fn challenge(&self, me: Uuid, opponents: Vec<Uuid>) -> Result<Challenge> {
        let mut players = [vec![me], opponents].concat();
        players.sort();
        if !(2..=8).contains(&players.len()) || players.windows(2).any(|two| two[0] == two[1]) {
            return Err(Error::BadOpponents);
        }
        self.refuse_if_any_blocked(&players).await?;

        let mut lock = self.lock().await?;
        let id = find_or_propose(&mut lock, me, &players).await?;
        self.unlock(lock).await?;
        self.open_room_if_agreed(id, me).await
    }

    pub(crate) async fn accept(&self, me: Uuid, id: Uuid) -> Result<Challenge> {
        let challenge = challenges::get(&self.database, id, me).await?;
        if challenge.state == State::Open {
            self.refuse_if_any_blocked(&challenge.players).await?;
        }
        let mut lock = self.lock().await?;
        match lock.challenge(id, me).await?.state {
            State::Open => lock.answer(id, me, Answer::Accepted).await?,
            State::Agreed | State::Delayed | State::Seated => {}
            _ => return Err(OVER),
        }
        self.unlock(lock).await?;
        self.open_room_if_agreed(id, me).await
    }

    /// Ends an open challenge: as declined by someone who was asked, or as cancelled by its
    /// challenger.
    pub(crate) async fn decline_or_cancel(
        &self,
        me: Uuid,
        id: Uuid,
        how: State,
    ) -> Result<Challenge> {
        let mut lock = self.lock().await?;
        let challenge = lock.challenge(id, me).await?;
        if (challenge.challenger_id == Some(me)) != (how == State::Cancelled) {
            return Err(Error::NotFound("challenge"));
        }
        if challenge.state == State::Open {
            if how == State::Declined {
                lock.answer(id, me, Answer::Declined).await?;
            }
            lock.end_challenge(id, how).await?;
        } else if challenge.state.awaits_room() || challenge.state == State::Seated {
            return Err(OVER);
        }
        self.unlock(lock).await?;
        challenges::get(&self.database, id, me).await
    }

    /// Opens the room at once if everyone has agreed, so that the answer can hold its code.
    async fn open_room_if_agreed(&self, id: Uuid, me: Uuid) -> Result<Challenge> {
        let mut challenge = challenges::get(&self.database, id, me).await?;
        if challenge.state.awaits_room() {
            self.seat(&challenge).await?;
            challenge = challenges::get(&self.database, id, me).await?;
        }
        if challenge.state == State::Delayed { Err(Error::RoomsUnavailable) } else { Ok(challenge) }
    }

    /// One attempt at an agreed challenge's room. Several may run at once.
    pub(crate) async fn seat(&self, challenge: &Challenge) -> Result<()> {
        let opened = match self.refuse_if_any_blocked(&challenge.players).await {
            Ok(()) => self.open_room(challenge).await,
            Err(error) => Err(error),
        };
        let mut lock = self.lock().await?;
        match opened {
            Ok(code) => lock.seat(challenge.id, &code).await?,
            Err(Error::Blocked) => _ = lock.end_challenge(challenge.id, State::Cancelled).await?,
            Err(Error::OpponentGone) => lock.fail(challenge.id).await?,
            Err(Error::Peer(status)) if peers::is_final(&status) => {
                tracing::warn!(%status, "a challenge's room was refused");
                lock.fail(challenge.id).await?;
            }
            Err(_) => lock.delay_challenge(challenge.id).await?,
        }
        self.unlock(lock).await
    }
}

/// The challenge among exactly these players. If there is one already, asking again or asking back
/// joins it, which is what makes one match of crossing calls.
async fn find_or_propose(lock: &mut LobbyLock, me: Uuid, players: &[Uuid]) -> Result<Uuid> {
    let places = lock.free_places(players).await?;
    let own = places.iter().find(|place| place.player_id == me);
    let same = lock.challenges_of(me).await?.into_iter().find(|challenge| {
        let current = match challenge.state {
            State::Seated => own.is_none(),
            state => state == State::Open || state.awaits_room(),
        };
        current
            && challenge.players.len() == players.len()
            && challenge.players.iter().all(|player| players.contains(player))
    });
    if let Some(same) = same {
        lock.answer(same.id, me, Answer::Accepted).await?;
        return Ok(same.id);
    }

    let queue = &own.ok_or(Error::NotWaiting)?.queue;
    if players.len() != queue.seats as usize {
        return Err(Error::BadOpponents);
    }
    if places.iter().filter(|place| place.queue == *queue).count() < players.len() {
        return Err(Error::OpponentGone);
    }
    lock.check_challenge_limits(me).await?;
    lock.propose(Some(me), queue, &places).await
}
