//! Calls as plain values, so that one within a process needs no transport.
//!
//! A [`Handler`] answers a [`Call`]. A service's [`Routes`] are one, and so is every way that leads
//! to them. [`answer_grpc`] is the one place where a call arrives as HTTP.

mod grpc;
mod raw_codec;
mod routes;

use std::marker::PhantomData;

use bytes::Bytes;
use futures_util::future::BoxFuture;
use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, TryStreamExt};
use http::uri::PathAndQuery;
use prost::Message;
use tonic::{Request, Status};

pub use self::grpc::{answer_grpc, too_large};
pub use self::raw_codec::RawCodec;
pub use self::routes::{Replies, Routes, Server};

/// A call of a method.
pub struct Call {
    /// Such as `/parlour.rooms.v1.RoomService/MakeMove`.
    pub path: PathAndQuery,
    /// Its metadata and its encoded message.
    pub request: Request<Bytes>,
}

/// What comes of a call.
pub type Answer = BoxFuture<'static, Result<Reply, Status>>;

/// The answer to a call that is refused at once.
pub fn refuse(status: Status) -> Answer {
    Box::pin(std::future::ready(Err(status)))
}

/// Answers calls, or passes them on.
pub trait Handler {
    /// Begins a call. Dropping the answer cancels it.
    fn answer(&self, call: Call) -> Answer;
}

/// The encoded messages of a call that has been taken.
pub enum Reply {
    /// A unary method's.
    One(Bytes),
    /// A stream's, or those of any method of another process.
    Many(BoxStream<'static, Result<Bytes, Status>>),
}

impl Reply {
    /// The one message of a unary method.
    pub async fn into_message(self) -> Result<Bytes, Status> {
        match self {
            Self::One(message) => Ok(message),
            Self::Many(messages) => {
                let last =
                    messages.try_fold(None, |_, message| std::future::ready(Ok(Some(message))));
                last.await?.ok_or_else(|| Status::internal("a service answered with no message"))
            }
        }
    }

    /// Its messages, however many there are.
    pub fn into_stream(self) -> BoxStream<'static, Result<Bytes, Status>> {
        match self {
            Self::One(message) => stream::iter([Ok(message)]).boxed(),
            Self::Many(messages) => messages,
        }
    }
}

/// A `T` that is encoded already. A stream may send these in place of its messages.
pub struct Encoded<T>(Bytes, PhantomData<T>);

impl<T> Encoded<T> {
    /// Takes bytes that the caller knows to be a `T`.
    pub fn new(message: Bytes) -> Self {
        Self(message, PhantomData)
    }

    /// Its bytes.
    pub fn into_bytes(self) -> Bytes {
        self.0
    }

    /// The message.
    pub fn decode(self) -> Result<T, Status>
    where
        T: Message + Default,
    {
        T::decode(self.0).map_err(|error| Status::internal(error.to_string()))
    }
}

impl<T: Message> From<T> for Encoded<T> {
    fn from(message: T) -> Self {
        Self::new(message.encode_to_vec().into())
    }
}
