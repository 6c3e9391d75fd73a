//! The source's imports run one way. This test reads the `use` lines under `src/`, and fails if
//! two folders that stand side by side import each other, directly or through others.
#![allow(clippy::unwrap_used, reason = "a test that cannot read the source should stop")]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path below the crate's root, such as `["games", "chaco"]`.
type Module = Vec<String>;

/// The text of each module in `folder`, which is the module `path`.
fn read_modules(folder: &Path, path: &Module, modules: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let file = entry.unwrap().path();
        let mut module = path.clone();
        match file.file_stem().unwrap().to_str().unwrap() {
            "mod" | "lib" => {}
            name => module.push(name.to_owned()),
        }
        if file.is_dir() {
            read_modules(&file, &module, modules);
        } else {
            modules.insert(module, fs::read_to_string(file).unwrap());
        }
    }
}

/// The paths that a module's top-level `use` lines name. rustfmt leaves those lines unindented.
fn imports(module: &Module, text: &str) -> Vec<Module> {
    let mut paths = Vec::new();
    for rest in text.split("\nuse ").skip(1) {
        let statement: String = rest.split(';').next().unwrap().split_whitespace().collect();
        let (stem, names) = statement.split_once('{').unwrap_or(("", &statement));
        for name in names.trim_end_matches('}').split(',') {
            let mut path = module.clone();
            for segment in format!("{stem}{name}").split("::") {
                match segment {
                    "crate" => path.clear(),
                    "super" => _ = path.pop(),
                    _ => path.push(segment.to_owned()),
                }
            }
            paths.push(path);
        }
    }
    paths
}

#[test]
fn no_folder_imports_itself_through_its_neighbours() {
    let mut modules = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut modules);

    // An import is an edge between the two neighbours at which its two paths part.
    let mut edges = BTreeMap::<Module, BTreeSet<Module>>::new();
    for (module, text) in &modules {
        for path in imports(module, text) {
            let Some(depth) = module.iter().zip(&path).position(|(own, other)| own != other) else {
                continue;
            };
            if modules.contains_key(&path[..=depth]) {
                edges.entry(module[..=depth].to_vec()).or_default().insert(path[..=depth].to_vec());
            }
        }
    }
    assert!(edges[&vec!["games".to_owned()]].contains(&vec!["engine".to_owned()]));

    // Whatever imports nothing that is left cannot be part of a cycle.
    while let Some(leaf) = edges.iter().find(|(_, to)| to.iter().all(|to| !edges.contains_key(to)))
    {
        let leaf = leaf.0.clone();
        edges.remove(&leaf);
    }
    assert!(
        edges.is_empty(),
        "these modules import in a cycle, or import one that does: {edges:#?}"
    );
}
