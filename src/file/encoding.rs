//! From bytes to text, whatever editor or spreadsheet saved them.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{FileError, worded};

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, damaged) = detector.guess(Some(b"es"), Utf8Detection::Allow).decode(bytes);
    if damaged {
        let name = encoding.name();
        let cause = worded!("the text is not valid {name}", "el texto no es {name} válido");
        return Err(FileError::invalid(cause));
    }
    Ok(text)
}

/// Drops a byte order mark and the end mark of DOS, and ends every line with `\n`.
pub(crate) fn tidy(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}
