//! Text as people write it, and as messages show it.

/// Whether a character can command a terminal or rearrange the text around it: the C0 and C1
/// controls, line separators, and direction overrides, embeddings and isolates.
#[must_use]
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Foreign text made safe for a message: control characters escaped, and cut after `max_chars`.
pub(crate) fn printable(text: &str, max_chars: usize) -> String {
    let mut shown = String::new();
    for (count, c) in text.chars().enumerate() {
        match c {
            _ if count == max_chars => return shown + "...",
            c if is_control(c) => shown.extend(c.escape_default()),
            c => shown.push(c),
        }
    }
    shown
}

/// As much of a user's text as a message quotes. Any valid name fits.
pub(crate) fn excerpt(text: &str) -> String {
    printable(text, 100)
}

/// A word in lower case, without Spanish accents or the spaces around it. It is for comparing with
/// known words and names, so it is cut after 200 characters.
#[must_use]
pub fn folded(word: &str) -> String {
    let plain = |c| match c {
        'á' => 'a',
        'é' => 'e',
        'í' => 'i',
        'ó' => 'o',
        'ú' | 'ü' => 'u',
        _ => c,
    };
    let lower = word.trim().chars().take(200).flat_map(char::to_lowercase);
    lower.filter(|&c| c != '\u{301}').map(plain).collect()
}
