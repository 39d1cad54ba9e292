//! Rows as the contract's messages. Rows hold no names, so those are looked up first.

use parlour_api::lobby as api;
use parlour_platform::players::Names;
use time::OffsetDateTime;
use uuid::Uuid;

use crate::Lobby;
use crate::error::Result;
use crate::store::Answer;
use crate::store::challenges::{self, Challenge, State};
use crate::store::invitations::{self, Invitation};
use crate::store::places::{Place, Queue};

impl Lobby {
    pub(crate) async fn show_challenge(
        &self,
        viewer: Uuid,
        challenge: Challenge,
    ) -> Result<api::Challenge> {
        let names = self.context.players.names_for(viewer, challenge.players.clone()).await?;
        Ok(challenge_message(&names, challenge, self.context.clock.now()))
    }

    pub(crate) async fn show_invitation(
        &self,
        viewer: Uuid,
        invitation: Invitation,
    ) -> Result<api::Invitation> {
        let ids = vec![invitation.sender_id, invitation.recipient_id];
        let names = self.context.players.names_for(viewer, ids).await?;
        Ok(invitation_message(&names, invitation))
    }

    pub(crate) async fn show_offers(self, player: Uuid) -> Result<api::WatchOffersResponse> {
        let now = self.context.clock.now();
        let challenges = challenges::of(&self.database, player, now).await?;
        let invitations = invitations::of(&self.database, player, now).await?;
        let mut ids: Vec<Uuid> = challenges.iter().flat_map(|c| c.players.clone()).collect();
        ids.extend(invitations.iter().flat_map(|i| [i.sender_id, i.recipient_id]));
        let names = self.context.players.names_for(player, ids).await?;
        let (sent, received): (Vec<_>, _) =
            invitations.into_iter().partition(|invitation| invitation.sender_id == player);
        Ok(api::WatchOffersResponse {
            challenges: challenges.into_iter().map(|c| challenge_message(&names, c, now)).collect(),
            received: received.into_iter().map(|i| invitation_message(&names, i)).collect(),
            sent: sent.into_iter().map(|i| invitation_message(&names, i)).collect(),
        })
    }
}

pub(crate) fn place(names: &Names, place: &Place) -> api::Place {
    api::Place {
        player: Some(names.player(place.player_id)),
        queue: Some(queue(&place.queue)),
        quick_match: place.quick,
        enter_time: Some(parlour_api::timestamp(place.entered_at)),
        keep_time: place.kept_until.map(parlour_api::timestamp),
        away: place.away && place.kept_until.is_some(),
    }
}

fn challenge_message(names: &Names, challenge: Challenge, now: OffsetDateTime) -> api::Challenge {
    let party =
        |(&id, given)| api::Party { player: Some(names.player(id)), answer: answer(given).into() };
    let left = (challenge.expires_at - now).as_seconds_f64().ceil() as u32;
    api::Challenge {
        id: challenge.id.to_string(),
        queue: Some(queue(&challenge.queue)),
        state: state(challenge.state).into(),
        parties: challenge.players.iter().zip(challenge.answers).map(party).collect(),
        challenger_id: challenge.challenger_id.map(String::from).unwrap_or_default(),
        expires_in_seconds: if challenge.state == State::Open { left } else { 0 },
        room_code: challenge.room_code.unwrap_or_default(),
    }
}

fn invitation_message(names: &Names, invitation: Invitation) -> api::Invitation {
    api::Invitation {
        id: invitation.id.to_string(),
        sender: Some(names.player(invitation.sender_id)),
        recipient: Some(names.player(invitation.recipient_id)),
        game: invitation.game,
        room_id: invitation.room_id.to_string(),
        room_code: invitation.room_code,
        answer: answer(invitation.answer).into(),
        pace: invitation.pace.message(),
    }
}

pub(crate) fn queue(queue: &Queue) -> api::Queue {
    let Queue { game, seats, variant, pace } = queue.clone();
    api::Queue { game, seats: seats as u32, variant, pace: pace.message() }
}

fn answer(answer: Answer) -> api::Answer {
    match answer {
        Answer::Pending => api::Answer::Pending,
        Answer::Accepted => api::Answer::Accepted,
        Answer::Declined => api::Answer::Declined,
        Answer::Unanswered => api::Answer::Unanswered,
        Answer::Withdrawn => api::Answer::Withdrawn,
    }
}

fn state(state: State) -> api::ChallengeState {
    match state {
        State::Open => api::ChallengeState::Open,
        State::Agreed => api::ChallengeState::Agreed,
        State::Delayed => api::ChallengeState::Delayed,
        State::Seated => api::ChallengeState::Seated,
        State::Declined => api::ChallengeState::Declined,
        State::Cancelled => api::ChallengeState::Cancelled,
        State::Expired => api::ChallengeState::Expired,
        State::Failed => api::ChallengeState::Failed,
    }
}
