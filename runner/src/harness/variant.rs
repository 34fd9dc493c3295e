//! What sets one way of doing a measurement apart from another, as the site's typed flags.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Validation {
    Validated,
    Unvalidated,
}

/// Whether copying between the program's types and generated ones is timed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Conversion {
    Included,
    Skipped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variant {
    pub label: Option<&'static str>,
    /// Means nothing to `serialize`.
    pub validation: Validation,
    pub conversion: Option<Conversion>,
    /// The path survives an added field, where the row's quickest does not.
    pub survives_added_field: bool,
}

impl Variant {
    /// The crate's one ordinary way, which checks all of its input, UTF-8 included.
    pub const PLAIN: Self = Self {
        label: None,
        validation: Validation::Validated,
        conversion: None,
        survives_added_field: false,
    };
    pub const UNVALIDATED: Self =
        Self { validation: Validation::Unvalidated, ..Self::named("unvalidated") };
    pub const VALIDATED_UPFRONT: Self = Self::named("validated upfront with error");
    pub const VALIDATED_ON_DEMAND: Self = Self::named("validated on-demand with error");
    pub const ENCODE: Self = Self::named("encode").with(Conversion::Skipped);
    pub const POPULATE_AND_ENCODE: Self =
        Self::named("populate + encode").with(Conversion::Included);
    pub const DECODE: Self = Self::named("decode").with(Conversion::Skipped);
    pub const DECODE_AND_CONVERT: Self = Self::named("decode + convert").with(Conversion::Included);

    pub const fn named(label: &'static str) -> Self {
        Self { label: Some(label), ..Self::PLAIN }
    }

    pub const fn surviving_added_field(self) -> Self {
        Self { survives_added_field: true, ..self }
    }

    pub const fn with(self, conversion: Conversion) -> Self {
        Self { conversion: Some(conversion), ..self }
    }
}
