//! Calling any RPC by its name, with JSON in and out.

use std::sync::LazyLock;

use parlour_platform::Channel;
use parlour_platform::grpc::is_internal;
use parlour_testsite::Person;
use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage, MethodDescriptor};
use serde_json::Value;
use tonic::codec::{Codec, DecodeBuf, Decoder, EncodeBuf, Encoder};
use tonic::{Request, Status};

pub static CONTRACTS: LazyLock<DescriptorPool> =
    LazyLock::new(|| DescriptorPool::decode(parlour_api::DESCRIPTORS).unwrap());

pub fn methods() -> Vec<MethodDescriptor> {
    CONTRACTS.services().flat_map(|service| service.methods().collect::<Vec<_>>()).collect()
}

pub fn public_methods() -> impl Iterator<Item = MethodDescriptor> {
    methods().into_iter().filter(|method| !is_internal(&path(method)))
}

pub fn find(method: &str) -> MethodDescriptor {
    methods().into_iter().find(|known| name(known) == method).expect(method)
}

/// Such as `RoomService/MakeMove`.
pub fn name(method: &MethodDescriptor) -> String {
    format!("{}/{}", method.parent_service().name(), method.name())
}

pub fn path(method: &MethodDescriptor) -> String {
    format!("/{}/{}", method.parent_service().full_name(), method.name())
}

/// The answer, or a stream's first message.
pub async fn call(
    channel: &Channel,
    method: &str,
    person: Option<&Person>,
    json: &str,
) -> Result<Value, Status> {
    let method = find(method);
    let mut json = serde_json::Deserializer::from_str(json);
    let message = DynamicMessage::deserialize(method.input(), &mut json).unwrap();
    let request = match person {
        Some(person) => person.asks(message),
        None => Request::new(message),
    };
    let (mut client, path) = (tonic::client::Grpc::new(channel.clone()), path(&method));
    client.ready().await.unwrap();
    let answers = client.server_streaming(request, path.parse().unwrap(), Json(method)).await?;
    Ok(answers.into_inner().message().await?.unwrap())
}

#[derive(Clone)]
struct Json(MethodDescriptor);

impl Codec for Json {
    type Encode = DynamicMessage;
    type Decode = Value;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        self.clone()
    }

    fn decoder(&mut self) -> Self {
        self.clone()
    }
}

impl Encoder for Json {
    type Item = DynamicMessage;
    type Error = Status;

    fn encode(
        &mut self,
        message: DynamicMessage,
        buffer: &mut EncodeBuf<'_>,
    ) -> Result<(), Status> {
        message.encode(buffer).map_err(|error| Status::internal(error.to_string()))
    }
}

impl Decoder for Json {
    type Item = Value;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf<'_>) -> Result<Option<Value>, Status> {
        Ok(Some(
            serde_json::to_value(DynamicMessage::decode(self.0.output(), buffer).unwrap()).unwrap(),
        ))
    }
}
