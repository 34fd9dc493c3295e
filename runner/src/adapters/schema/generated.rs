//! What the schema compilers wrote. `generated/regenerate.sh` rewrites it.
#![allow(warnings, clippy::all)]

/// With `include!`, which rustfmt does not follow.
macro_rules! modules {
    ($folder:literal: $($name:ident),+) => {
        $(pub mod $name {
            include!(concat!("../../../generated/", $folder, "/", stringify!($name), ".rs"));
        })+
    };
}

modules!("capnp": log_capnp, mesh_capnp, mk48_capnp, saves_capnp, stored_capnp);
modules!(
    "flatbuffers": log_generated, mesh_generated, mk48_generated, saves_generated, stored_generated
);
