//! The program is in the library crate, where its screens can use what the library keeps private.

#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> color_eyre::Result<std::process::ExitCode> {
    canyon_arcade::main()
}
