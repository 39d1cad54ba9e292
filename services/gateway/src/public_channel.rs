//! The channel for the public's calls to a service, whichever protocol brought the call.

use std::sync::Arc;

use futures_util::FutureExt;
use parlour_api::rpc::{self, Answer, Call, Handler, Reply};
use parlour_platform::auth::Bearer;
use parlour_platform::{Channel, Service, client_address};
use tonic::{Code, Status};

use crate::Gateway;
use crate::address::Address;
use crate::rates::Activity;

/// A [`Channel`] that holds calls to their rates, says where they come from, and puts an access
/// token in place of an API token.
#[derive(Clone)]
pub struct PublicChannel {
    gateway: Arc<Gateway>,
    channel: Channel,
    from: Address,
}

impl Gateway {
    pub(crate) fn public_channel(self: &Arc<Self>, from: Address, to: Service) -> PublicChannel {
        PublicChannel { gateway: Arc::clone(self), channel: self.context.peers.channel(to), from }
    }
}

impl PublicChannel {
    async fn answer_checked(
        self,
        mut call: Call,
        api_token: Option<Bearer>,
        activity: Option<Activity>,
    ) -> Result<Reply, Status> {
        let Self { gateway, channel, from } = self;
        if let Some(bearer) = api_token {
            gateway.access_token(bearer).await?.add_to(&mut call.request);
        }
        // Even a room code is charged beforehand, or many guesses at once would all get through.
        if let Some(activity) = activity {
            gateway.rates.charge(activity, from).await?;
        }
        let answer = channel.answer(call).await;
        let is_not_found = answer.as_ref().is_err_and(|refusal| refusal.code() == Code::NotFound);
        if activity == Some(Activity::RoomCode) && !is_not_found {
            gateway.rates.refund(Activity::RoomCode, from).await;
        }
        answer
    }
}

impl Handler for PublicChannel {
    fn answer(&self, mut call: Call) -> Answer {
        if let Err(refusal) = self.gateway.rates.charge_call(call.path.path(), self.from) {
            return rpc::refuse(refusal);
        }
        client_address::set(call.request.metadata_mut().as_mut(), self.from.into());
        let activity = Activity::of_method(call.path.path());
        let api_token = Bearer::of(&call.request).filter(|bearer| bearer.api_token().is_some());
        if activity.is_none() && api_token.is_none() {
            return self.channel.answer(call);
        }
        self.clone().answer_checked(call, api_token, activity).boxed()
    }
}

parlour_api::transport!(PublicChannel);
