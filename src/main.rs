//! The program is in the library crate, where its screens can use what the library keeps private.

#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> impl std::process::Termination {
    canyon_arcade::main()
}
