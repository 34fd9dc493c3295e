use super::{Batch, Random};
use crate::datasets::mesh::{Mesh, Triangle, Vector};

fn vector(random: &mut Random) -> Vector {
    Vector { x: random.unit_f32(), y: random.unit_f32(), z: random.unit_f32() }
}

fn triangle(random: &mut Random) -> Triangle {
    Triangle { p1: vector(random), p2: vector(random), p3: vector(random), normal: vector(random) }
}

impl Batch for Mesh {
    type Message = Mesh;
    const FULL_LENGTH: usize = 125_000;

    fn generate(random: &mut Random, length: usize) -> Self {
        Self { triangles: random.repeat(length, triangle) }
    }

    fn messages(&self) -> &[Mesh] {
        std::slice::from_ref(self)
    }
}
