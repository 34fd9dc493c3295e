use super::convert::{Schema, View, Wire, matches};
use crate::datasets::Payload;
use crate::harness::{Conversion, Paths, Variant};
use buffa::{HasMessageView, Message, MessageView, SizeCache, ViewEncode};

const VIEW: Variant = Variant::named("view").with(Conversion::Skipped);

pub fn paths<T: Payload + Schema>(paths: &mut Paths<T>) {
    let mut sizes = SizeCache::new();
    paths.serialize_generated(T::Buffa::populate, move |message, out| {
        Ok(message.try_encode_with_cache(&mut sizes, out)?)
    });
    let mut sizes = SizeCache::new();
    paths.serialize(Variant::POPULATE_AND_ENCODE, move |value, out| {
        // A view borrows strings but boxes each nested message, so without strings it only costs.
        if T::HAS_STRINGS {
            Ok(T::BuffaView::of(value).try_encode_with_cache(&mut sizes, out)?)
        } else {
            Ok(T::Buffa::populate(value).try_encode_with_cache(&mut sizes, out)?)
        }
    });
    paths.deserialize_generated(
        |bytes| Ok(T::Buffa::decode_from_slice(bytes)?),
        |message| Ok(message.convert()?),
    );
    paths.deserialize(Variant::DECODE_AND_CONVERT, |bytes| {
        Ok(T::Buffa::decode_from_slice(bytes)?.convert()?)
    });
    paths.borrow_view(VIEW, |bytes, sink| {
        sink.accept(T::Buffa::decode_view(bytes)?, |view| Ok(view.to_owned_message()?.convert()?))
    });
    paths.second_opinion(|bytes, original| {
        matches(<T::Prost as prost::Message>::decode(bytes)?, original)
    });
}
