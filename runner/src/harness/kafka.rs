//! A record of Kafka's message format 2, with no key, no headers and the time of its batch.

const NO_ATTRIBUTES: u8 = 0;
const SAME_TIME: u8 = 0;
/// A length of -1.
const NO_KEY: u8 = 1;
const NO_HEADERS: u8 = 0;
const FIXED_BYTES: usize = [NO_ATTRIBUTES, SAME_TIME, NO_KEY, NO_HEADERS].len();

/// Kafka's varints are zigzag encoded, which doubles a number that is not negative.
fn push_varint(number: usize, batch: &mut Vec<u8>) {
    let mut rest = number * 2;
    while rest >= 0x80 {
        batch.push(rest as u8 | 0x80);
        rest >>= 7;
    }
    batch.push(rest as u8);
}

fn varint_bytes(number: usize) -> usize {
    (number * 2).max(1).ilog2() as usize / 7 + 1
}

/// `offset` is the record's place in its batch.
pub fn push_record(offset: usize, value: &[u8], batch: &mut Vec<u8>) {
    let length = FIXED_BYTES + varint_bytes(offset) + varint_bytes(value.len()) + value.len();
    push_varint(length, batch);
    batch.extend([NO_ATTRIBUTES, SAME_TIME]);
    push_varint(offset, batch);
    batch.push(NO_KEY);
    push_varint(value.len(), batch);
    batch.extend(value);
    batch.push(NO_HEADERS);
}

#[test]
fn numbers_from_64_take_a_second_byte() {
    let mut batch = Vec::new();
    push_record(63, b"hi", &mut batch);
    assert_eq!(batch, [16, 0, 0, 126, 1, 4, b'h', b'i', 0]);
    batch.clear();
    push_record(64, &[7; 64], &mut batch);
    assert_eq!((&batch[..9], batch.len()), (&[0x90, 1, 0, 0, 0x80, 1, 1, 0x80, 1][..], 74));
}
