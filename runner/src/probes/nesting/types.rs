use crate::adapters::serde_formats::recursive_adapters;
use crate::harness::{Adapters, Twin};
use crate::probes::derives::derived;
use macro_rules_attribute::apply;
use serde::{Deserialize, Serialize};

/// The recursive type. Each level of a deep one has one child.
#[apply(derived!)]
#[cfg_attr(feature = "apache-avro", derive(apache_avro::AvroSchema))]
#[cfg_attr(feature = "bilrost", derive(bilrost::Message))]
#[cfg_attr(feature = "minicbor", derive(minicbor::Encode, minicbor::Decode))]
#[cfg_attr(feature = "rkyv", rkyv(
    serialize_bounds(__S: rkyv::ser::Writer + rkyv::ser::Allocator),
    deserialize_bounds(__D::Error: rkyv::rancor::Source),
    bytecheck(bounds(__C: rkyv::validation::ArchiveContext, __C::Error: rkyv::rancor::Source)),
))]
pub struct Tree {
    #[cfg_attr(feature = "minicbor", n(0))]
    pub id: u32,
    #[cfg_attr(feature = "bilrost", bilrost(recurses))]
    #[cfg_attr(feature = "minicbor", n(1))]
    #[cfg_attr(feature = "rkyv", rkyv(omit_bounds))]
    pub children: Vec<Tree>,
}

/// An ordinary type, to which a tree's children are an unknown field.
#[derive(PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "bilrost", derive(bilrost::Message))]
#[cfg_attr(feature = "minicbor", derive(minicbor::Encode, minicbor::Decode))]
#[cfg_attr(feature = "simd-json-derive", derive(simd_json_derive::Serialize))]
#[cfg_attr(feature = "simd-json-derive", derive(simd_json_derive::Deserialize))]
#[cfg_attr(feature = "zerompk", derive(zerompk::ToMessagePack, zerompk::FromMessagePack))]
pub struct Leaf {
    #[cfg_attr(feature = "minicbor", n(0))]
    pub id: u32,
}

/// Lists in lists, with no struct between them at which a crate might count the depth.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Lists(pub Vec<Lists>);

#[derive(PartialEq, Serialize, Deserialize)]
pub struct LeafWithLists {
    pub id: u32,
    pub children: Lists,
}

impl Tree {
    pub fn serde_adapters<B: Twin<Self>>() -> Adapters<Self> {
        recursive_adapters::<Self, B>()
    }
}

impl LeafWithLists {
    pub fn serde_adapters<B: Twin<Self>>() -> Adapters<Self> {
        recursive_adapters::<Self, B>()
    }
}
