//! Messages that are nested far deeper than a stack can follow.

pub mod types;

use super::derives::{add_derived, decode, encode_within};
use super::plan::{Part, Plan, Setting, Shape};
use super::worker::{Trial, with_aligned};
use crate::adapters::offer;
use crate::harness::{Adapters, Entry, NoTwin};
use anyhow::{Context, Result, anyhow, ensure};
use types::{Leaf, LeafWithLists, Lists, Tree};

const DEPTHS: [usize; 8] = [30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000];
/// For writing, which recurses too. Only the part that is used takes memory.
const WRITING_STACK_BYTES: usize = 640 << 20;
const MOST_BYTES_PER_LEVEL: usize = 64;
/// What a setting allows.
pub const DEPTH_LIMIT: usize = 128;

/// Makes a message of so many levels.
pub type Deep = fn(&Entry, usize) -> Result<Vec<u8>>;
/// Reads a message, and says how many levels it found.
pub type Descend = fn(&Entry, &mut [u8]) -> Result<usize>;

/// How an entry writes and reads each shape that its format has.
#[derive(Clone, Copy)]
pub struct Nesting {
    pub tree: Deep,
    pub read_tree: Descend,
    /// Reads an ordinary type, if the format can hold a field that the reader does not know.
    pub read_leaf: Option<Descend>,
    pub lists: Option<Deep>,
    /// The format's own way to nest, and what that is.
    pub other: Option<(&'static str, Deep)>,
    /// The documented limit on depth, with readers of a tree and of an ordinary type that use it.
    pub limit: Option<(&'static str, Descend, Descend)>,
}

impl Nesting {
    pub const DERIVED: Self =
        Self { tree: deep_tree, read_tree, read_leaf: None, lists: None, other: None, limit: None };
    pub const SKIPPING: Self = Self { read_leaf: Some(read_leaf), ..Self::DERIVED };
    pub const SERDE: Self = Self { lists: Some(deep_lists), ..Self::SKIPPING };
    /// A CBOR tag holds a value, which may be another tag.
    pub const SERDE_CBOR: Self = Self {
        other: Some((TAGS, |_, depth| Ok(deep_tags(b"\xa2bid\0hchildren", depth)))),
        ..Self::SERDE
    };
}

pub const TAGS: &str = "CBOR tags, in an unknown field of an ordinary type";

pub fn place(shape: Shape, index: usize) -> String {
    format!("The input has {} levels of {}.", DEPTHS[index], shape.what)
}

fn tree_adapters() -> Adapters<Tree> {
    let (mut adapters,) = offer!([Tree => NoTwin] with [bilrost]);
    add_derived!(adapters, Tree);
    offer!(@add adapters, "apache-avro", derived::apache_avro::{ENTRY, paths::<Tree>});
    offer!(@add adapters, "minicbor", derived::minicbor::{ENTRY, paths::<Tree, NoTwin>});
    adapters
}

/// The entries whose formats can hold a field that the reader does not know.
fn leaf_adapters() -> Adapters<Leaf> {
    let (mut adapters,) = offer!([Leaf => NoTwin] with [bilrost]);
    offer!(@add adapters, "minicbor", derived::minicbor::{ENTRY, paths::<Leaf, NoTwin>});
    offer!(@add adapters, "simd-json-derive", derived::simd_json_derive::{ENTRY, paths::<Leaf, NoTwin>});
    offer!(@add adapters, "zerompk", derived::zerompk::{ENTRY, paths::<Leaf, NoTwin>});
    adapters
}

pub fn nested(start: &[u8], middle: &[u8], end: &[u8], levels: usize) -> Vec<u8> {
    [&start.repeat(levels), middle, &end.repeat(levels)].concat()
}

/// Messages that each hold the next in a field with a key and a length, as in Protobuf.
pub fn length_delimited(key: u8, depth: usize, varint: fn(usize) -> Vec<u8>) -> Vec<u8> {
    let mut reversed = Vec::new();
    for _ in 1..depth {
        reversed.extend(varint(reversed.len()).into_iter().rev().chain([key]));
    }
    reversed.reverse();
    reversed
}

/// By the crate itself. One that refuses to write so deep, or is slow to, declares its bytes.
fn deep_tree(entry: &Entry, depth: usize) -> Result<Vec<u8>> {
    let parent = |children, _| vec![Tree { id: 0, children }];
    let tree = Tree { id: 0, children: (1..depth).fold(Vec::new(), parent) };
    encode_within(&tree_adapters(), entry, tree, depth * MOST_BYTES_PER_LEVEL)
}

fn deep_lists(entry: &Entry, depth: usize) -> Result<Vec<u8>> {
    let children = (1..depth).fold(Lists(Vec::new()), |inner, _| Lists(vec![inner]));
    let (adapters,) = offer!([LeafWithLists => NoTwin] with []);
    encode_within(&adapters, entry, LeafWithLists { id: 0, children }, depth * MOST_BYTES_PER_LEVEL)
}

pub fn deep_brackets(start: &[u8], end: &[u8], depth: usize) -> Vec<u8> {
    [start, &nested(b"[", b"", b"]", depth), end].concat()
}

pub fn deep_tags(start: &[u8], depth: usize) -> Vec<u8> {
    [start, &nested(&[0xc6], &[0], &[], depth)].concat()
}

/// Takes the tree apart in a loop. Dropping it would recurse, which is not the crate's doing.
pub fn levels(mut tree: Tree) -> usize {
    let mut levels = 1;
    while let Some(child) = tree.children.pop() {
        (tree, levels) = (child, levels + 1);
    }
    levels
}

fn read_tree(entry: &Entry, bytes: &mut [u8]) -> Result<usize> {
    decode(&tree_adapters(), entry, bytes).map(levels)
}

pub fn read_leaf(entry: &Entry, bytes: &mut [u8]) -> Result<usize> {
    decode(&leaf_adapters(), entry, bytes).map(|_| 1)
}

fn part(entry: Entry, shape: Shape, deep: Deep, descend: Descend) -> Part {
    let build = move || {
        if shape.is_recursive {
            // Bytes that were no tree would be refused at once, and pass.
            let found = with_aligned(&deep(&entry, 3)?, |bytes| descend(&entry, bytes));
            ensure!(found.context("it refuses a shallow tree")? == 3, "it misreads a shallow tree");
        }
        let write = move |index: usize| {
            let thread = std::thread::Builder::new().stack_size(WRITING_STACK_BYTES);
            let writing = thread.spawn(move || deep(&entry, DEPTHS[index]))?;
            writing.join().map_err(|_| anyhow!("it panicked"))?
        };
        let read = move |_, bytes: &mut [u8]| {
            drop(descend(&entry, bytes));
            Ok(())
        };
        Ok(Trial { count: DEPTHS.len(), write: Box::new(write), read: Box::new(read) })
    };
    Part { nesting: Some(shape), ..Part::new(build) }
}

fn parts(entry: Entry, way: Nesting, as_tree: Descend, as_leaf: Option<Descend>) -> Vec<Part> {
    let recursive = Shape { what: "a recursive type", is_recursive: true };
    let unknown = [
        Some(("records, in an unknown field of an ordinary type", way.tree)),
        way.lists.map(|lists| ("lists, in an unknown field of an ordinary type", lists)),
        way.other,
    ];
    let unknown = unknown.into_iter().flatten().filter_map(|(what, deep)| {
        Some(part(entry, Shape { what, is_recursive: false }, deep, as_leaf?))
    });
    [part(entry, recursive, way.tree, as_tree)].into_iter().chain(unknown).collect()
}

pub fn plan(entry: Entry, way: Nesting) -> Plan {
    let setting = way.limit.map(|(name, as_tree, as_leaf)| Setting {
        name,
        parts: parts(entry, way, as_tree, way.read_leaf.and(Some(as_leaf))),
    });
    Plan { parts: parts(entry, way, way.read_tree, way.read_leaf), setting, ..Plan::default() }
}

pub fn describe() -> String {
    format!(
        "Messages of {} depths, from {} to {} levels, read as a recursive type: a record with a \
         list of records. Where a format may have unknown fields, an ordinary type also reads them, \
         and lists, CBOR tags or Protobuf groups as deep, in such a field.",
        DEPTHS.len(),
        DEPTHS[0],
        DEPTHS[DEPTHS.len() - 1],
    )
}
