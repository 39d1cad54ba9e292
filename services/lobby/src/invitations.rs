//! Invitations to a table, and what becomes of them.

use parlour_api::rooms::{RoomStatus, RoomSummary};
use parlour_platform::secret;
use time::Duration;
use uuid::Uuid;

use crate::Lobby;
use crate::error::{Error, Result};
use crate::live::Topic;
use crate::pace::Pace;
use crate::store::Answer;
use crate::store::challenges::ANSWER_TIME;
use crate::store::invitations::{self, Invitation};

impl Lobby {
    pub(crate) async fn invite(
        &self,
        me: Uuid,
        room_id: Uuid,
        recipient: Uuid,
    ) -> Result<Invitation> {
        let table = self.table(room_id).await?.filter(|table| people(table).contains(&me));
        let table = table.ok_or(Error::NotAtTable)?;
        if people(&table).contains(&recipient) {
            return Err(Error::AlreadySeated);
        }
        if !has_free_seat(&table) {
            return Err(Error::NoFreeSeat);
        }
        self.refuse_if_blocked(recipient, &people(&table)).await?;
        if !self.is_online_or_friend(recipient, me).await? {
            return Err(Error::NotReachable);
        }
        let found = self.context.players.find([recipient]).await?;
        let has_inbox = found.get(&recipient).ok_or(Error::NotReachable)?.registered;

        let (pace, now) = (Pace::of_table(&table), self.context.clock.now());
        let new = Invitation {
            id: secret::random_id(),
            sender_id: me,
            recipient_id: recipient,
            room_id,
            room_code: table.code,
            game: table.game,
            pace,
            answer: Answer::Pending,
            created_at: now,
            expires_at: now + lifetime(pace),
        };
        let invitation = invitations::create(&self.database, new, has_inbox).await?;
        self.wakers.outbox.notify_one();
        self.announce_invitation(&invitation).await;
        Ok(invitation)
    }

    pub(crate) async fn answer_invitation(
        &self,
        me: Uuid,
        id: Uuid,
        answer: Answer,
    ) -> Result<Invitation> {
        let mut invitation = invitations::get(&self.database, id, me).await?;
        if invitation.answer == Answer::Pending {
            let overtaken = match answer {
                Answer::Accepted => self.check_table(&mut invitation).await?,
                _ => None,
            };
            self.end_invitation(&invitation, overtaken.unwrap_or(answer)).await?;
        }
        let invitation = invitations::get(&self.database, id, me).await?;
        if invitation.answer == answer { Ok(invitation) } else { Err(Error::Over("invitation")) }
    }

    /// Ends the invitations that events at their tables have answered.
    pub(crate) async fn follow_invitations(self) -> Result<()> {
        let now = self.context.clock.now();
        for mut invitation in invitations::claim_unchecked(&self.database, now).await? {
            if let Some(answer) = self.check_table(&mut invitation).await? {
                self.end_invitation(&invitation, answer).await?;
            }
        }
        Ok(())
    }

    /// Gives a pending invitation its table's present pace, and then its implied answer.
    async fn check_table(&self, invitation: &mut Invitation) -> Result<Option<Answer>> {
        let table = self.table(invitation.room_id).await?;
        if let Some(pace) = table.as_ref().map(Pace::of_table).filter(|&it| it != invitation.pace) {
            invitation.pace = pace;
            invitation.expires_at = invitation.created_at + lifetime(pace);
            invitations::save_pace(&self.database, invitation).await?;
            self.announce_invitation(invitation).await;
        }
        self.implied_answer(invitation, &table.unwrap_or_default()).await
    }

    /// What has become of a pending invitation without a word from its recipient, if anything.
    async fn implied_answer(
        &self,
        invitation: &Invitation,
        table: &RoomSummary,
    ) -> Result<Option<Answer>> {
        let recipient = invitation.recipient_id.to_string();
        if table.seats.iter().any(|seat| seat.player_id == recipient) {
            return Ok(Some(Answer::Accepted));
        }
        let people = people(table);
        if !self.context.players.blocked(invitation.recipient_id, people.clone()).await?.is_empty()
        {
            return Ok(Some(Answer::Withdrawn));
        }
        let now = self.context.clock.now();
        if now < invitation.expires_at
            && has_free_seat(table)
            && people.contains(&invitation.sender_id)
        {
            return Ok(None);
        }
        let age = now - invitation.created_at;
        Ok(Some(if age < ANSWER_TIME { Answer::Withdrawn } else { Answer::Unanswered }))
    }

    async fn end_invitation(&self, invitation: &Invitation, answer: Answer) -> Result<()> {
        let at = self.context.clock.now().min(invitation.expires_at);
        invitations::end(&self.database, invitation.id, answer, at).await?;
        self.announce_invitation(invitation).await;
        Ok(())
    }

    async fn announce_invitation(&self, invitation: &Invitation) {
        self.announce(Topic::OffersOf(invitation.sender_id)).await;
        self.announce(Topic::OffersOf(invitation.recipient_id)).await;
    }
}

/// How long an invitation can be answered. Without a live clock, the two need not be online together.
fn lifetime(pace: Pace) -> Duration {
    if pace.is_live() { Duration::HOUR } else { Duration::WEEK }
}

fn people(table: &RoomSummary) -> Vec<Uuid> {
    let present = table.seats.iter().filter(|seat| !seat.left);
    present.filter_map(|seat| seat.player_id.parse().ok()).collect()
}

fn has_free_seat(table: &RoomSummary) -> bool {
    table.status() == RoomStatus::Waiting
        && table.seats.iter().any(|seat| seat.player_id.is_empty() && seat.bot.is_empty())
}
