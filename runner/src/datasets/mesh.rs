//! One large message of triangles.

use super::derives::record;
use super::{Payload, sum};
use macro_rules_attribute::apply;
#[cfg(feature = "nightly")]
use wiring::prelude::{Unwiring, Wiring};

#[apply(record!)]
#[derive(Copy)]
#[repr(C)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleVector))]
pub struct Vector {
    #[n(0)]
    #[cfg_attr(feature = "nightly", fixed)]
    pub x: f32,
    #[n(1)]
    pub y: f32,
    #[n(2)]
    pub z: f32,
}

#[apply(record!)]
#[derive(Copy)]
#[repr(C)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleTriangle))]
pub struct Triangle {
    #[n(0)]
    #[cfg_attr(feature = "nightly", fixed)]
    pub p1: Vector,
    #[n(1)]
    pub p2: Vector,
    #[n(2)]
    pub p3: Vector,
    #[n(3)]
    pub normal: Vector,
}

#[apply(record!)]
#[cfg_attr(feature = "nightly", nibblecode(archived = NibbleMesh))]
pub struct Mesh {
    #[n(0)]
    #[bilrost(encoding(packed))]
    pub triangles: Vec<Triangle>,
}

/// What "read" loads from a triangle: its normal.
#[inline]
pub fn checksum(x: f32, y: f32, z: f32) -> u64 {
    sum([x, y, z].map(|part| part.to_bits().into()))
}

impl Payload for Mesh {
    const DATASET: &str = "mesh";
    const HAS_STRINGS: bool = false;
    type Borrowed<'a> = Self;

    fn from_borrowed(borrowed: &Self) -> Self {
        borrowed.clone()
    }

    fn checksum(&self) -> u64 {
        sum(self
            .triangles
            .iter()
            .map(|Triangle { normal, .. }| checksum(normal.x, normal.y, normal.z)))
    }

    fn update(&mut self) {
        for triangle in &mut self.triangles {
            triangle.normal = Vector { x: 0.0, y: 0.0, z: 0.0 };
        }
    }
}
