//! A service's handlers, by the paths of their methods.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use bytes::Bytes;
use futures_util::{FutureExt, StreamExt, TryFutureExt, TryStream, TryStreamExt};
use prost::Message;
use tonic::{Request, Response, Status};

use super::{Answer, Call, Encoded, Handler, Reply, refuse};
use crate::{Code, Refused};

type Route = Arc<dyn Fn(Request<Bytes>) -> Answer + Send + Sync>;

/// The methods that a service answers. Generated clients take it as their transport too.
#[derive(Clone, Default)]
pub struct Routes(Arc<HashMap<&'static str, Route>>);

/// One service of the contracts, with its implementation.
pub trait Server {
    /// Adds its methods.
    fn add_to(self, routes: Routes) -> Routes;
}

/// What a streaming method whose messages are `T` answers with.
pub trait Replies<T>: TryStream<Ok: Into<Encoded<T>>, Error = Status> + Send + 'static {}

impl<T, S: TryStream<Ok: Into<Encoded<T>>, Error = Status> + Send + 'static> Replies<T> for S {}

impl Routes {
    /// The routes of one server.
    pub fn new(server: impl Server) -> Self {
        server.add_to(Self::default())
    }

    /// Adds those of another.
    pub fn add_service(self, server: impl Server) -> Self {
        server.add_to(self)
    }

    /// Adds a method that answers with one message.
    pub fn unary<In, Out, F>(
        self,
        path: &'static str,
        handle: impl Fn(Request<In>) -> F + Send + Sync + 'static,
    ) -> Self
    where
        In: Message + Default,
        Out: Message + 'static,
        F: Future<Output = Result<Response<Out>, Status>> + Send + 'static,
    {
        let reply = |response: Response<Out>| Reply::One(response.get_ref().encode_to_vec().into());
        self.add(path, move |request| handle(request).map_ok(reply).boxed())
    }

    /// Adds a method that answers with a stream.
    pub fn streaming<In, Out, F, S>(
        self,
        path: &'static str,
        handle: impl Fn(Request<In>) -> F + Send + Sync + 'static,
    ) -> Self
    where
        In: Message + Default,
        Out: 'static,
        F: Future<Output = Result<Response<S>, Status>> + Send + 'static,
        S: Replies<Out>,
    {
        let reply = |response: Response<S>| {
            Reply::Many(response.into_inner().map_ok(|message| message.into().0).boxed())
        };
        self.add(path, move |request| handle(request).map_ok(reply).boxed())
    }

    /// Puts every method behind what `layer` makes of its path and its handler.
    pub fn wrap<F>(self, layer: impl Fn(&'static str, Route) -> F) -> Self
    where
        F: Fn(Request<Bytes>) -> Answer + Send + Sync + 'static,
    {
        let wrap = |(path, route)| (path, Arc::new(layer(path, route)) as Route);
        Self(Arc::new(Arc::unwrap_or_clone(self.0).into_iter().map(wrap).collect()))
    }

    fn add<In: Message + Default>(
        mut self,
        path: &'static str,
        handle: impl Fn(Request<In>) -> Answer + Send + Sync + 'static,
    ) -> Self {
        let route = move |request: Request<Bytes>| {
            let (metadata, extensions, message) = request.into_parts();
            match In::decode(message) {
                Ok(message) => handle(Request::from_parts(metadata, extensions, message)),
                Err(error) => refuse(
                    Refused::new(Code::InvalidArgument, "BAD_REQUEST", error.to_string()).into(),
                ),
            }
        };
        Arc::make_mut(&mut self.0).insert(path, Arc::new(route));
        self
    }
}

impl Handler for Routes {
    fn answer(&self, Call { path, request }: Call) -> Answer {
        match self.0.get(path.path()) {
            Some(route) => route(request),
            None => {
                refuse(Status::unimplemented(format!("there is no method {:.200}", path.path())))
            }
        }
    }
}

crate::transport!(Routes);

impl fmt::Debug for Routes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.0.keys()).finish()
    }
}
