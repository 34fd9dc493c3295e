use crate::harness::Entry;
use crate::probes::evolution::{Item, Kind, Link, Sheet, Version};
use crate::probes::nesting::Nesting;
use anyhow::Result;
use flatbuffers::{FlatBufferBuilder, root};

#[allow(warnings, clippy::all, reason = "regenerate.sh writes it")]
mod fb {
    include!("../generated/probes_generated.rs");
}

pub const NESTING: Nesting = Nesting {
    tree: deep_tree,
    read_tree: |_, bytes| Ok(levels(root::<fb::Tree>(bytes)?)),
    read_leaf: Some(|_, bytes| Ok(root::<fb::Leaf>(bytes).map(|_| 1)?)),
    ..Nesting::DERIVED
};

pub fn link(_: Entry, from: Version, to: Version) -> Link {
    macro_rules! ends {
        ($sheet:ident($sheet_args:ident), $item:ident($item_args:ident), $kind:ident $(, $added:ident)?) => {{
            let write = |sheet: &Sheet| {
                let builder = &mut FlatBufferBuilder::new();
                let item = |item: &Item| {
                    let kind = fb::$kind(item.kind.number());
                    let args = fb::$item_args { kind, id: item.id, $($added: item.$added)? };
                    fb::$item::create(builder, &args)
                };
                let items: Vec<_> = sheet.items.iter().map(item).collect();
                let items = Some(builder.create_vector(&items));
                let table = fb::$sheet::create(builder, &fb::$sheet_args { items, total: sheet.total });
                builder.finish_minimal(table);
                Ok(builder.finished_data().to_vec())
            };
            let read = |bytes: &mut [u8]| {
                let table = root::<fb::$sheet>(bytes)?;
                let items = table.items().iter().map(|item| Item {
                    kind: Kind::numbered(item.kind().variant_name().map(|_| item.kind().0.into())),
                    id: item.id(),
                    added: None$(.or(item.$added()))?,
                });
                Ok(Sheet { items: items.collect(), total: table.total() })
            };
            Link { write: Box::new(write), read: Box::new(read) }
        }};
    }
    let own = [
        ends!(OldSheet(OldSheetArgs), OldItem(OldItemArgs), OldKind),
        ends!(FieldSheet(FieldSheetArgs), FieldItem(FieldItemArgs), OldKind, added),
        ends!(VariantSheet(VariantSheetArgs), VariantItem(VariantItemArgs), NewKind),
    ];
    Link::between(from, to, own)
}

pub fn union(_: Entry, from: Version, to: Version) -> Link {
    macro_rules! ends {
        ($sheet:ident($sheet_args:ident), $item:ident($item_args:ident), $union:ident $(, $as_added:ident)?) => {{
            let write = |sheet: &Sheet| {
                let builder = &mut FlatBufferBuilder::new();
                let item = |item: &Item| {
                    let value = if let Kind::E(data) = item.kind { data } else { 0 };
                    let kind = Some(fb::Number::create(builder, &fb::NumberArgs { value }).as_union_value());
                    // A union's members count from 1.
                    let kind_type = fb::$union(item.kind.number() + 1);
                    fb::$item::create(builder, &fb::$item_args { kind_type, kind, id: item.id })
                };
                let items: Vec<_> = sheet.items.iter().map(item).collect();
                let items = Some(builder.create_vector(&items));
                let table = fb::$sheet::create(builder, &fb::$sheet_args { items, total: sheet.total });
                builder.finish_minimal(table);
                Ok(builder.finished_data().to_vec())
            };
            let read = |bytes: &mut [u8]| {
                let table = root::<fb::$sheet>(bytes)?;
                let items = table.items().iter().map(|item| {
                    let member = item.kind_type();
                    let kind = Kind::numbered(member.variant_name().map(|_| i64::from(member.0) - 1));
                    $(let kind = item.$as_added().map_or(kind, |number| Kind::E(number.value()));)?
                    Item { kind, id: item.id(), added: None }
                });
                Ok(Sheet { items: items.collect(), total: table.total() })
            };
            Link { write: Box::new(write), read: Box::new(read) }
        }};
    }
    let own = [
        ends!(OldUnionSheet(OldUnionSheetArgs), OldUnionItem(OldUnionItemArgs), OldUnion),
        ends!(
            NewUnionSheet(NewUnionSheetArgs),
            NewUnionItem(NewUnionItemArgs),
            NewUnion,
            kind_as_e
        ),
    ];
    Link::between_unions(from, to, own)
}

fn deep_tree(_: &Entry, depth: usize) -> Result<Vec<u8>> {
    let builder = &mut FlatBufferBuilder::new();
    let mut trees = Vec::new();
    for _ in 0..depth {
        let children = Some(builder.create_vector(&trees));
        trees = vec![fb::Tree::create(builder, &fb::TreeArgs { id: 0, children })];
    }
    builder.finish_minimal(trees[0]);
    Ok(builder.finished_data().to_vec())
}

fn levels(tree: fb::Tree) -> usize {
    1 + tree.children().iter().map(levels).max().unwrap_or(0)
}
