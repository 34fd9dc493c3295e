use crate::harness::{Entry, Paths, Payload, Twin, Variant};
use wincode::config::{self, Configuration};
use wincode::{SchemaRead, SchemaWrite};

pub const ENTRY: Entry = super::entry("wincode").notes(&[
    "Its limit on the size of one vector is raised from 4 MiB to 64 MiB, so that the mesh fits.",
]);

/// The default limit of 4 MiB on one vector would refuse the mesh.
const VECTOR_LIMIT_BYTES: usize = 64 << 20;

type Config = Configuration<true, VECTOR_LIMIT_BYTES>;

pub fn paths<T, B: Twin<T>>(paths: &mut Paths<T>)
where
    T: Payload + SchemaWrite<Config, Src = T> + for<'a> SchemaRead<'a, Config, Dst = T>,
    for<'a> B::Borrowed<'a>: SchemaRead<'a, Config, Dst = B::Borrowed<'a>>,
{
    paths.serialize_to_slice(Variant::PLAIN, |value, mut out| {
        let room = out.len();
        config::serialize_into(&mut out, value, Config::new())?;
        Ok(room - out.len())
    });
    paths.deserialize(Variant::PLAIN, |bytes| Ok(config::deserialize(bytes, Config::new())?));
    paths.borrow::<B>(Variant::PLAIN, |bytes| Ok(config::deserialize(bytes, Config::new())?));
}
