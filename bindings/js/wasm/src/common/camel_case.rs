//! The library's serde keys are those of its files, such as `min_score`, and JavaScript's are in
//! camelCase. This serializer respells keys and enums on their way, and leaves users' texts alone.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::ser::{self, Impossible, Serialize, Serializer};

/// Wraps a value, a serializer or one of its compounds.
pub struct CamelCase<T>(pub T);

/// Serde's names are static, so each is respelt once and kept.
fn respelt(name: &'static str) -> &'static str {
    thread_local!(static NAMES: RefCell<BTreeMap<*const str, &'static str>> = RefCell::default());
    let respell = || {
        let word = |(number, word): (usize, &str)| match word.split_at(1) {
            (first, rest) if number == 0 => first.to_ascii_lowercase() + rest,
            (first, rest) => first.to_ascii_uppercase() + rest,
        };
        &*String::from_iter(name.split(['_', '-']).enumerate().map(word)).leak()
    };
    NAMES.with_borrow_mut(|names| *names.entry(name).or_insert_with(respell))
}

impl<T: Serialize + ?Sized> Serialize for CamelCase<&T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(CamelCase(serializer))
    }
}

/// `method(parameters) -> Result = body`, where the body names the inner serializer.
macro_rules! methods {
    ($inner:ident; $($method:ident $(<$t:ident>)? ($($name:tt: $type:ty),*) -> $ok:ty = $body:expr;)*) => {$(
        fn $method $(<$t: Serialize + ?Sized>)? (self, $($name: $type),*) -> Result<$ok, S::Error> {
            let $inner = self.0;
            $body
        }
    )*};
    ($($method:ident($type:ty)),*) => {
        methods!(to; $($method(value: $type) -> S::Ok = to.$method(value);)*);
    };
}

type Name = &'static str;

fn untagged<S: Serializer, T>(_: S) -> Result<T, S::Error> {
    Err(ser::Error::custom("an enum with data needs `serde(tag)` to reach JavaScript"))
}

impl<S: Serializer> Serializer for CamelCase<S> {
    type Ok = S::Ok;
    type Error = S::Error;
    type SerializeSeq = CamelCase<S::SerializeSeq>;
    type SerializeTuple = CamelCase<S::SerializeTuple>;
    type SerializeMap = CamelCase<S::SerializeMap>;
    type SerializeStruct = CamelCase<S::SerializeStruct>;
    type SerializeTupleStruct = S::SerializeTupleStruct;
    type SerializeTupleVariant = Impossible<S::Ok, S::Error>;
    type SerializeStructVariant = Impossible<S::Ok, S::Error>;

    methods! {
        serialize_i8(i8), serialize_i16(i16), serialize_i32(i32), serialize_i64(i64),
        serialize_u8(u8), serialize_u16(u16), serialize_u32(u32), serialize_u64(u64),
        serialize_f32(f32), serialize_f64(f64), serialize_bool(bool), serialize_char(char),
        serialize_str(&str), serialize_bytes(&[u8]), serialize_unit_struct(Name)
    }

    methods! { to;
        serialize_none() -> S::Ok = to.serialize_none();
        serialize_unit() -> S::Ok = to.serialize_unit();
        serialize_some<T>(value: &T) -> S::Ok = to.serialize_some(&CamelCase(value));
        serialize_newtype_struct<T>(_: Name, value: &T) -> S::Ok = CamelCase(value).serialize(to);
        serialize_unit_variant(of: Name, index: u32, name: Name) -> S::Ok =
            to.serialize_unit_variant(of, index, respelt(name));
        serialize_seq(len: Option<usize>) -> Self::SerializeSeq = to.serialize_seq(len).map(CamelCase);
        serialize_tuple(len: usize) -> Self::SerializeTuple = to.serialize_tuple(len).map(CamelCase);
        serialize_map(len: Option<usize>) -> Self::SerializeMap = to.serialize_map(len).map(CamelCase);
        serialize_struct(name: Name, len: usize) -> Self::SerializeStruct =
            to.serialize_struct(name, len).map(CamelCase);
        serialize_tuple_struct(name: Name, len: usize) -> Self::SerializeTupleStruct =
            to.serialize_tuple_struct(name, len);
        serialize_newtype_variant<T>(_: Name, _: u32, _: Name, _: &T) -> S::Ok = untagged(to);
        serialize_tuple_variant(_: Name, _: u32, _: Name, _: usize) -> Self::SerializeTupleVariant =
            untagged(to);
        serialize_struct_variant(_: Name, _: u32, _: Name, _: usize) -> Self::SerializeStructVariant =
            untagged(to);
    }
}

/// `Trait: method(key)`, for each method that takes a value.
macro_rules! compounds {
    ($($compound:ident: $($method:ident($($key:ident)?)),*;)*) => {$(
        impl<C: ser::$compound> ser::$compound for CamelCase<C> {
            type Ok = C::Ok;
            type Error = C::Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $($key: Name,)? value: &T) -> Result<(), C::Error> {
                self.0.$method($(respelt($key),)? &CamelCase(value))
            })*

            fn end(self) -> Result<C::Ok, C::Error> {
                self.0.end()
            }
        }
    )*};
}
compounds! {
    SerializeSeq: serialize_element();
    SerializeTuple: serialize_element();
    SerializeMap: serialize_key(), serialize_value();
    SerializeStruct: serialize_field(key);
}
