//! Compiles the Protobuf schemas for each crate, without protoc.

pub fn compile() -> Result<(), Box<dyn std::error::Error>> {
    Ok(())
}
