//! From JavaScript's values. Nothing is coerced: wasm-bindgen by itself would take NaN for 0.

use js_sys::{Function, JsString, Reflect, Uint8Array};
use serde_json::{Map, Value};
use wasm_bindgen::prelude::*;

use super::{Failure, Fallible, Status, check_room, failure, word};

/// Of a text or a file. No world or saved game that the library writes is longer.
const MAX_TEXT: u32 = 1 << 28;
const MAX_ITEMS: u32 = 1 << 25;
const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;

#[wasm_bindgen(raw_module = "../common/inspect.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn show(value: &JsValue) -> Result<String, JsValue>;

    #[wasm_bindgen(catch, js_name = lengthOf)]
    fn length_of(value: &JsValue) -> Result<Option<f64>, JsValue>;

    #[wasm_bindgen(catch, js_name = isRecord)]
    fn is_record(value: &JsValue) -> Result<bool, JsValue>;

    #[wasm_bindgen(catch, js_name = bytesOf)]
    fn bytes_of(value: &JsValue) -> Result<Option<Uint8Array>, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Object)]
    fn keys(value: &JsValue) -> Result<js_sys::Array, JsValue>;
}

pub trait FromJs: Sized {
    /// `name` is what messages call the value.
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self>;
}

pub trait Argument {
    fn read<T: FromJs>(&self, name: &str) -> Fallible<T>;

    fn text(&self, name: &str) -> Fallible<String> {
        self.read(name)
    }
}

impl Argument for JsValue {
    fn read<T: FromJs>(&self, name: &str) -> Fallible<T> {
        T::from_js(self, name)
    }
}

/// The seed given, or else a fresh one.
pub fn seed(value: JsValue) -> Fallible<u64> {
    Ok(value.read::<Option<u64>>("seed")?.unwrap_or_else(juegos::random_seed))
}

fn refuse(status: Status, value: &JsValue, name: &str, english: &str, spanish: &str) -> Failure {
    show(value).map_or_else(Failure, |found| {
        failure!(
            status,
            "`{name}` is {found}, but must be {english}",
            "`{name}` es {found}, pero debe ser {spanish}",
        )
    })
}

fn mistyped(value: &JsValue, name: &str, english: &str, spanish: &str) -> Failure {
    refuse(Status::WrongType, value, name, english, spanish)
}

fn check_length(length: f64, max: u32, name: &str) -> Fallible<()> {
    if length <= max.into() {
        return check_room();
    }
    Err(failure!(
        Status::OutOfRange,
        "the length of `{name}` is {length}, but must be at most {max}",
        "la longitud de `{name}` es {length}, pero debe ser como mucho {max}",
    ))
}

/// A bigint, or a number small enough to be exact.
fn whole(value: &JsValue, name: &str, max: u64) -> Fallible<u64> {
    let number = match value.as_f64() {
        Some(number) if number > MAX_SAFE_INTEGER && max == u64::MAX => {
            let (english, spanish) = ("a bigint at that size", "un bigint a ese tamaño");
            return Err(refuse(Status::OutOfRange, value, name, english, spanish));
        }
        Some(number) => (number >= 0.0 && number.fract() == 0.0).then_some(number as u64),
        None if value.is_bigint() => u64::try_from(value.clone()).ok(),
        None => return Err(mistyped(value, name, "a whole number", "un número entero")),
    };
    number.filter(|&number| number <= max).ok_or_else(|| {
        let english = format!("a whole number from 0 to {max}");
        let spanish = format!("un número entero de 0 a {max}");
        refuse(Status::OutOfRange, value, name, &english, &spanish)
    })
}

macro_rules! whole_numbers {
    ($($type:ty),*) => {$(
        impl FromJs for $type {
            fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
                Ok(whole(value, name, Self::MAX as u64)? as Self)
            }
        }
    )*};
}
whole_numbers!(u8, u32, u64, usize);

impl FromJs for f64 {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        value.as_f64().ok_or_else(|| mistyped(value, name, "a number", "un número"))
    }
}

impl FromJs for bool {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        value.as_bool().ok_or_else(|| mistyped(value, name, "true or false", "true o false"))
    }
}

impl FromJs for String {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        let text: &JsString =
            value.dyn_ref().ok_or_else(|| mistyped(value, name, "a string", "un texto"))?;
        check_length(text.length().into(), MAX_TEXT, name).map(|()| text.into())
    }
}

impl FromJs for Function {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        value.dyn_ref().cloned().ok_or_else(|| mistyped(value, name, "a function", "una función"))
    }
}

impl FromJs for JsValue {
    fn from_js(value: &JsValue, _: &str) -> Fallible<Self> {
        Ok(value.clone())
    }
}

/// The value with this name, among those of an enum.
pub fn one_of<T: Copy>(value: &JsValue, name: &str, names: &[(T, &str)]) -> Fallible<T> {
    let given = value.text(name)?;
    names.iter().find(|(_, known)| *known == given).map(|&(found, _)| found).ok_or_else(|| {
        let all = Vec::from_iter(names.iter().map(|&(_, known)| known)).join(", ");
        let (english, spanish) = (format!("one of {all}"), format!("uno de {all}"));
        refuse(Status::OutOfRange, value, name, &english, &spanish)
    })
}

impl<T: FromJs> FromJs for Option<T> {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        (!value.is_null_or_undefined()).then(|| value.read(name)).transpose()
    }
}

impl<T: FromJs> FromJs for Vec<T> {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        let length = length_of(value).map_err(Failure)?;
        let length = length.ok_or_else(|| mistyped(value, name, "an array", "un array"))?;
        check_length(length, MAX_ITEMS, name)?;
        let item = |index| {
            check_room()?;
            Reflect::get_u32(value, index).map_err(Failure)?.read(&format!("{name}[{index}]"))
        };
        (0..length as u32).map(item).collect()
    }
}

impl<T: FromJs> FromJs for [T; 2] {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        let items = value.read::<Vec<T>>(name)?;
        items.try_into().map_err(|_| mistyped(value, name, "a pair", "un par"))
    }
}

/// A `Uint8Array`, an `ArrayBuffer` or, more slowly, any array of numbers under 256.
pub struct Bytes(pub Vec<u8>);

impl FromJs for Bytes {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        Ok(Self(match bytes_of(value).map_err(Failure)? {
            Some(bytes) => {
                check_length(bytes.length().into(), MAX_TEXT, name).map(|()| bytes.to_vec())?
            }
            None => value.read(name)?,
        }))
    }
}

/// Plain data, for the library to read a definition from. The deserializer of serde-wasm-bindgen
/// would take NaN for null, and end the module on a cycle or a huge array.
impl FromJs for Value {
    fn from_js(value: &JsValue, name: &str) -> Fallible<Self> {
        const MAX_DEPTH: usize = 8;
        let is_shallow = name.matches(['.', '[']).count() < MAX_DEPTH;
        Ok(match value.as_f64() {
            Some(n) if n.fract() == 0.0 && n.abs() <= MAX_SAFE_INTEGER => (n as i64).into(),
            Some(n) if n.is_finite() => n.into(),
            Some(_) => return Err(refuse(Status::OutOfRange, value, name, "finite", "finito")),
            _ if value.is_null_or_undefined() => Self::Null,
            _ if value.is_bigint() => u64::from_js(value, name)?.into(),
            _ if value.is_string() => value.text(name)?.into(),
            _ if value.as_bool().is_some() => value.is_truthy().into(),
            _ if is_shallow && length_of(value).map_err(Failure)?.is_some() => {
                Self::Array(value.read(name)?)
            }
            _ if is_shallow && is_record(value).map_err(Failure)? => {
                Options::new(value, name)?.rest()?.into()
            }
            _ => return Err(mistyped(value, name, "plain data", "un dato simple")),
        })
    }
}

/// An object whose keys are read one by one.
pub struct Options<'a> {
    object: &'a JsValue,
    name: &'a str,
    read: Vec<&'static str>,
}

impl<'a> Options<'a> {
    pub fn new(object: &'a JsValue, name: &'a str) -> Fallible<Self> {
        if !object.is_object() {
            return Err(mistyped(object, name, "an object", "un objeto"));
        }
        Ok(Self { object, name, read: Vec::new() })
    }

    pub fn get<T: FromJs>(&mut self, key: &'static str) -> Fallible<T> {
        self.read.push(key);
        let value = Reflect::get(self.object, &word(key)).map_err(Failure)?;
        value.read(&[self.name, ".", key].concat())
    }

    pub fn optional<T: FromJs>(&mut self, key: &'static str) -> Fallible<Option<T>> {
        self.get(key)
    }

    /// The keys that were not read, with their values.
    pub fn rest(self) -> Fallible<Map<String, Value>> {
        let mut rest = Map::new();
        for key in keys(self.object).map_err(Failure)? {
            let text = key.text(self.name)?;
            if !self.read.contains(&&*text) {
                let value = Reflect::get(self.object, &key).map_err(Failure)?;
                let value =
                    value.read(&format!("{}.{}", self.name, text.replace(['.', '['], "")))?;
                rest.insert(text, value);
            }
        }
        Ok(rest)
    }

    /// Refuses any key that was not read, since a misspelt one would pass for left out.
    pub fn finish(self) -> Fallible<()> {
        let known = Vec::from_iter(self.read.iter().map(|key| word(key)));
        let unknown = keys(self.object).map_err(Failure)?.iter().find(|key| !known.contains(key));
        let Some(key) = unknown else { return Ok(()) };
        let (name, key, known) = (self.name, show(&key).map_err(Failure)?, self.read.join(", "));
        Err(failure!(
            Status::WrongType,
            "`{name}` has the key {key}, but takes only {known}",
            "`{name}` tiene la clave {key}, pero solo admite {known}",
        ))
    }
}
