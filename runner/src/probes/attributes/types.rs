use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "apache-avro", derive(apache_avro::AvroSchema))]
pub struct Place {
    pub name: String,
    pub floor: u32,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "apache-avro", derive(apache_avro::AvroSchema))]
pub struct Flattened {
    pub id: u32,
    #[serde(flatten)]
    pub place: Place,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "apache-avro", derive(apache_avro::AvroSchema))]
#[serde(untagged)]
pub enum Untagged {
    Number(u32),
    Text(String),
    Point { x: u32, y: u32 },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "apache-avro", derive(apache_avro::AvroSchema))]
#[serde(tag = "type")]
pub enum Tagged {
    Empty,
    // Avro makes one record of all variants, so it asks for a default for each field.
    Label {
        #[cfg_attr(feature = "apache-avro", avro(default = r#""""#))]
        text: String,
    },
    Point {
        #[cfg_attr(feature = "apache-avro", avro(default = "0"))]
        x: u32,
        #[cfg_attr(feature = "apache-avro", avro(default = "0"))]
        y: u32,
    },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "apache-avro", derive(apache_avro::AvroSchema))]
pub struct Limits {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "apache-avro", avro(default = "null"))]
    pub low: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "apache-avro", avro(default = "null"))]
    pub high: Option<u32>,
}

/// At the end of a message, a positional format could pass by luck.
macro_rules! lists {
    ($($list:ident of $item:ty),+) => {$(
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "apache-avro", derive(apache_avro::AvroSchema))]
        pub struct $list {
            pub items: Vec<$item>,
            pub total: u32,
        }
    )+};
}

lists!(FlattenedList of Flattened, UntaggedList of Untagged, TaggedList of Tagged, LimitsList of Limits);
