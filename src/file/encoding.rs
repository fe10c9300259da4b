//! From bytes to text, whatever editor or spreadsheet saved them.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{FileError, worded};

/// The detector is slow, and this much from the first accent on is plenty.
const SAMPLE: usize = 256 << 10;

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    let ascii = bytes.iter().take_while(|byte| byte.is_ascii()).count();
    let sample = &bytes[..bytes.len().min(ascii + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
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
