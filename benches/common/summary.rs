//! Ends `cargo bench` with a table of the ratios that the benchmarks before it noted.

use std::{fs, io};

const RATIOS: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/ratios");

fn main() -> io::Result<()> {
    fs::create_dir_all(RATIOS)?;
    let mut files: Vec<_> = fs::read_dir(RATIOS)?.collect::<Result<_, _>>()?;
    files.sort_by_key(fs::DirEntry::file_name);
    println!("How many times longer the first takes than the second:");
    for file in files {
        print!("\n{}\n{}", file.file_name().display(), fs::read_to_string(file.path())?);
    }
    fs::remove_dir_all(RATIOS)
}
