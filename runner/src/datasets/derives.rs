//! Every crate's derives, listed once for all the types of the data sets.

/// An owned record.
macro_rules! record {
    ($($item:tt)*) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        $($item)*
    };
}

/// An enum without payloads.
macro_rules! choice {
    ($($item:tt)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        $($item)*
    };
}

/// The twin of a record, whose strings point into the received bytes.
macro_rules! borrowed {
    ($($item:tt)*) => {
        #[derive(serde::Deserialize)]
        $($item)*
    };
}

pub(super) use {borrowed, choice, record};
