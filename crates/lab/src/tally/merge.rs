//! Adding tallies up.

use std::collections::BTreeMap;

/// An addition that is associative and commutative, with the default value as its zero.
pub(crate) trait Merge: Default {
    fn merge(&mut self, other: &Self);
}

/// Merges a struct field by field. A field that isn't listed fails to compile.
macro_rules! merge_fields {
    ($type:ty: $($field:ident),+) => {
        impl $crate::tally::Merge for $type {
            fn merge(&mut self, other: &Self) {
                let Self { $($field),+ } = other;
                $($crate::tally::Merge::merge(&mut self.$field, $field);)+
            }
        }
    };
}
pub(crate) use merge_fields;

impl Merge for u64 {
    fn merge(&mut self, other: &Self) {
        *self += other;
    }
}

impl Merge for i128 {
    fn merge(&mut self, other: &Self) {
        *self += other;
    }
}

/// For what is the same in every part that has it.
impl<T: Clone> Merge for Option<T> {
    fn merge(&mut self, other: &Self) {
        *self = self.take().or_else(|| other.clone());
    }
}

impl<T: Merge> Merge for [T; 2]
where
    Self: Default,
{
    fn merge(&mut self, other: &Self) {
        self.iter_mut().zip(other).for_each(|(mine, theirs)| mine.merge(theirs));
    }
}

impl<T: Merge> Merge for Vec<T> {
    fn merge(&mut self, other: &Self) {
        self.resize_with(self.len().max(other.len()), T::default);
        self.iter_mut().zip(other).for_each(|(mine, theirs)| mine.merge(theirs));
    }
}

impl<K: Ord + Copy, T: Merge> Merge for BTreeMap<K, T> {
    fn merge(&mut self, other: &Self) {
        other.iter().for_each(|(&key, theirs)| self.entry(key).or_default().merge(theirs));
    }
}
