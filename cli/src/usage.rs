//! The command line's help and mistakes. clap's own words are English, so here is their Spanish.

use std::env;
use std::error::Error as _;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::ValueEnum;
use clap::error::{ContextKind, ErrorKind};

use crate::console::{say, wants_color};
use crate::language::{LanguageName, is_spanish, tr};
use crate::stop::{Run, Stop};

/// What clap writes into a help page. A phrase comes before those that it contains.
const PHRASES: [(&str, &str); 16] = [
    ("Usage:", "Uso:"),
    ("Commands:", "Comandos:"),
    ("Arguments:", "Argumentos:"),
    ("Options:", "Opciones:"),
    ("OPTIONS]", "OPCIONES]"),
    ("COMMAND]", "COMANDO]"),
    ("[default:", "[por omisión:"),
    ("[possible values:", "[valores posibles:"),
    ("Possible values:", "Valores posibles:"),
    ("[aliases:", "[alias:"),
    (
        "Print this message or the help of the given subcommand(s)",
        "Muestra este mensaje o la ayuda de un comando",
    ),
    ("Print help for the subcommand(s)", "Muestra la ayuda de un comando"),
    ("(see more with", "(hay más con"),
    ("(see a summary with", "(hay un resumen con"),
    ("Print help", "Muestra la ayuda"),
    ("Print version", "Muestra la versión"),
];

/// `--lang`, read ahead of clap, whose help is worded before it parses anything.
pub fn language_asked() -> Option<LanguageName> {
    let words = env::args_os().map(|word| word.to_string_lossy().into_owned());
    let words: Vec<_> = words.take_while(|word| word != "--").collect();
    words.windows(2).rev().find_map(|pair| {
        let name = if pair[0] == "--lang" { &pair[1] } else { pair[1].strip_prefix("--lang=")? };
        LanguageName::from_str(name, true).ok()
    })
}

/// Reads an option's number, or says in the user's language which are allowed.
pub fn whole<T>(allowed: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: Clone + Display + FromStr + PartialOrd,
{
    move |text| {
        let (min, max) = (allowed.start(), allowed.end());
        text.parse().ok().filter(|number| allowed.contains(number)).ok_or_else(|| {
            tr!(
                "it must be a whole number from {min} to {max}",
                "debe ser un número entero de {min} a {max}"
            )
        })
    }
}

/// Shows the help or the version that clap stopped at, or gives the mistake that it found.
pub fn answer(error: &clap::Error) -> Run {
    let text = error.render();
    if !error.use_stderr() {
        let page = if wants_color() { text.ansi().to_string() } else { text.to_string() };
        return say(translated(page).trim_end());
    }
    Err(Stop::Usage(match is_spanish() {
        true => mistake_in_spanish(error),
        false => text.to_string().trim_start_matches("error: ").trim_end().to_owned(),
    }))
}

fn translated(page: String) -> String {
    let phrases = PHRASES.iter().filter(|_| is_spanish());
    phrases.fold(page, |page, (english, spanish)| page.replace(english, spanish))
}

fn mistake_in_spanish(error: &clap::Error) -> String {
    use ContextKind::*;
    let detail = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let [argument, value, earlier, command] =
        [InvalidArg, InvalidValue, PriorArg, InvalidSubcommand]
            .map(|kind| detail(kind).unwrap_or_default());
    let mut text = match error.kind() {
        ErrorKind::UnknownArgument => format!("no se esperaba el argumento '{argument}'"),
        ErrorKind::InvalidSubcommand => format!("no existe el comando '{command}'"),
        ErrorKind::MissingRequiredArgument => format!("falta indicar {argument}"),
        ErrorKind::InvalidValue if value.is_empty() => format!("falta el valor de '{argument}'"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            format!("'{value}' no vale para '{argument}'")
        }
        ErrorKind::TooManyValues => format!("sobra el valor '{value}' en '{argument}'"),
        ErrorKind::ArgumentConflict if argument == earlier => {
            format!("'{argument}' no se puede repetir")
        }
        ErrorKind::ArgumentConflict => format!("'{argument}' no se puede usar con '{earlier}'"),
        ErrorKind::InvalidUtf8 => "un argumento no es texto UTF-8".to_owned(),
        _ => "los argumentos no son válidos".to_owned(),
    };
    let similar = [SuggestedSubcommand, SuggestedArg, SuggestedValue].into_iter().find_map(detail);
    text.extend(error.source().map(|why| format!(": {why}")));
    text.extend(detail(ValidValue).map(|values| format!("\n  [valores posibles: {values}]")));
    text.extend(similar.map(|similar| format!("\n\n  ¿Quiso decir '{similar}'?")));
    text.extend(detail(Usage).map(|usage| format!("\n\n{}", translated(usage))));
    text + "\n\nHay más información con '--help'."
}
