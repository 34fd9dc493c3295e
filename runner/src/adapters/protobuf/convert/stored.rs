use super::macros::{message, oneof};
use crate::datasets::stored::{Record, Records, Span, Value};

oneof!(stored::record::{Content, ContentView} for Value { Flag, Byte, Number, Text });

message!(stored::Span for Span { start, end });
message!(stored::Record for Record { content, enabled, keywords, extent });
message!(stored::Records for Records { records });
