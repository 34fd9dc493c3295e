//! Checks that a standard format's bytes make sense to a crate other than the one that wrote them.

use anyhow::{Result, ensure};

fn nothing_left(rest: &[u8]) -> Result<()> {
    ensure!(rest.is_empty(), "{} bytes are left over after the first item", rest.len());
    Ok(())
}

/// The frame is exactly one CBOR item, according to ciborium.
pub fn cbor<T>(mut frame: &[u8], _value: &T) -> Result<()> {
    ciborium::from_reader::<ciborium::Value, _>(&mut frame)?;
    nothing_left(frame)
}

/// The frame is exactly one MessagePack item, according to rmpv.
pub fn message_pack<T>(mut frame: &[u8], _value: &T) -> Result<()> {
    rmpv::decode::read_value(&mut frame)?;
    nothing_left(frame)
}
