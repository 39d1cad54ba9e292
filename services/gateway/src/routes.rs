//! Which part of the gateway answers a request.

use std::sync::Arc;

use axum::Extension;
use axum::Router;
use axum::extract::{Request, State};
use axum::middleware::{from_fn, map_response_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use http::header::{CONTENT_TYPE, ORIGIN};

use crate::address::Address;
use crate::rest::ApiError;
use crate::slots::SlotKind;
use crate::{Gateway, PublicUrl, bridge, cors, grpc, headers, rest, telemetry, web};

/// Each takes requests with an [`Address`] among their extensions.
pub struct Routes {
    grpc: Router,
    http: Router,
    cross_origin: Router,
    /// For a connection too many.
    pub refusing: Router,
}

impl Routes {
    pub fn new(gateway: &Arc<Gateway>) -> anyhow::Result<Self> {
        let is_https = gateway.settings.public_url.as_ref().is_some_and(PublicUrl::is_https);
        let secure = map_response_with_state(is_https, headers::secure);
        let cors = cors::layer(&gateway.settings.cors_origins);
        let http = rest::router(gateway)
            .route_layer(from_fn(telemetry::trace_route))
            .route("/ws", get(bridge::upgrade))
            .route("/unsubscribe", get(web::serve::<web::Dist>).post(rest::unsubscribe))
            .fallback_service(get(web::serve::<web::Dist>))
            .layer(secure.clone())
            .with_state(gateway.clone());
        Ok(Self {
            grpc: grpc::router(gateway)?.layer(from_fn(telemetry::trace_call)).layer(cors.clone()),
            cross_origin: http.clone().layer(cors),
            http,
            refusing: Router::new().fallback(refuse).layer(secure).with_state(gateway.clone()),
        })
    }

    pub fn choose<Body>(&self, request: &Request<Body>) -> &Router {
        if grpc::is_grpc(request.headers()) {
            &self.grpc
        } else if request.headers().contains_key(ORIGIN) && !rest::uses_cookie(request.uri()) {
            &self.cross_origin
        } else {
            &self.http
        }
    }
}

async fn refuse(
    State(gateway): State<Arc<Gateway>>,
    Extension(address): Extension<Address>,
    request: Request,
) -> Response {
    let status = gateway.slots.refusal(SlotKind::Connection(address));
    match request.headers().get(CONTENT_TYPE).filter(|_| grpc::is_grpc(request.headers())) {
        // A status with no body is the same in gRPC and in both forms of gRPC-Web.
        Some(form) => {
            ([(CONTENT_TYPE, form.clone())], status.into_http::<axum::body::Body>()).into_response()
        }
        None => ApiError::from(status).into_response(),
    }
}
