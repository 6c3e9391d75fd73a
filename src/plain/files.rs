//! Reading the files that a command is given.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// No files at all means standard input, as `-` does.
pub fn or_standard_input(files: &[PathBuf]) -> Vec<PathBuf> {
    if files.is_empty() { vec![PathBuf::from("-")] } else { files.to_vec() }
}

/// Reads at most `most` bytes of a file. The path `-` means standard input.
pub fn read(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
