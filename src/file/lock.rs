//! Taking turns at a file that processes and users share.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use super::replace::{copy_access, followed};

/// Exclusive use of a file, until this is dropped or the process dies. The lock is on `NAME.lock`,
/// because saving replaces the file itself.
pub(super) struct Lock(File);

impl Lock {
    pub fn wait_for(path: &Path) -> io::Result<Self> {
        let mut name = followed(path)?.into_os_string();
        name.push(".lock");
        let file = match File::create_new(&name) {
            Ok(new) => {
                // Whoever may use the file may lock it, whatever this user's umask.
                let _ = fs::metadata(path).and_then(|shared| copy_access(&shared, &new));
                new
            }
            // Another user's may only be readable, which is enough except over a network.
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                File::options().read(true).write(true).open(&name).or_else(|_| File::open(&name))?
            }
            Err(error) => return Err(error),
        };
        match file.lock() {
            // As on Android, where no other program shares an app's files.
            Err(error) if error.kind() == ErrorKind::Unsupported => Ok(Self(file)),
            locked => locked.map(|()| Self(file)),
        }
    }
}

impl Drop for Lock {
    /// Closing is not enough: a child forked meanwhile has the file open too, and would keep it.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_of_the_descriptor_as_a_forked_child_has_does_not_keep_the_lock() {
        let folder = tempfile::tempdir().unwrap();
        let lock = Lock::wait_for(&folder.path().join("times")).unwrap();
        let _inherited = lock.0.try_clone().unwrap();
        let other = File::open(folder.path().join("times.lock")).unwrap();
        assert!(other.try_lock().is_err());
        drop(lock);
        assert!(other.try_lock().is_ok());
    }
}
