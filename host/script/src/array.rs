//! A script's array.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};

use crate::value::{Kind, Value};
use crate::word::Word;

/// It has room only for the pages that have been written to, and stores only the elements that are not zero.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "Stored")]
pub(crate) struct Array {
    zero: Value,
    pages: Vec<Option<Box<Page>>>,
}

#[derive(Clone, Debug)]
struct Page {
    values: [Value; Array::PAGE],
    /// How many of them are not zero.
    used: usize,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    zero: Value,
    elements: BTreeMap<i32, Value>,
}

impl Array {
    pub(crate) const SIZE: i32 = 32_768;
    const PAGE: usize = 32;
    /// What a page counts as, and each place in the list of them.
    const PAGE_BYTES: usize = 512;
    const PLACE_BYTES: usize = 8;

    pub(crate) fn of(kind: Kind) -> Self {
        Self { zero: kind.zero(), pages: Vec::new() }
    }

    #[inline(always)]
    pub(crate) fn get(&self, index: i32) -> &Value {
        let index = index.cast_unsigned() as usize;
        match self.pages.get(index / Self::PAGE) {
            Some(Some(page)) => &page.values[index % Self::PAGE],
            _ => &self.zero,
        }
    }

    /// As in the game, a write outside the array does nothing. Says whether it has put a page to use.
    pub(crate) fn set(&mut self, index: i32, value: Value) -> bool {
        let position = index.cast_unsigned() as usize;
        let Some(Some(page)) = self.pages.get_mut(position / Self::PAGE) else {
            return self.set_on_new_page(index, value);
        };
        let (element, was_empty) = (&mut page.values[position % Self::PAGE], page.used == 0);
        let [was_used, is_used] = [&*element, &value].map(|value| *value != self.zero);
        page.used = page.used + usize::from(is_used) - usize::from(was_used);
        *element = if is_used { value } else { self.zero.clone() };
        was_empty && is_used
    }

    /// Sets an element if neither it nor the word is zero, which leaves the array's size as it is. Says whether it did.
    #[inline(always)]
    pub(crate) fn overwrite(&mut self, index: i32, word: Word) -> bool {
        let index = index.cast_unsigned() as usize;
        let Some(Some(page)) = self.pages.get_mut(index / Self::PAGE) else { return false };
        let element = &mut page.values[index % Self::PAGE];
        let can = word.is_far_from_zero() && Word::of(element).is_some_and(Word::is_far_from_zero);
        if can {
            word.store(element);
        }
        can
    }

    #[cold]
    fn set_on_new_page(&mut self, index: i32, value: Value) -> bool {
        if value == self.zero || !(0..Self::SIZE).contains(&index) {
            return false;
        }
        let (number, offset) = (index as usize / Self::PAGE, index as usize % Self::PAGE);
        let mut page = Page { values: std::array::from_fn(|_| self.zero.clone()), used: 1 };
        page.values[offset] = value;
        self.pages.resize(self.pages.len().max(number + 1), None);
        self.pages[number] = Some(Box::new(page));
        true
    }

    /// Gives back the pages that hold only zeros, which changes nothing that a script can see.
    pub(crate) fn trim(&mut self) {
        self.pages.iter_mut().for_each(|page| _ = page.take_if(|page| page.used == 0));
        self.pages
            .truncate(self.pages.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        self.pages.shrink_to_fit();
    }

    /// The bytes that it counts as, without its strings. They depend only on its elements.
    pub(crate) fn room(&self) -> usize {
        let is_used = |page: &Option<Box<Page>>| page.as_ref().is_some_and(|page| page.used > 0);
        self.pages.iter().filter(|page| is_used(page)).count() * Self::PAGE_BYTES
            + self.pages.iter().rposition(is_used).unwrap_or(0) * Self::PLACE_BYTES
    }

    /// The most that putting this element's page to use adds to that.
    pub(crate) fn room_for(index: i32) -> usize {
        Self::PAGE_BYTES + index as usize / Self::PAGE * Self::PLACE_BYTES
    }

    /// Those that are not zero.
    pub(crate) fn values(&self) -> impl Iterator<Item = &Value> {
        self.elements().map(|(_, value)| value)
    }

    fn elements(&self) -> impl Iterator<Item = (i32, &Value)> {
        let pages = (0..).step_by(Self::PAGE).zip(&self.pages);
        let pages = pages.filter_map(|(first, page)| Some((first.., &page.as_ref()?.values)));
        pages
            .flat_map(|(indices, values)| indices.zip(values))
            .filter(|(_, value)| **value != self.zero)
    }
}

impl From<Stored> for Array {
    fn from(Stored { zero, elements }: Stored) -> Self {
        let mut array = Self::of(Word::of(&zero).unwrap_or_default().kind);
        elements.into_iter().for_each(|(index, value)| _ = array.set(index, value));
        array
    }
}

impl Serialize for Array {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let elements = self.elements().map(|(index, value)| (index, value.clone())).collect();
        Stored { zero: self.zero.clone(), elements }.serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_stored_and_counted_by_its_elements_and_not_by_its_past() {
        let mut array = Array::of(Kind::Integer);
        for (index, value) in [(3, 7), (9000, 1), (40, 8), (9000, 0), (-1, 5), (Array::SIZE, 5)] {
            array.set(index, Value::Integer(value));
        }
        assert_eq!([3, 40, 9000, -1].map(|index| array.get(index).get::<i32>()), [7, 8, 0, 0]);
        assert_eq!(Vec::from_iter(array.elements().map(|(index, _)| index)), [3, 40]);
        assert_eq!(array.room(), 2 * Array::PAGE_BYTES + Array::PLACE_BYTES);
        assert!(array.set(9000, Value::Integer(2)) && !array.set(9001, Value::Integer(2)));
    }
}
