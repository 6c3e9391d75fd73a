//! The program itself is in the library crate, so that its screens can use the library's private
//! parts.

#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> impl std::process::Termination {
    canyon_arcade::main()
}
