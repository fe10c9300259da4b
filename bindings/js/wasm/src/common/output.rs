//! To JavaScript's values: plain data, which can be posted between threads.

use std::cell::RefCell;
use std::collections::BTreeMap;

use js_sys::{Array, Object};
use juegos::{State, WinRate};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use super::Fallible;
use super::camel_case::CamelCase;

#[wasm_bindgen]
extern "C" {
    type Record;

    #[wasm_bindgen(method, indexing_setter)]
    fn set(this: &Record, key: &JsValue, value: &JsValue);
}

pub trait ToJs {
    fn to_js(&self) -> JsValue;
}

/// The result of a call that succeeded.
pub fn js(value: impl ToJs) -> Fallible {
    Ok(value.to_js())
}

/// A value of the library, by its serde definition.
pub fn plain(value: &impl Serialize) -> JsValue {
    const PLAIN: Serializer = Serializer::new()
        .serialize_missing_as_null(true)
        .serialize_maps_as_objects(true)
        .serialize_large_number_types_as_bigints(true);
    CamelCase(value).serialize(&PLAIN).expect("the library's values are plain data")
}

/// These types go out as [`plain`] gives them, and tsify declares them.
macro_rules! serialized {
    ($($type:ty),* $(,)?) => {$(
        impl $crate::common::ToJs for $type {
            fn to_js(&self) -> JsValue {
                $crate::common::plain(self)
            }
        }
    )*};
}
pub(crate) use serialized;

/// A key or a name. Decoding one costs more than a move does, so each is decoded once.
pub fn word(text: &'static str) -> JsValue {
    thread_local!(static WORDS: RefCell<BTreeMap<*const str, JsValue>> = RefCell::default());
    WORDS.with_borrow_mut(|words| words.entry(text).or_insert_with(|| text.into()).clone())
}

pub fn list(items: impl IntoIterator<Item = impl ToJs>) -> JsValue {
    Array::from_iter(items.into_iter().map(|item| item.to_js())).into()
}

pub fn record(fields: &[(&'static str, &dyn ToJs)]) -> JsValue {
    let record = Object::new().unchecked_into::<Record>();
    fields.iter().for_each(|(key, value)| record.set(&word(key), &value.to_js()));
    record.into()
}

/// An object literal, as in JavaScript: `object! { wave, kind: word("hit") }`.
macro_rules! object {
    (@value $key:ident) => { $key };
    (@value $key:ident $value:expr) => { $value };
    ($($key:ident $(: $value:expr)?),* $(,)?) => {
        $crate::common::record(&[$((stringify!($key), &object!(@value $key $($value)?))),*])
    };
}
pub(crate) use object;

pub fn name_of<T: PartialEq>(value: &T, names: &[(T, &'static str)]) -> JsValue {
    names.iter().find(|(named, _)| named == value).map(|(_, name)| word(name)).to_js()
}

/// The string that stands for each value of an enum, both ways.
macro_rules! names {
    ($enum:ident { $($value:ident: $name:literal),* $(,)? }) => {
        const _: () = {
            use $crate::common::{Fallible, FromJs, ToJs, name_of, one_of};

            const NAMES: &[($enum, &str)] = &[$(($enum::$value, $name)),*];

            impl ToJs for $enum {
                fn to_js(&self) -> JsValue {
                    name_of(self, NAMES)
                }
            }

            impl FromJs for $enum {
                fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
                    one_of(value, name, NAMES)
                }
            }
        };
    };
}
pub(crate) use names;

macro_rules! primitives {
    ($($type:ty),*) => {$(
        impl ToJs for $type {
            fn to_js(&self) -> JsValue {
                (*self).into()
            }
        }
    )*};
}
primitives!(bool, u8, i32, u32, usize, u64, u128, f64);

impl ToJs for str {
    fn to_js(&self) -> JsValue {
        self.into()
    }
}

impl ToJs for String {
    fn to_js(&self) -> JsValue {
        self.into()
    }
}

impl ToJs for JsValue {
    fn to_js(&self) -> JsValue {
        self.clone()
    }
}

impl<T: ToJs + ?Sized> ToJs for &T {
    fn to_js(&self) -> JsValue {
        T::to_js(self)
    }
}

impl<T: ToJs> ToJs for Option<T> {
    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::NULL, T::to_js)
    }
}

/// A cell.
impl<T: ToJs> ToJs for (T, T) {
    fn to_js(&self) -> JsValue {
        object! { x: self.0, y: self.1 }
    }
}

serialized!(State, WinRate);
