//! Sets our compressed sizes beside those of other programs: the `zstd` command, and Google's brotli
//! in Node.

use std::process::Command;
use wirerate_runner::harness::{CODECS, Random};

/// Versions and ports choose other matches: at level 19, zstd 1.5.4 and 1.5.7 are 3% apart here. The
/// test also checks that this does not let one level pass for the other.
const TOLERANCE: f64 = 0.04;

fn events() -> Vec<u8> {
    let mut random = Random::new(22);
    let mut number =
        |bits: u32| (0..bits).fold(0, |sum, _| sum * 2 + u32::from(random.chance(0.3)));
    let event = |id| {
        let (user, page, ms) = (number(8), number(5), number(12));
        format!(r#"{{"id":{id},"user":"user-{user}","path":"/shop/{page}/item","ms":{ms}}}"#)
    };
    (0..1000).map(event).collect::<String>().into_bytes()
}

fn their_bytes(family: &str, level: i32, input: &[u8]) -> f64 {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    let (program, arguments) = if family == "zstd" {
        ("zstd", [format!("-{level}"), "--stdout".to_owned()])
    } else {
        let script = format!(
            "const params = {{ [zlib.constants.BROTLI_PARAM_QUALITY]: {level} }};
            process.stdout.write(zlib.brotliCompressSync(fs.readFileSync(process.argv[1]), {{ params }}))"
        );
        ("node", ["-e".to_owned(), script])
    };
    let output = Command::new(program).args(arguments).arg(file.path()).output();
    let output = output.unwrap_or_else(|error| panic!("this test needs `{program}`: {error}"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout.len() as f64
}

#[test]
fn sizes_agree_with_an_independent_compressor() {
    let (input, mut room) = (events(), vec![0; 1 << 20]);
    for ids in [["zstd", "zstd-19"], ["brotli-5", "brotli-11"]] {
        let [low, high] = ids.map(|id| {
            let kind = CODECS.iter().find(|kind| kind.id == id).unwrap();
            let ours = kind.build().unwrap().compress(&input, &mut room).unwrap() as f64;
            let level = id.split_once('-').map_or(3, |(_, level)| level.parse().unwrap());
            let theirs = their_bytes(kind.family.id, level, &input);
            assert!((ours / theirs - 1.0).abs() < TOLERANCE, "{id}: {ours}, and not {theirs}");
            theirs
        });
        assert!(low / high > 1.0 + 2.0 * TOLERANCE, "{ids:?}: {low} and {high}");
    }
}
