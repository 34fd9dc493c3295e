//! What the saves and the naval game share.

use super::macros::message;

message!(common::Vector2 for (x: f32, y: f32));
