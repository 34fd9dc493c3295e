fn samples() -> Vec<Vec<u8>> {
    let sample = |id: u32| format!(r#"{{"id":{id},"sensor":"north gate {}"}}"#, id % 7);
    (0..2000).map(|id| sample(id).into_bytes()).collect()
}

fn main() {
    let message = samples().concat();
    let compressed = send(&message).expect("it compresses");
    assert!(compressed.len() < message.len() / 2, "it does not halve a repetitive text");
    assert!(receive(&compressed) == Some(message), "the text does not come back");

    let too_large = send(&vec![0; LIMIT_BYTES + 1]).expect("it compresses zeros");
    assert!(receive(&too_large).is_none(), "it does not keep to its limit");
}
