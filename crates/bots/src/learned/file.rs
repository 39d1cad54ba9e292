//! A model as bytes. Numbers are little-endian, and the last eight bytes are a hash of the rest.

use parlour_engine::{FactKind, fnv1a};

use super::{
    model::{Leads, Model},
    network::{Input, Network, Row},
};

const MAGIC: &[u8] = b"Parlour model\n";
const FORMAT: u8 = 1;

/// Why a model can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ModelError {
    /// The file is something else.
    #[error("this is not a model; `parlour train` makes one")]
    NotAModel,
    /// It was cut short or changed.
    #[error("this model is damaged; copy or train it again")]
    Damaged,
    /// A later release wrote it.
    #[error("this model has format {0}, which needs a newer Parlour")]
    Format(u8),
    /// It was trained for another game.
    #[error("this model plays {trained}, not {asked}")]
    OtherGame {
        /// Its own game.
        trained: String,
        /// The game that it was to play.
        asked: &'static str,
    },
    /// It was trained for another number of seats.
    #[error("this model is for {trained} players, not {asked}")]
    OtherSeats {
        /// Its own number.
        trained: usize,
        /// The number that it was to play with.
        asked: usize,
    },
    /// The rules give other facts than it has learnt.
    #[error(
        "this model was trained with other cards, pieces or board, or with the cards in another \
         order; train one for these rules"
    )]
    OtherRules,
}

impl Model {
    /// The contents of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Network { inputs, rows, first_bias, second, second_bias, last, last_bias } =
            &self.network;
        let mut bytes = [MAGIC, &[FORMAT, self.seats as u8]].concat();
        bytes.extend((self.game.len() as u32).to_le_bytes());
        bytes.extend(self.game.as_bytes());
        bytes.extend([self.items, self.matches].map(u64::to_le_bytes).concat());
        bytes.extend([self.leads.mean, self.leads.spread].map(f32::to_le_bytes).concat());
        bytes.extend((inputs.len() as u32).to_le_bytes());
        bytes.extend(inputs.iter().flat_map(|it| [it.kind.most, it.kind.is_ordered.into()]));
        let wide = rows[1..].iter().chain([first_bias]).chain(second).flat_map(|row| &row.0);
        let weights = wide.chain(second_bias).chain(last.as_flattened()).chain(last_bias);
        bytes.extend(weights.flat_map(|weight| weight.to_le_bytes()));
        bytes.extend(fnv1a(&bytes).to_le_bytes());
        bytes
    }

    /// Reads what [`Model::to_bytes`] gave.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        let mut reader = Reader(bytes.strip_prefix(MAGIC).ok_or(ModelError::NotAModel)?);
        match reader.take().ok_or(ModelError::Damaged)? {
            [FORMAT] => {}
            [other] => return Err(ModelError::Format(other)),
        }
        let is_whole =
            bytes.split_last_chunk().is_some_and(|(rest, hash)| fnv1a(rest).to_le_bytes() == *hash);
        let model = is_whole.then(|| reader.model()).flatten();
        model.filter(|_| reader.0.len() == size_of::<u64>()).ok_or(ModelError::Damaged)
    }

    /// Sixteen hexadecimal digits that tell it from any other model.
    pub fn hash(&self) -> String {
        format!("{:016x}", fnv1a(&self.to_bytes()))
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn model(&mut self) -> Option<Model> {
        let [seats] = self.take()?;
        let game = str::from_utf8(self.list(1)?).ok()?.to_owned();
        let [items, matches] = [self.take()?, self.take()?].map(u64::from_le_bytes);
        let [mean, spread] = [self.take()?, self.take()?].map(f32::from_le_bytes);
        let kind = |pair: &[u8]| FactKind { most: pair[0], is_ordered: pair[1] != 0 };
        let (inputs, row_count) = Input::lay_out(self.list(2)?.chunks(2).map(kind));
        let mut rows = vec![Row::ZERO];
        for _ in 1..row_count {
            rows.push(Row(self.weights()?));
        }
        let network = Network {
            inputs,
            rows,
            first_bias: Row(self.weights()?),
            second: self.several(|reader| reader.weights().map(Row))?,
            second_bias: self.weights()?,
            last: self.several(Self::weights)?,
            last_bias: self.weights()?,
        };
        let (seats, leads) = (seats.into(), Leads { mean, spread });
        (mean.is_finite() && spread.is_normal()).then_some(Model {
            game,
            seats,
            items,
            matches,
            leads,
            network,
        })
    }

    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    /// The bytes of a list, which starts with its number of items.
    fn list(&mut self, item_bytes: usize) -> Option<&[u8]> {
        let count = u32::from_le_bytes(self.take()?) as usize;
        self.0.split_off(..count.checked_mul(item_bytes)?)
    }

    fn weights<const N: usize>(&mut self) -> Option<[i16; N]> {
        let (pairs, _) = self.0.split_off(..2 * N)?.as_chunks();
        Some(std::array::from_fn(|nth| i16::from_le_bytes(pairs[nth])))
    }

    fn several<T, const N: usize>(
        &mut self,
        read: impl Fn(&mut Self) -> Option<T>,
    ) -> Option<[T; N]> {
        (0..N).map(|_| read(self)).collect::<Option<Vec<T>>>()?.try_into().ok()
    }
}
