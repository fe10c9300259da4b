use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::language::{Message, into_message, tr};
use crate::mistake::MAX_MISTAKES;
use crate::text::printable;
use crate::{Language, Mistake};

/// A [`Message`] from its English and its Spanish. Both take their values from the scope.
macro_rules! worded {
    ($english:literal, $spanish:literal $(,)?) => {
        $crate::language::Message::new(|language| {
            $crate::language::tr!(language, $english, $spanish)
        })
    };
}
pub(crate) use worded;

/// Why a file, or text in a file's format, could not be read or written.
#[derive(Clone, Debug)]
pub struct FileError(Box<Parts>);
into_message!(FileError);

impl std::fmt::Display for FileError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

/// Not derived, so that the source is the `io::Error` itself and not the `Arc` that holds it.
impl std::error::Error for FileError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(self.io_error()?)
    }
}

/// Errors that say the same are equal.
impl PartialEq for FileError {
    fn eq(&self, other: &Self) -> bool {
        self.kind() == other.kind() && self.to_string() == other.to_string()
    }
}

impl Eq for FileError {}

#[derive(Clone, Debug)]
struct Parts {
    kind: FileErrorKind,
    path: Option<PathBuf>,
    line: Option<usize>,
    place: Option<Message>,
    cause: Message,
    io: Option<Arc<io::Error>>,
    /// The other mistakes of the same file.
    more: Vec<FileError>,
}

/// The broad cause of a [`FileError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileErrorKind {
    /// The file or its folder does not exist.
    NotFound,
    /// The system refused to read or write it.
    Io,
    /// It is past the size limit of its format.
    TooLarge,
    /// It is damaged or contradicts itself.
    Invalid,
    /// A newer version of the library wrote it.
    Newer,
}

impl FileError {
    /// The broad cause.
    pub fn kind(&self) -> FileErrorKind {
        self.0.kind
    }

    /// The file, unless the text came from none.
    pub fn path(&self) -> Option<&Path> {
        self.0.path.as_deref()
    }

    /// The line of the first mistake, from 1, if it has one. In a sheet it is the row.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// What the system reported, if it was the one to fail.
    pub fn io_error(&self) -> Option<&io::Error> {
        self.0.io.as_deref()
    }

    /// The file, the place in it and the cause, in words. A world can have several mistakes, up to
    /// 100, and then each has a line.
    pub fn message(&self, language: Language) -> String {
        let path = self.0.path.as_ref().map(|path| path.display().to_string());
        let line = |error: &Self| {
            let worded =
                error.0.place.iter().chain([&error.0.cause]).map(|text| text.text(language));
            let parts = path.as_deref().into_iter().chain(worded);
            parts.map(|part| printable(part, 400)).collect::<Vec<_>>().join(": ")
        };
        [self].into_iter().chain(&self.0.more).map(line).collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn new(kind: FileErrorKind, cause: Message) -> Self {
        let (path, line, place, io, more) = Default::default();
        Self(Box::new(Parts { kind, path, line, place, cause, io, more }))
    }

    /// The mistakes of a definition as one error, in the order of their lines.
    pub(crate) fn of_mistakes<Cause: Clone + Into<Message>>(
        mistakes: Vec<Mistake<Cause>>,
        line_of: impl Fn(&str) -> Option<usize>,
    ) -> Self {
        let mut all = Mistakes::default();
        for mistake in mistakes.iter().take(MAX_MISTAKES + 1) {
            let error = Self::invalid(Message::new(|language| mistake.message(language)));
            all.add(line_of(&mistake.key).into_iter().fold(error, Self::at_line));
        }
        all.0.sort_by_key(Self::line);
        all.finish().expect_err("a refusal has a mistake")
    }

    pub(crate) fn invalid(cause: impl Into<Message>) -> Self {
        Self::new(FileErrorKind::Invalid, cause.into())
    }

    /// Says where in the file, as in "cell B3".
    pub(crate) fn at(mut self, place: Message) -> Self {
        self.0.place = Some(place);
        self
    }

    /// Gives [`line`](Self::line) its value, and leaves the words to [`at`](Self::at).
    pub(crate) fn with_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        self.with_line(line).at(worded!("line {line}", "línea {line}"))
    }

    pub(crate) fn in_file(mut self, path: &Path) -> Self {
        self.0.path = Some(path.to_owned());
        self
    }
}

/// The mistakes of a file, gathered so that one run tells them all.
#[derive(Default)]
pub(crate) struct Mistakes(Vec<FileError>);

impl Mistakes {
    pub fn add(&mut self, mut mistake: FileError) {
        let more = std::mem::take(&mut mistake.0.more);
        let room = (MAX_MISTAKES + 1).saturating_sub(self.0.len());
        self.0.extend([mistake].into_iter().chain(more).take(room));
    }

    /// All of them as one error, if there are any.
    pub fn finish(mut self) -> Result<(), FileError> {
        if let Some(one_too_many) = self.0.get_mut(MAX_MISTAKES) {
            *one_too_many = FileError::invalid(worded!(
                "there are more mistakes; these are the first {MAX_MISTAKES}",
                "hay más errores; estos son los primeros {MAX_MISTAKES}",
            ));
        }
        let mut all = self.0.into_iter();
        all.next().map_or(Ok(()), |mut first| {
            first.0.more = all.collect();
            Err(first)
        })
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        let missing = error.kind() == io::ErrorKind::NotFound;
        let kind = if missing { FileErrorKind::NotFound } else { FileErrorKind::Io };
        let mut failure = Self::new(kind, Message::new(|language| system_cause(&error, language)));
        failure.0.io = Some(Arc::new(error));
        failure
    }
}

/// The system's own words are in whatever language it was installed in, so its errors are worded
/// by their kind. Its number tells the rest.
fn system_cause(error: &io::Error, language: Language) -> String {
    use io::ErrorKind::*;
    let (english, spanish) = match error.kind() {
        NotFound => ("No such file or directory", "no existe el archivo o la carpeta"),
        PermissionDenied => ("Permission denied", "permiso denegado"),
        AlreadyExists => ("File exists", "el archivo ya existe"),
        IsADirectory => ("Is a directory", "es una carpeta, no un archivo"),
        NotADirectory => ("Not a directory", "una parte de la ruta no es una carpeta"),
        ReadOnlyFilesystem => ("Read-only file system", "el disco es de solo lectura"),
        StorageFull => ("No space left on device", "no queda espacio en el disco"),
        QuotaExceeded => ("Disk quota exceeded", "se agotó la cuota de disco"),
        FileTooLarge => ("File too large", "el sistema no permite un archivo tan grande"),
        InvalidFilename => {
            ("File name too long or not valid", "el nombre es muy largo o no es válido")
        }
        ResourceBusy | ExecutableFileBusy => ("The file is in use", "el archivo está en uso"),
        BrokenPipe => ("Broken pipe", "el programa que leía cerró la tubería"),
        OutOfMemory => ("Cannot allocate memory", "no hay memoria suficiente"),
        _ if language == Language::English => return error.to_string(),
        _ => ("", "el sistema no pudo leer o escribir"),
    };
    let cause = language.pick(english, spanish);
    match error.raw_os_error() {
        Some(code) => {
            tr!(language, "{cause} (os error {code})", "{cause} (error {code} del sistema)")
        }
        None => cause.to_owned(),
    }
}
