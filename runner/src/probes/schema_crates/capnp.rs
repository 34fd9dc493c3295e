use crate::adapters::schema::capnp::Root;
use crate::harness::Entry;
use crate::probes::evolution::{Item, Kind, Link, Sheet, Version};
use crate::probes::nesting::Nesting;
use anyhow::Result;
use capnp::message::{Builder, HeapAllocator, Reader, ReaderOptions};
use capnp::serialize::{self, OwnedSegments};
use capnp::serialize_packed;

#[allow(warnings, clippy::all, reason = "regenerate.sh writes it")]
mod probes_capnp {
    include!("../generated/probes_capnp.rs");
}
use probes_capnp as cp;

pub const NESTING: Nesting =
    Nesting { tree: deep_tree, read_tree, read_leaf: Some(read_leaf), ..Nesting::DERIVED };

/// Follows every pointer and reads fields, but copies nothing: the heap that a conversion to owned
/// types takes would be the converter's.
pub fn traverse<T: Root>(is_packed: bool, bytes: &[u8]) -> Result<u64> {
    let read = if is_packed { serialize_packed::read_message } else { serialize::read_message };
    let message = read(bytes, ReaderOptions::new())?;
    let checksum = T::read(message.get_root()?)?;
    message.get_root::<capnp::any_pointer::Reader>()?.target_size()?;
    Ok(checksum)
}

fn bytes_of(entry: &Entry, message: &Builder<HeapAllocator>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match entry.wire {
        None => serialize::write_message(&mut bytes, message)?,
        Some(_) => serialize_packed::write_message(&mut bytes, message)?,
    }
    Ok(bytes)
}

fn open(entry: &Entry, bytes: &[u8]) -> Result<Reader<OwnedSegments>> {
    Ok(match entry.wire {
        None => serialize::read_message(bytes, ReaderOptions::new())?,
        Some(_) => serialize_packed::read_message(bytes, ReaderOptions::new())?,
    })
}

pub fn link(entry: Entry, from: Version, to: Version) -> Link {
    macro_rules! ends {
        ($sheet:ident $(, $set_added:ident, $get_added:ident)?) => {{
            let write = move |sheet: &Sheet| {
                let mut message = Builder::new_default();
                let mut root = message.init_root::<cp::$sheet::Builder>();
                root.set_total(sheet.total);
                let mut list = root.init_items(sheet.items.len() as u32);
                for (index, item) in (0..).zip(&sheet.items) {
                    let mut built = list.reborrow().get(index);
                    built.set_kind(u16::from(item.kind.number()).try_into()?);
                    built.set_id(item.id);
                    $(built.$set_added(item.added.unwrap_or(0));)?
                }
                bytes_of(&entry, &message)
            };
            let read = move |bytes: &mut [u8]| {
                let message = open(&entry, bytes)?;
                let root = message.get_root::<cp::$sheet::Reader>()?;
                let items = root.get_items()?.iter().map(|item| Item {
                    kind: Kind::numbered(item.get_kind().ok().map(|kind| kind as i64)),
                    id: item.get_id(),
                    added: None$(.or(Some(item.$get_added()).filter(|&added| added != 0)))?,
                });
                Ok(Sheet { items: items.collect(), total: root.get_total() })
            };
            Link { write: Box::new(write), read: Box::new(read) }
        }};
    }
    let own = [ends!(old_sheet), ends!(field_sheet, set_added, get_added), ends!(variant_sheet)];
    Link::between(from, to, own)
}

pub fn union(entry: Entry, from: Version, to: Version) -> Link {
    macro_rules! ends {
        ($sheet:ident, $item:ident $(, $added:ident, $set_added:ident)?) => {{
            let write = move |sheet: &Sheet| {
                let mut message = Builder::new_default();
                let mut root = message.init_root::<cp::$sheet::Builder>();
                root.set_total(sheet.total);
                let mut list = root.init_items(sheet.items.len() as u32);
                for (index, item) in (0..).zip(&sheet.items) {
                    let mut built = list.reborrow().get(index);
                    built.set_id(item.id);
                    match item.kind {
                        Kind::B => built.set_b(()),
                        Kind::C => built.set_c(()),
                        $(Kind::$added(data) => built.$set_added(data),)?
                        _ => built.set_a(()),
                    }
                }
                bytes_of(&entry, &message)
            };
            let read = move |bytes: &mut [u8]| {
                let message = open(&entry, bytes)?;
                let root = message.get_root::<cp::$sheet::Reader>()?;
                let items = root.get_items()?.iter().map(|item| Item {
                    kind: match item.which() {
                        Ok(cp::$item::A(())) => Kind::A,
                        Ok(cp::$item::B(())) => Kind::B,
                        Ok(cp::$item::C(())) => Kind::C,
                        $(Ok(cp::$item::$added(data)) => Kind::$added(data),)?
                        Err(_) => Kind::Unknown,
                    },
                    id: item.get_id(),
                    added: None,
                });
                Ok(Sheet { items: items.collect(), total: root.get_total() })
            };
            Link { write: Box::new(write), read: Box::new(read) }
        }};
    }
    let own =
        [ends!(old_union_sheet, old_union_item), ends!(new_union_sheet, new_union_item, E, set_e)];
    Link::between_unions(from, to, own)
}

fn deep_tree(entry: &Entry, depth: usize) -> Result<Vec<u8>> {
    let mut message = Builder::new_default();
    let mut tree = message.init_root::<cp::tree::Builder>();
    for _ in 1..depth {
        tree = tree.init_children(1).get(0);
    }
    bytes_of(entry, &message)
}

/// The crate decodes nothing until it is asked, so this recurses as a program's own code would.
fn levels(tree: cp::tree::Reader) -> Result<usize> {
    let mut most = 0;
    for child in tree.get_children()? {
        most = most.max(levels(child)?);
    }
    Ok(most + 1)
}

fn read_tree(entry: &Entry, bytes: &mut [u8]) -> Result<usize> {
    levels(open(entry, bytes)?.get_root()?)
}

fn read_leaf(entry: &Entry, bytes: &mut [u8]) -> Result<usize> {
    std::hint::black_box(open(entry, bytes)?.get_root::<cp::leaf::Reader>()?.get_id());
    Ok(1)
}
