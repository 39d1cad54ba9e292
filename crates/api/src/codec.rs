//! The protobuf codec of every generated client.

use std::marker::PhantomData;

use prost::Message;
use tonic::codec::{BufferSettings, Codec};
use tonic_prost::{ProstDecoder, ProstEncoder};

/// Each player holds a stream open, so tonic's 8 KiB buffers would be most of a player's memory.
pub fn buffers() -> BufferSettings {
    BufferSettings::new(1024, 32 * 1024)
}

/// tonic's protobuf codec with small [`buffers`].
#[derive(Debug)]
pub struct LeanCodec<Out, In>(PhantomData<(Out, In)>);

impl<Out, In> Default for LeanCodec<Out, In> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<Out, In> Codec for LeanCodec<Out, In>
where
    Out: Message + Send + 'static,
    In: Message + Default + Send + 'static,
{
    type Encode = Out;
    type Decode = In;
    type Encoder = ProstEncoder<Out>;
    type Decoder = ProstDecoder<In>;

    fn encoder(&mut self) -> Self::Encoder {
        ProstEncoder::new(buffers())
    }

    fn decoder(&mut self) -> Self::Decoder {
        ProstDecoder::new(buffers())
    }
}
