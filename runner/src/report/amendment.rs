//! Adds a section, such as the probes, to a run file that exists. The file is changed as text, so
//! that its order, its layout and the digits of its numbers stay.

use super::destination::replace;
use super::locked_version;
use crate::harness::Entry;
use anyhow::{Context, Result, bail, ensure};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::path::{Path, PathBuf};

#[derive(Deserialize)]
struct Named {
    name: String,
    version: Option<String>,
}

#[derive(Deserialize)]
struct Head {
    format: String,
    version: u32,
    harness: Named,
    entries: Vec<Named>,
}

/// The places of the values inside the object or list at `whole`, in valid JSON. An object's keys
/// are among them.
fn values_within(text: &str, whole: Range<usize>) -> Result<Vec<Range<usize>>> {
    let mut places = Vec::new();
    let mut rest = &text[whole.start + 1..whole.end - 1];
    loop {
        rest = rest.trim_start_matches([',', ':', ' ', '\t', '\r', '\n']);
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        if values.next().transpose()?.is_none() {
            return Ok(places);
        }
        let start = whole.end - 1 - rest.len();
        places.push(start..start + values.byte_offset());
        rest = &rest[values.byte_offset()..];
    }
}

fn whole(text: &str) -> Range<usize> {
    text.len() - text.trim_start().len()..text.trim_end().len()
}

/// The place of a key's value in an object.
fn member(object: &str, key: &str) -> Result<Option<Range<usize>>> {
    ensure!(object.trim_start().starts_with('{'), "\"{key}\" should be in an object");
    let places = values_within(object, whole(object))?;
    let is_key = |place: &Range<usize>| {
        serde_json::from_str::<String>(&object[place.clone()]).is_ok_and(|name| name == key)
    };
    Ok(places.chunks_exact(2).rfind(|pair| is_key(&pair[0])).map(|pair| pair[1].clone()))
}

fn parsed<T: DeserializeOwned>(object: &str, key: &str) -> Result<T> {
    let place = member(object, key)?.with_context(|| format!("it has no \"{key}\""))?;
    Ok(serde_json::from_str(&object[place])?)
}

/// The text of each result, after its entry's name.
type Results<'a> = Vec<(String, &'a str)>;

/// A section's results, and the place of their list.
fn results(section: &str) -> Result<(Range<usize>, Results<'_>)> {
    let list = member(section, "results")?.filter(|list| section[list.clone()].starts_with('['));
    let list = list.context("it has no list of results")?;
    let result =
        |place: Range<usize>| Ok((parsed(&section[place.clone()], "entry")?, &section[place]));
    let results = values_within(section, list.clone())?.into_iter().map(result);
    Ok((list, results.collect::<Result<_>>()?))
}

/// One result to a line, in the order of their entries. Of `earlier`, other entries' results stay.
pub fn section_text(section: &impl Serialize, earlier: Option<&str>) -> Result<String> {
    let text = serde_json::to_string(section)?;
    let (list, mut all) = results(&text)?;
    if let Some(earlier) = earlier {
        let (_, mut kept) = results(earlier)?;
        kept.retain(|(entry, _)| all.iter().all(|(renewed, _)| renewed != entry));
        all.extend(kept);
    }
    all.sort_by(|(a, _), (b, _)| a.cmp(b));
    let lines: Vec<_> = all.iter().map(|(_, result)| format!("\n{result}")).collect();
    Ok(format!("{}[{}]{}", &text[..list.start], lines.join(","), &text[list.end..]))
}

pub struct Amendment {
    path: PathBuf,
    key: &'static str,
    built: Vec<Entry>,
    asked: Vec<String>,
    /// The names of the entries to measure: those asked for, or else all of the run's.
    pub entries: Vec<String>,
}

impl Amendment {
    /// Refuses now what would otherwise fail after the measuring.
    pub fn claim(
        path: &Path,
        key: &'static str,
        built: Vec<Entry>,
        asked: &[String],
    ) -> Result<Self> {
        let cannot = || format!("cannot add {key} to {}", path.display());
        let path = path.canonicalize().with_context(cannot)?;
        let mut amendment = Self { path, key, built, asked: asked.to_vec(), entries: Vec::new() };
        (_, amendment.entries) = amendment.read().with_context(cannot)?;
        tempfile::tempfile_in(amendment.path.parent().unwrap_or(&amendment.path))
            .with_context(cannot)?;
        Ok(amendment)
    }

    fn read(&self) -> Result<(String, Vec<String>)> {
        let text = std::fs::read_to_string(&self.path)?;
        let head: Head = serde_json::from_str(&text).context("it is not a run file")?;
        ensure!(head.format == "wirerate-run", "it is not a run file");
        ensure!(head.version == 3, "its format is version {}, and not 3", head.version);
        ensure!(head.harness.name == "wirerate", "this runner did not measure it");
        for name in &self.asked {
            ensure!(head.entries.iter().any(|entry| entry.name == *name), "it has no entry {name}");
        }
        let mut names = Vec::new();
        for Named { name, version } in head.entries {
            let is_wanted = self.asked.is_empty() || self.asked.contains(&name);
            match self.built.iter().find(|entry| entry.name == name) {
                Some(entry) => {
                    let (_, built) = locked_version(entry.package)?;
                    let measured = version.as_deref().unwrap_or("of no stated version");
                    ensure!(measured == built, "it has {name} {measured}, and this build {built}");
                }
                None if is_wanted => bail!("it has {name}, which this build lacks; use --entries"),
                None => {}
            }
            names.extend(is_wanted.then_some(name));
        }
        ensure!(!names.is_empty(), "it has no entries");
        if let Some(earlier) = self.earlier(&text)? {
            results(earlier).with_context(|| format!("its \"{}\" cannot be merged", self.key))?;
        }
        Ok((text, names))
    }

    /// The section that new results are merged into. Without `--entries`, it is replaced.
    fn earlier<'a>(&self, text: &'a str) -> Result<Option<&'a str>> {
        Ok(member(text, self.key)?.filter(|_| !self.asked.is_empty()).map(|place| &text[place]))
    }

    /// A section has one method, so results of another cannot stay under it.
    pub fn require_method(&self, method: &str) -> Result<()> {
        let (text, _) = self.read()?;
        let Some(earlier) = self.earlier(&text)? else { return Ok(()) };
        let keeps_some = results(earlier)?.1.iter().any(|(entry, _)| !self.asked.contains(entry));
        ensure!(
            !keeps_some || parsed::<String>(earlier, "method")? == method,
            "the run's {} were made by another build or method; leave out --entries to renew all",
            self.key
        );
        Ok(())
    }

    fn amended(&self, section: &impl Serialize) -> Result<String> {
        // Read again, since another section may have been added meanwhile.
        let (mut text, _) = self.read()?;
        let section = section_text(section, self.earlier(&text)?)?;
        match member(&text, self.key)? {
            Some(place) => text.replace_range(place, &section),
            None => {
                text.insert_str(whole(&text).end - 1, &format!(",\n\"{}\":{section}", self.key))
            }
        }
        Ok(text)
    }

    /// If the run cannot be changed, the section is saved among the temporary files.
    pub fn write(&self, section: &impl Serialize) -> Result<PathBuf> {
        replace(&self.path, self.amended(section), &section_text(section, None)?)?;
        Ok(self.path.clone())
    }
}
