# Three versions of one message, and a recursive type with its ordinary reader.
@0xf0a7318f65066f03;

using Rust = import "/rust.capnp";
$Rust.parentModule("probes::schema_crates::capnp");

enum OldKind {
  a @0;
  b @1;
  c @2;
}

enum NewKind {
  a @0;
  b @1;
  c @2;
  d @3;
}

struct OldItem {
  kind @0 :OldKind;
  id @1 :UInt32;
}

struct FieldItem {
  kind @0 :OldKind;
  id @1 :UInt32;
  added @2 :UInt32;
}

struct VariantItem {
  kind @0 :NewKind;
  id @1 :UInt32;
}

struct OldSheet {
  items @0 :List(OldItem);
  total @1 :UInt32;
}

struct FieldSheet {
  items @0 :List(FieldItem);
  total @1 :UInt32;
}

struct VariantSheet {
  items @0 :List(VariantItem);
  total @1 :UInt32;
}

struct Tree {
  id @0 :UInt32;
  children @1 :List(Tree);
}

struct Leaf {
  id @0 :UInt32;
}

struct OldUnionItem {
  id @0 :UInt32;
  union {
    a @1 :Void;
    b @2 :Void;
    c @3 :Void;
  }
}

struct NewUnionItem {
  id @0 :UInt32;
  union {
    a @1 :Void;
    b @2 :Void;
    c @3 :Void;
    e @4 :UInt32;
  }
}

struct OldUnionSheet {
  items @0 :List(OldUnionItem);
  total @1 :UInt32;
}

struct NewUnionSheet {
  items @0 :List(NewUnionItem);
  total @1 :UInt32;
}
