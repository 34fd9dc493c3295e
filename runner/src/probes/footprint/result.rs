//! One entry's figures, as the run file holds them. Each one that is absent or false has a note.

use super::builds::{Native, Verdict};
use super::index::Snippet;
use crate::report::locked_version;
use anyhow::Result;
use serde::Serialize;

const LONGEST_NOTE_CHARS: usize = 280;

#[derive(Debug, Serialize)]
pub struct Note {
    pub about: &'static str,
    pub text: String,
}

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Footprint {
    pub entry: String,
    pub version: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub native_bytes: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wasm_gzip_bytes: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub build_cpu_seconds: Option<f64>,
    /// Absent, with no note, for an entry that does not use serde.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub build_cpu_seconds_after_serde: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dependencies: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub builds_without_std: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub builds_without_allocator: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
}

/// The program that neither encodes nor decodes.
pub struct Baseline {
    pub native: Native,
    pub wasm_gzip_bytes: u64,
}

/// What the builds that are not timed found.
pub struct Untimed {
    pub wasm_gzip_bytes: Result<u64>,
    pub verdicts: (Verdict, Verdict),
}

/// One short line. A compiler's message may hold paths, which could name the user, and addresses.
fn for_visitors(text: &str) -> String {
    let words = text.split_whitespace();
    let words: Vec<_> =
        words.map(|word| if word.contains(['/', '\\']) { "…" } else { word }).collect();
    let line = words.join(" ");
    match line.char_indices().nth(LONGEST_NOTE_CHARS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None if line.ends_with(['.', '…']) => line,
        None => line + ".",
    }
}

impl Footprint {
    pub fn new(
        snippet: &Snippet,
        native: Result<Native>,
        untimed: Untimed,
        baseline: &Baseline,
    ) -> Result<Self> {
        // The version that was asked for stands only if nothing was built.
        let version = locked_version(&snippet.measured().package)?.1.to_owned();
        let mut this = Self { entry: snippet.entry.clone(), version, ..Self::default() };
        match native {
            Ok(native) => this.set_native(snippet, &native, &baseline.native),
            Err(error) => {
                for about in ["nativeBytes", "buildCpuSeconds", "dependencies"] {
                    this.note(about, &format!("Its release build failed: {error:#}"));
                }
            }
        }
        match untimed.wasm_gzip_bytes {
            Ok(bytes) => {
                this.wasm_gzip_bytes = Some(bytes.saturating_sub(baseline.wasm_gzip_bytes))
            }
            Err(error) => this.note("wasmGzipBytes", &format!("{error:#}")),
        }
        let (without_std, without_allocator) = untimed.verdicts;
        this.builds_without_std = this.answer("buildsWithoutStd", without_std);
        this.builds_without_allocator = this.answer("buildsWithoutAllocator", without_allocator);
        Ok(this)
    }

    fn note(&mut self, about: &'static str, text: &str) {
        self.notes.push(Note { about, text: for_visitors(text) });
    }

    fn set_native(&mut self, snippet: &Snippet, native: &Native, baseline: &Native) {
        let measured = snippet.measured().name();
        if let Some((_, version)) = native.packages.iter().find(|(name, _)| name == measured) {
            self.version.clone_from(version);
        }
        self.native_bytes = Some(native.bytes.saturating_sub(baseline.bytes));
        self.dependencies = Some(native.packages.len());
        let seconds_after = |spent: f64| {
            let added = native.cpu_seconds? - baseline.cpu_seconds? - spent;
            Some((added.max(0.0) * 10.0).round() / 10.0)
        };
        self.build_cpu_seconds_after_serde = native.serde_cpu_seconds.and_then(seconds_after);
        self.build_cpu_seconds = seconds_after(0.0);
        if let Some(text) = &snippet.build_note {
            self.note("dependencies", text);
        }
        match (self.build_cpu_seconds, &snippet.build_note) {
            (None, _) => self.note("buildCpuSeconds", "CPU time is measured only on Unix."),
            (Some(_), Some(text)) => self.note("buildCpuSeconds", text),
            (Some(_), None) => {}
        }
    }

    fn answer(&mut self, about: &'static str, verdict: Verdict) -> Option<bool> {
        let (answer, reason) = match verdict {
            Verdict::Builds => return Some(true),
            Verdict::Needs(reason) => (Some(false), reason),
            Verdict::Unknown(reason) => (None, reason),
        };
        self.note(about, &reason);
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::super::index;
    use super::*;
    use anyhow::anyhow;
    use serde_json::{Value, json};

    fn written(native: Result<Native>, untimed: Untimed) -> Value {
        let snippet = &index::select(&["pot".to_owned()]).unwrap()[0];
        let base = Native {
            bytes: 1000,
            cpu_seconds: Some(0.5),
            serde_cpu_seconds: None,
            packages: Vec::new(),
        };
        let baseline = Baseline { native: base, wasm_gzip_bytes: 100 };
        serde_json::to_value(Footprint::new(snippet, native, untimed, &baseline).unwrap()).unwrap()
    }

    #[test]
    fn figures_are_less_the_baseline_and_the_version_is_the_one_built() {
        let packages = vec![("half".into(), "2.0.0".into()), ("pot".into(), "9.9.9".into())];
        let native = Native {
            bytes: 1500,
            cpu_seconds: Some(12.74),
            serde_cpu_seconds: Some(9.0),
            packages,
        };
        let verdicts = (Verdict::Builds, Verdict::Needs("It allocates.".into()));
        assert_eq!(
            written(Ok(native), Untimed { wasm_gzip_bytes: Ok(130), verdicts }),
            json!({
                "entry": "pot", "version": "9.9.9", "nativeBytes": 500, "wasmGzipBytes": 30,
                "buildCpuSeconds": 12.2, "buildCpuSecondsAfterSerde": 3.2, "dependencies": 2,
                "buildsWithoutStd": true, "buildsWithoutAllocator": false,
                "notes": [{ "about": "buildsWithoutAllocator", "text": "It allocates." }],
            })
        );
    }

    #[test]
    fn a_failure_leaves_a_note_with_no_path_in_place_of_each_figure() {
        let failure = "cannot read `/home/someone/lib.rs`";
        let unknown = Verdict::Unknown(failure.into());
        let untimed = Untimed {
            wasm_gzip_bytes: Err(anyhow!(failure)),
            verdicts: (unknown.clone(), unknown),
        };
        let result = written(Err(anyhow!(failure)), untimed);
        let keys: Vec<_> = result.as_object().unwrap().keys().collect();
        assert_eq!(keys.len(), 3, "{keys:?}");
        assert_eq!(result["notes"].as_array().unwrap().len(), 6);
        assert!(!result.to_string().contains("someone"));
    }
}
