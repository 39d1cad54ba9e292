//! The files of a crate import each other in one direction only.
//!
//! A file imports another if it names something that is defined there, through however many
//! re-exports. A re-export itself is no import, and unit tests may import anything.
//!
//! A module's children are parts of it: they may use what it defines, as when each adds methods to
//! its type, and that is not counted. What a module takes from its children is counted, so a child
//! can't import a file that imports its parent, if the parent uses that child.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;

use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

use crate::workspace;

/// The segments of a path. A module's are counted from the crate's root.
type Path = Vec<String>;

/// What one file brings into scope, and what it names.
#[derive(Default)]
struct Module {
    aliases: BTreeMap<String, Path>,
    globs: Vec<Path>,
    defined: BTreeSet<String>,
    imports: Vec<Path>,
}

impl Module {
    fn parse(source: &str) -> Self {
        let mut module = Self::default();
        module.visit_file(&syn::parse_file(source).unwrap());
        module
    }

    fn add_use(&mut self, mut path: Path, tree: &UseTree, is_import: bool) {
        let (name, alias) = match tree {
            UseTree::Path(parent) => {
                path.push(parent.ident.to_string());
                return self.add_use(path, &parent.tree, is_import);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.add_use(path.clone(), it, is_import));
            }
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        self.imports.extend(is_import.then(|| path.clone()));
        self.aliases.insert(alias.unwrap_or_else(|| path.last().unwrap().clone()), path);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            Item::Mod(module) if module.ident == "tests" => return,
            Item::Use(it) => {
                return self.add_use(
                    Path::new(),
                    &it.tree,
                    matches!(it.vis, Visibility::Inherited),
                );
            }
            Item::Const(it) => Some(&it.ident),
            Item::Enum(it) => Some(&it.ident),
            Item::Fn(it) => Some(&it.sig.ident),
            Item::Macro(it) => it.ident.as_ref(),
            Item::Static(it) => Some(&it.ident),
            Item::Struct(it) => Some(&it.ident),
            Item::Trait(it) => Some(&it.ident),
            Item::Type(it) => Some(&it.ident),
            _ => None,
        };
        self.defined.extend(name.map(ToString::to_string));
        visit::visit_item(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.imports.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// `pub(super)` is no import.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

struct Crate(BTreeMap<Path, Module>);

impl Crate {
    /// From files with their paths below `src`.
    fn parse<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let module = |(file, source): (&str, &str)| {
            let segments = file.trim_end_matches(".rs").split('/');
            let path = segments.filter(|&name| name != "lib" && name != "mod").map(String::from);
            (path.collect(), Module::parse(source))
        };
        Self(files.into_iter().map(module).collect())
    }

    /// The module that `path` leads to from `scope`, or that defines the item that it leads to.
    fn resolve(&self, scope: &[String], path: &[String]) -> Option<Path> {
        let Some((first, rest)) = path.split_first() else { return Some(scope.to_vec()) };
        let module = &self.0[scope];
        let child = [scope, std::slice::from_ref(first)].concat();
        // A function may have the name of its module, and an alias that of another crate.
        let alias = module.aliases.get(first);
        let alias = alias.filter(|target| target[0] != *first || self.0.contains_key(&child));
        match first.as_str() {
            "crate" => self.resolve(&[], rest),
            "self" => self.resolve(scope, rest),
            "super" => self.resolve(scope.split_last()?.1, rest),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            _ if module.defined.contains(first) => Some(scope.to_vec()),
            _ if let Some(target) = alias => self.resolve(scope, &[target, rest].concat()),
            _ => (module.globs.iter())
                .filter(|glob| {
                    matches!(glob[0].as_str(), "crate" | "self" | "super")
                        || self.0.contains_key(&[scope, &glob[..1]].concat())
                })
                .filter_map(|glob| self.resolve(scope, glob))
                .find(|source| self.0[source].defined.contains(first)),
        }
    }

    fn imports_of(&self, scope: &Path) -> BTreeSet<Path> {
        let module = &self.0[scope];
        // Alone, a child's name is that of a variable.
        let is_variable = |path: &Path| {
            path.len() == 1
                && !module.aliases.contains_key(&path[0])
                && self.0.contains_key(&[&scope[..], path].concat())
        };
        let paths = module.imports.iter().filter(|path| !is_variable(path));
        let targets = paths.filter_map(|path| self.resolve(scope, path));
        targets.filter(|target| !scope.starts_with(target)).collect()
    }

    /// The shortest cycle through each import that is in one.
    fn cycles(&self) -> BTreeSet<String> {
        let graph: BTreeMap<_, _> = self.0.keys().map(|it| (it, self.imports_of(it))).collect();
        let imports = graph.iter().flat_map(|(&from, all)| all.iter().map(move |to| (from, to)));
        imports.filter_map(|(from, to)| shortest_route(&graph, to, from)).map(describe).collect()
    }
}

fn shortest_route<'a>(
    graph: &'a BTreeMap<&Path, BTreeSet<Path>>,
    start: &'a Path,
    end: &Path,
) -> Option<Vec<&'a Path>> {
    let (mut routes, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(route) = routes.pop_front() {
        let last = *route.last()?;
        if last == end {
            return Some(route);
        }
        for next in &graph[last] {
            if seen.insert(next) {
                routes.push_back([&route[..], &[next]].concat());
            }
        }
    }
    None
}

/// The same text wherever the cycle was entered.
fn describe(mut cycle: Vec<&Path>) -> String {
    let first = (0..cycle.len()).min_by_key(|&index| cycle[index]).unwrap();
    cycle.rotate_left(first);
    cycle.push(cycle[0]);
    cycle.iter().map(|module| module.join("::")).collect::<Vec<_>>().join(" -> ")
}

#[test]
fn no_crate_has_an_import_cycle() {
    let mut cycles = Vec::new();
    for folder in workspace::crates().keys() {
        let src = workspace::root().join(folder).join("src");
        let files = workspace::sources(folder);
        let sources: Vec<_> = files.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
        let names = files.iter().map(|file| file.strip_prefix(&src).unwrap().to_str().unwrap());
        let found = Crate::parse(names.zip(sources.iter().map(String::as_str))).cycles();
        cycles.extend(found.iter().map(|cycle| format!("{folder}: {cycle}")));
    }
    assert!(cycles.is_empty(), "these files import each other:\n{}", cycles.join("\n"));
}

#[test]
fn a_cycle_is_found_through_re_exports_and_children_but_not_between_child_and_parent() {
    let cycles = |a_child: &str, b: &str| {
        let files = [
            ("lib.rs", "mod a; mod b; pub use a::A; pub use b::*;"),
            ("a/mod.rs", "mod child; pub struct A(child::Child);"),
            ("a/child.rs", a_child),
            ("b.rs", b),
        ];
        Vec::from_iter(Crate::parse(files).cycles())
    };
    let b = "use crate::A; pub struct B(A);";
    assert_eq!(cycles("use crate::B; pub struct Child(B);", b), ["a -> a::child -> b -> a"]);
    assert_eq!(cycles("pub struct Child(super::A);", b), [""; 0]);
    let only_in_tests = "pub struct B; #[cfg(test)] mod tests { use crate::A; }";
    assert_eq!(cycles("pub struct Child(crate::B);", only_in_tests), [""; 0]);
}
