//! A tuning that is dropped breaks nothing, so the bytes are checked against each format's rules.

use wirerate_runner::datasets::mk48::{Patch, ShipClass};
use wirerate_runner::datasets::stored::Value;

fn patch() -> Patch {
    Patch { cell: (1, 2), contents: vec![200, 201, 202] }
}

#[test]
fn message_pack_writes_bytes_as_bin() {
    let expected = b"\x92\x92\x01\x02\xc4\x03\xc8\xc9\xca";
    assert_eq!(rmp_serde::to_vec(&patch()).unwrap(), expected);
    assert_eq!(zerompk::to_msgpack_vec(&patch()).unwrap(), expected);
    assert!(msgpacker::Packable::pack_to_vec(&patch()).ends_with(b"\xc4\x03\xc8\xc9\xca"));
}

#[test]
fn cbor_writes_bytes_as_a_byte_string() {
    assert!(serde_cbor::to_vec(&patch()).unwrap().ends_with(b"\x43\xc8\xc9\xca"));
}

#[test]
fn yaml_keeps_bytes_as_a_list() {
    assert!(serde_yaml::to_string(&patch()).unwrap().ends_with("contents:\n- 200\n- 201\n- 202\n"));
}

#[test]
fn wincode_keeps_the_four_byte_tags_of_bincode_1() {
    assert_eq!(wincode::serialize(&ShipClass::Frigate).unwrap(), [4, 0, 0, 0]);
    assert_eq!(wincode::serialize(&Value::Byte(7)).unwrap(), [1, 0, 0, 0, 7]);
}
