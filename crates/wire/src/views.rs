//! A room's views for its streams, of which the shared part is encoded only once.
//!
//! Protobuf reads messages that follow each other as one, so the parts are simply joined.

use parlour_api::rooms as api;
use parlour_table::{OwnView, RoomView};
use prost::Message;
use prost::bytes::Bytes;
use prost::encoding::{WireType, encode_key, encode_varint, message};

use crate::rooms::{shared_fields, with_own_fields};

/// The field numbers of `WatchRoomResponse.room` and `Room.seats`.
const ROOM: u32 = 1;
const SEATS: u32 = 13;
/// A field's key and its length take no more.
const MOST_PREFIX_BYTES: usize = 6;

/// What all viewers see of one version of a room.
pub struct SharedView {
    fields: Vec<u8>,
    seats: Vec<api::Seat>,
}

impl SharedView {
    /// Encodes all but the seats, whose order and marks allow no joining.
    pub fn new(view: RoomView<'_>) -> Self {
        let mut room = shared_fields(view);
        Self { seats: std::mem::take(&mut room.seats), fields: room.encode_to_vec() }
    }

    /// One viewer's encoded `WatchRoomResponse`.
    pub fn response(&mut self, own: OwnView<'_>) -> Bytes {
        for (index, seat) in self.seats.iter_mut().enumerate() {
            seat.yours = own.held.contains(index);
        }
        let own = with_own_fields(api::Room::default(), own);
        let length = self.fields.len()
            + message::encoded_len_repeated(SEATS, &self.seats)
            + own.encoded_len();
        let mut response = Vec::with_capacity(MOST_PREFIX_BYTES + length);
        encode_key(ROOM, WireType::LengthDelimited, &mut response);
        encode_varint(length as u64, &mut response);
        response.extend_from_slice(&self.fields);
        message::encode_repeated(SEATS, &self.seats, &mut response);
        own.encode_raw(&mut response);
        response.into()
    }
}
