//! Values as the contract's messages.

use parlour_api::accounts as api;
use parlour_api::timestamp;
use parlour_platform::Standing;

use crate::player::Player;
use crate::store::api_tokens::ApiToken;
use crate::store::invitation_codes::Invitation;

pub fn player(player: &Player) -> api::Player {
    let registered = player.standing() >= Standing::Member;
    api::Player {
        id: player.id.to_string(),
        name: player.name.clone(),
        registered,
        bot: player.is_bot,
    }
}

pub fn standing(player: &Player) -> i32 {
    i32::from(match player.standing() {
        Standing::Guest => api::Standing::Guest,
        Standing::Member => api::Standing::Member,
        Standing::Admin => api::Standing::Admin,
    })
}

pub fn account(of: Player) -> api::Account {
    api::Account {
        player: Some(player(&of)),
        standing: standing(&of),
        has_password: of.has_account(),
        email: of.email.unwrap_or_default(),
        pending_email: of.pending_email.unwrap_or_default(),
        language: of.language,
        designer: of.is_designer,
    }
}

pub fn record(player: Player) -> api::PlayerRecord {
    api::PlayerRecord {
        create_time: Some(timestamp(player.created_at)),
        suspend_time: player.suspended_at.map(timestamp),
        suspension_reason: player.suspension_reason.clone(),
        account: Some(account(player)),
    }
}

pub fn invitation(invitation: Invitation) -> api::InvitationCode {
    api::InvitationCode {
        code: invitation.code,
        note: invitation.note,
        uses_left: invitation.uses_left.unsigned_abs(),
        expire_time: Some(timestamp(invitation.expires_at)),
    }
}

pub fn api_token(token: ApiToken) -> api::ApiToken {
    api::ApiToken {
        id: token.id.to_string(),
        scopes: token.known_scopes().map(i32::from).collect(),
        name: token.name,
        create_time: Some(timestamp(token.created_at)),
        expire_time: Some(timestamp(token.expires_at)),
        use_time: token.used_at.map(timestamp),
    }
}
