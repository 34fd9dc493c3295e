//! Crates with derive macros of their own.

mod abomonation;
mod bilrost;
mod bincode;
mod bitcode;
mod borsh;
mod databuf;
mod minicbor;
mod msgpacker;
mod nanoserde;
#[cfg(feature = "nightly")]
mod nibblecode;
mod parity_scale_codec;
mod rkyv;
mod savefile;
mod speedy;
mod wincode;
#[cfg(feature = "nightly")]
mod wiring;
mod zerompk;

use crate::datasets::{
    log::{Log, Logs},
    mesh::Mesh,
    mk48::{Update, Updates},
    saves::{Save, Saves},
    stored::{Record, Records},
};
use crate::entry;
use crate::harness::Entry;

/// Without the `nightly` feature, the entry stays in the run to say why it has no figures.
macro_rules! nightly_entry {
    ($name:literal, $entry:expr) => {{
        #[cfg(feature = "nightly")]
        let entry = $entry;
        #[cfg(not(feature = "nightly"))]
        let entry = Entry::new($name)
            .otherwise("It needs nightly Rust, and this run was built with stable.");
        entry
    }};
}

pub fn entries() -> Vec<Entry> {
    vec![
        abomonation::entry(),
        entry!("bilrost", bilrost::paths, [Log, Logs, Mesh, Save, Saves, Update, Updates]).with::<Record>(bilrost::stored::paths).with::<Records>(bilrost::stored::paths).note("It has no required enum with payloads, so stored_data is copied to and from a record in which that field is optional."),
        entry!("bincode", bincode::paths).package("bincode@2"),
        entry!("bitcode", bitcode::paths),
        entry!("borsh", borsh::paths),
        entry!("databuf", databuf::paths),
        entry!("minicbor", minicbor::paths),
entry!("msgpacker", msgpacker::paths).known_fault("It writes a struct's fields with no array or map around them, so other MessagePack crates cannot read its output as one value."),
        entry!("nanoserde", nanoserde::paths),
        nightly_entry!("nibblecode", nibblecode::entry()),
        entry!("parity-scale-codec", parity_scale_codec::paths),
        entry!("rkyv", rkyv::paths),
        entry!("savefile", savefile::paths).note("It is measured without its file header and schema.")
            .note("It copies a vector of bool without checking its bytes, so its decoding of game updates counts as unvalidated."),
        entry!("speedy", speedy::paths),
        entry!("wincode", wincode::paths).note("Its limit on the size of one vector is raised from 4 MiB to 64 MiB, so that the mesh fits."),
        nightly_entry!("wiring", entry!("wiring", wiring::paths)),
        entry!("zerompk", zerompk::paths),
    ]
}
