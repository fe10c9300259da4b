//! The deserializer. The type being read says what it wants, so each refusal can say so too.

use serde::de::{self, DeserializeSeed, Deserializer, Error as _, IntoDeserializer, Visitor};
use serde_json::Value;

use super::is_spelling_of;
use super::misfit::{Failure, Misfit, is_not};
use crate::file::worded;
use crate::language::Message;
use crate::mistake::below;

pub(super) struct Reader<'a> {
    /// `None` stands in for a wrong value, and reads as the emptiest of any type.
    value: Option<&'a Value>,
    /// The keys below this value that failed. One that is here once is left out, and one that is
    /// here twice cannot be done without.
    set_aside: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    pub fn new(value: &'a Value, set_aside: &'a [String]) -> Self {
        Self { value: Some(value), set_aside: set_aside.iter().map(String::as_str).collect() }
    }

    fn failures_of(&self, key: &str) -> usize {
        self.set_aside.iter().filter(|&&failed| failed == key).count()
    }

    fn child(&self, key: &str, value: Option<&'a Value>) -> Self {
        let set_aside = self.set_aside.iter().filter_map(|failed| below(failed, key)).collect();
        Self { value: value.filter(|_| self.failures_of(key) == 0), set_aside }
    }

    fn expect<T>(
        &self,
        get: impl FnOnce(&'a Value) -> Option<T>,
        expected: impl FnOnce() -> Message,
    ) -> Result<Option<T>, Failure> {
        let refusal = |value| Failure::here(Misfit::Shape(is_not(value, &expected())));
        self.value.map(|value| get(value).ok_or_else(|| refusal(value))).transpose()
    }

    fn text(&self) -> Result<Option<&'a str>, Failure> {
        self.expect(Value::as_str, || worded!("text between quotes", "un texto entre comillas"))
    }

    /// Numbers that can pass 2^63, where TOML's end, may come as text.
    fn whole<T: TryFrom<u128> + Default>(&self, max: u128) -> Result<T, Failure> {
        let Some(value) = self.value else { return Ok(T::default()) };
        let written = value.as_str().filter(|_| max >> 63 > 0).and_then(|n| n.trim().parse().ok());
        let number = value.as_u64().map(u128::from).or(written);
        number.and_then(|number| number.try_into().ok()).ok_or_else(|| {
            let expected =
                worded!("a whole number from 0 to {max}", "un número entero de 0 a {max}");
            let misfit = if value.is_number() { Misfit::Value } else { Misfit::Shape };
            Failure::here(misfit(is_not(value, &expected)))
        })
    }
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $type:ty),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
            visitor.$visit(self.whole(<$type>::MAX.into())?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Reader<'de> {
    type Error = Failure;

    whole_numbers!(
        deserialize_u8 visit_u8 u8,
        deserialize_u16 visit_u16 u16,
        deserialize_u32 visit_u32 u32,
        deserialize_u64 visit_u64 u64,
        deserialize_u128 visit_u128 u128
    );

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 f32 char bytes byte_buf unit unit_struct tuple_struct identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        self.value.unwrap_or(&Value::Null).deserialize_any(visitor).map_err(Failure::custom)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        let flag = self.expect(Value::as_bool, || worded!("true or false", "true o false"))?;
        visitor.visit_bool(flag.unwrap_or_default())
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        let number = self.expect(Value::as_f64, || worded!("a number", "un número"))?;
        visitor.visit_f64(number.unwrap_or_default())
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        visitor.visit_borrowed_str(self.text()?.unwrap_or_default())
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        if self.value.is_none_or(Value::is_null) {
            return visitor.visit_none();
        }
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Failure> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        choices: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Failure> {
        let word = self.text()?.or(choices.first().copied()).unwrap_or_default();
        visitor.visit_enum(as_known(word, choices).into_deserializer())
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        let items = self.expect(Value::as_array, || worded!("a list", "una lista"))?;
        visitor.visit_seq(Items { list: self, items: (1..).zip(items.into_iter().flatten()) })
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        len: usize,
        visitor: V,
    ) -> Result<V::Value, Failure> {
        let items = self.expect(Value::as_array, || worded!("a list", "una lista"))?;
        match items.map_or(0, Vec::len) {
            found if found == len => self.deserialize_seq(visitor),
            found => Err(Failure::here(Misfit::Shape(worded!(
                "the list needs {len} values, but has {found}",
                "la lista necesita {len} valores, pero tiene {found}",
            )))),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        self.deserialize_struct("", &[], visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Failure> {
        let table = self.expect(Value::as_object, || worded!("a table", "una tabla"))?;
        let written = (table.into_iter().flatten())
            .map(|(key, value)| (as_known(key, keys), Some(value)))
            .filter(|&(key, value)| value != Some(&Value::Null) && self.failures_of(key) == 0);
        let needed = keys.iter().filter(|key| self.failures_of(key) > 1).map(|&key| (key, None));
        let entries = written.chain(needed).map(|(key, value)| (key, self.child(key, value)));
        visitor.visit_map(Entries { entries, current: None })
    }
}

fn as_known<'a>(written: &'a str, names: &[&'a str]) -> &'a str {
    names.iter().find(|name| is_spelling_of(written, name)).unwrap_or(&written)
}

struct Items<'a, I> {
    list: Reader<'a>,
    items: I,
}

impl<'de, I: Iterator<Item = (usize, &'de Value)>> de::SeqAccess<'de> for Items<'de, I> {
    type Error = Failure;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Failure> {
        let Some((number, item)) = self.items.next() else { return Ok(None) };
        let read = seed.deserialize(self.list.child(&number.to_string(), Some(item)));
        read.map(Some).map_err(|failure| failure.inside(number))
    }
}

struct Entries<'a, I> {
    entries: I,
    current: Option<(&'a str, Reader<'a>)>,
}

impl<'de, I: Iterator<Item = (&'de str, Reader<'de>)>> de::MapAccess<'de> for Entries<'de, I> {
    type Error = Failure;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Failure> {
        self.current = self.entries.next();
        let Some((key, _)) = self.current else { return Ok(None) };
        seed.deserialize(key.into_deserializer()).map(Some).map_err(|f: Failure| f.inside(key))
    }

    fn next_value_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<T::Value, Failure> {
        let (key, value) = self.current.take().ok_or(Failure::here(Misfit::Missing))?;
        seed.deserialize(value).map_err(|failure| failure.inside(key))
    }
}
