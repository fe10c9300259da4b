//! `Display` and `FromStr`, for what has a name or a text form.

/// Gives an enum `name`, `Display` and `FromStr`. Each value lists its name and then the other
/// spellings that are read, in lower case and without accents. `Error` must be in scope.
macro_rules! spelled {
    ($type:ty { $($value:ident = $name:literal $(| $other:literal)*),+ $(,)? }) => {
        impl $type {
            /// Its name in files and options. `parse` reads it in any letter case.
            #[must_use]
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name),+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                match $crate::text::folded(text).as_str() {
                    $($name $(| $other)* => Ok(Self::$value),)+
                    _ => Err(Error::UnknownName {
                        name: $crate::text::excerpt(text.trim()),
                        known: &[$($name),+],
                    }),
                }
            }
        }
    };
}
pub(crate) use spelled;

/// Gives a type that has `to_text` and `from_text` the same as `Display` and `FromStr`.
macro_rules! text_form {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&self.to_text())
            }
        }

        impl std::str::FromStr for $type {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                Self::from_text(text)
            }
        }
    };
}
pub(crate) use text_form;
