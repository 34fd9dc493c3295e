//! Compiles the Protobuf schemas for each crate, without protoc.

use prost::Message;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

const SCHEMAS: &str = "schemas/protobuf";
const FILES: [&str; 6] =
    ["common.proto", "log.proto", "mesh.proto", "mk48.proto", "saves.proto", "stored.proto"];

fn folder_for(generator: &str) -> Result<PathBuf, Box<dyn Error>> {
    let folder = Path::new(&env::var("OUT_DIR")?).join(generator);
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Writes `OUT_DIR/<crate>/mod.rs` for prost, protobuf and buffa.
pub fn compile() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SCHEMAS}");
    let descriptors = protox::compile(FILES, [SCHEMAS])?;

    let buffa_folder = folder_for("buffa")?;
    let descriptor_file = buffa_folder.join("descriptors.binpb");
    fs::write(&descriptor_file, descriptors.encode_to_vec())?;
    buffa_build::Config::new()
        .descriptor_set(descriptor_file)
        .files(&FILES)
        // Its docs advise this where decoding is hot. prost never keeps them.
        .preserve_unknown_fields(false)
        .out_dir(buffa_folder)
        .include_file("mod.rs")
        .compile()?;

    prost_build::Config::new()
        .out_dir(folder_for("prost")?)
        .include_file("mod.rs")
        .compile_fds(descriptors)?;

    protobuf_codegen::Codegen::new()
        .pure()
        .include(SCHEMAS)
        .inputs(FILES.map(|file| Path::new(SCHEMAS).join(file)))
        .customize(protobuf_codegen::Customize::default().lite_runtime(true))
        .out_dir(folder_for("protobuf")?)
        .run()?;
    Ok(())
}
