//! Where the saves are.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

pub const UNFINISHED: &str = "unfinished";
pub const FINISHED: &str = "finished";
pub const DRAFT_PREFIX: &str = ".draft-";
/// Of a file's name: the time of its last move, so that names sort by it.
pub const STAMP: &str = "%Y%m%dT%H%M%S%.9fZ";

/// `None` where the user has no home folder, and names no other.
pub fn usual() -> Option<PathBuf> {
    if let Some(named) = env::var_os("CANYON_DATA_DIR").filter(|folder| !folder.is_empty()) {
        return Some(named.into());
    }
    // etcetera wants a home folder even where this variable makes one needless.
    let xdg = env::var_os("XDG_DATA_HOME").map(PathBuf::from);
    let xdg =
        xdg.filter(|folder| folder.is_absolute() && cfg!(all(unix, not(target_os = "macos"))));
    let native = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir());
    Some(xdg.or_else(native)?.join("canyon-arcade"))
}
