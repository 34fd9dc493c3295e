//! What the harness found, before the times are in.

use super::{Conversion, Validation};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Framing {
    /// Many messages in one value.
    Batch,
    Single,
    /// Many messages that are serialized singly, and compressed together.
    Apart,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    Ns,
    Bytes,
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Exact(usize, Unit),
    /// Its index among the times.
    Timed(usize),
}

/// A total over a row's messages.
#[derive(Clone, Debug)]
pub struct Figure {
    pub measurement: String,
    pub variant: Option<&'static str>,
    pub validation: Option<Validation>,
    pub conversion: Option<Conversion>,
    pub survives_added_field: bool,
    pub source: Source,
}

impl Figure {
    pub(super) fn plain(measurement: impl Into<String>, source: Source) -> Self {
        Self {
            measurement: measurement.into(),
            variant: None,
            validation: None,
            conversion: None,
            survives_added_field: false,
            source,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Row {
    pub entry: &'static str,
    pub wire: Option<&'static str>,
    pub framing: Framing,
    /// The messages in a batch, unless that is one or all.
    pub batch: Option<usize>,
    /// How many messages the figures add up over, unless that is all.
    pub messages: Option<usize>,
    pub size_note: Option<&'static str>,
    pub figures: Vec<Figure>,
    /// Rows whose codecs are given equal bytes have the same number.
    pub(super) output: usize,
}

impl Row {
    pub fn gap(&self, measurement: &'static str, reason: &str) -> Gap {
        let Self { entry, wire, framing, batch, .. } = *self;
        let (measurement, reason) = (Some(measurement), reason.to_owned());
        Gap { entry, wire, framing, batch, measurement, reason, is_failure: false }
    }
}

/// Something that was not measured, and why. Without a measurement, the whole row is missing.
#[derive(Clone, Debug, Serialize)]
pub struct Gap {
    pub entry: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wire: Option<&'static str>,
    pub framing: Framing,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub batch: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub measurement: Option<&'static str>,
    pub reason: String,
    /// A check failed, as opposed to a limit that the adapter declared.
    #[serde(skip)]
    pub is_failure: bool,
}

pub struct DatasetFindings {
    pub id: &'static str,
    pub generator: &'static str,
    pub revision: &'static str,
    pub messages: usize,
    /// The first message as JSON, with long lists cut.
    pub sample: Option<String>,
    pub rows: Vec<Row>,
    pub gaps: Vec<Gap>,
    /// Groups of entries whose output was equal, byte for byte, in every framing.
    pub same_bytes: Vec<Vec<&'static str>>,
}
