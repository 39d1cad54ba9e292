//! The channel for the public's calls to a service, whichever protocol brought the call.

use std::convert::Infallible;
use std::sync::Arc;
use std::task::{Context, Poll};

use futures_util::future::BoxFuture;
use http::header::AUTHORIZATION;
use http::{Request, Response};
use parlour_platform::auth::api_token;
use parlour_platform::{Channel, Service, client_address};
use tonic::body::Body;
use tonic::{Code, Status};
use tower::ServiceExt;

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
    async fn call_checked(
        self,
        mut request: Request<Body>,
        activity: Option<Activity>,
    ) -> Result<Response<Body>, Status> {
        let Self { gateway, channel, from } = self;
        gateway.swap_token(&mut request).await?;
        // Even a room code is charged beforehand, or many guesses at once would all get through.
        if let Some(activity) = activity {
            gateway.rates.charge(activity, from).await?;
        }
        let Ok(response) = channel.oneshot(request).await;
        if activity == Some(Activity::RoomCode) && !is_not_found(&response) {
            gateway.rates.refund(Activity::RoomCode, from).await;
        }
        Ok(response)
    }
}

/// A unary call's refusal comes in its headers.
fn is_not_found(response: &Response<Body>) -> bool {
    let code = response.headers().get(Status::GRPC_STATUS);
    code.is_some_and(|code| Code::from_bytes(code.as_bytes()) == Code::NotFound)
}

impl tower::Service<Request<Body>> for PublicChannel {
    type Response = Response<Body>;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Response<Body>, Infallible>>;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        self.channel.poll_ready(context)
    }

    fn call(&mut self, mut request: Request<Body>) -> Self::Future {
        if let Err(refusal) = self.gateway.rates.charge_call(request.uri().path(), self.from) {
            return Box::pin(std::future::ready(Ok(refusal.into_http())));
        }
        client_address::set(request.headers_mut(), self.from.into());
        let activity = Activity::of_method(request.uri().path());
        let has_api_token = request.headers().get(AUTHORIZATION).and_then(api_token).is_some();
        if activity.is_none() && !has_api_token {
            return self.channel.call(request);
        }
        let channel = self.clone();
        Box::pin(async move {
            Ok(channel.call_checked(request, activity).await.unwrap_or_else(Status::into_http))
        })
    }
}
