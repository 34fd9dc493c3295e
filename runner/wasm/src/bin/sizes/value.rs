//! A message of inferred type, and the tape on which src/estimate/tape.ts sends it.

pub enum Value {
    Bool(bool),
    U32(u32),
    I32(i32),
    U64(u64),
    I64(i64),
    U128(u128),
    I128(i128),
    F64(f64),
    Text(&'static str),
    Option(Option<&'static Value>),
    List(Vec<&'static Value>),
    Array(Vec<&'static Value>),
    Tuple(Vec<&'static Value>),
    /// In the order of a `BTreeMap`.
    Map(Vec<(&'static str, &'static Value)>),
    Struct(&'static Item, Vec<&'static Value>),
    Variant(&'static Item, u32, Option<&'static Value>),
}

/// A struct or an enum.
pub struct Item {
    pub tagging: Tagging,
    pub members: Vec<Member>,
}

pub enum Tagging {
    ByKey,
    Untagged,
    Internal { tag: &'static str },
    Adjacent { tag: &'static str, content: &'static str },
}

/// A field or a variant.
pub struct Member {
    pub key: &'static str,
    pub skips_none: bool,
    pub is_flattened: bool,
    pub is_unit: bool,
}

impl Value {
    /// Whether this value, or any within it, passes the test.
    pub fn holds(&self, test: fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Option(inner) | Self::Variant(_, _, inner) => {
                    inner.is_some_and(|it| it.holds(test))
                }
                Self::List(all) | Self::Array(all) | Self::Tuple(all) | Self::Struct(_, all) => {
                    all.iter().any(|it| it.holds(test))
                }
                Self::Map(entries) => entries.iter().any(|(_, it)| it.holds(test)),
                _ => false,
            }
    }
}

/// serde wants names that live for ever, and an instance serves one sample, so nothing is freed.
struct Tape {
    rest: &'static [u8],
    items: &'static [Item],
}

impl Tape {
    fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let (first, rest) = self.rest.split_first_chunk().expect("a whole tape");
        self.rest = rest;
        *first
    }

    fn byte(&mut self) -> u8 {
        self.bytes::<1>()[0]
    }

    fn count(&mut self) -> u32 {
        u32::from_le_bytes(self.bytes())
    }

    fn text(&mut self) -> &'static str {
        let length = self.count() as usize;
        let (text, rest) = self.rest.split_at(length);
        self.rest = rest;
        str::from_utf8(text).expect("UTF-8")
    }

    fn list<T>(&mut self, read: fn(&mut Self) -> T) -> Vec<T> {
        (0..self.count()).map(|_| read(self)).collect()
    }

    fn item(&mut self) -> Item {
        let tagging = match self.byte() {
            0 => Tagging::ByKey,
            1 => Tagging::Untagged,
            2 => Tagging::Internal { tag: self.text() },
            _ => Tagging::Adjacent { tag: self.text(), content: self.text() },
        };
        let members = self.list(|tape| Member {
            key: tape.text(),
            skips_none: tape.byte() > 0,
            is_flattened: tape.byte() > 0,
            is_unit: tape.byte() > 0,
        });
        Item { tagging, members }
    }

    fn option(&mut self) -> Option<&'static Value> {
        (self.byte() > 0).then(|| self.value())
    }

    fn value(&mut self) -> &'static Value {
        let items = self.items;
        Box::leak(Box::new(match self.byte() {
            0 => Value::Bool(self.byte() > 0),
            1 => Value::U32(self.count()),
            2 => Value::I32(i32::from_le_bytes(self.bytes())),
            3 => Value::U64(u64::from_le_bytes(self.bytes())),
            4 => Value::I64(i64::from_le_bytes(self.bytes())),
            5 => Value::U128(u128::from_le_bytes(self.bytes())),
            6 => Value::I128(i128::from_le_bytes(self.bytes())),
            7 => Value::F64(f64::from_le_bytes(self.bytes())),
            8 => Value::Text(self.text()),
            9 => Value::Option(self.option()),
            10 => Value::List(self.list(Self::value)),
            11 => Value::Array(self.list(Self::value)),
            12 => Value::Tuple(self.list(Self::value)),
            13 => {
                let mut entries = self.list(|tape| (tape.text(), tape.value()));
                entries.sort_unstable_by_key(|&(key, _)| key);
                Value::Map(entries)
            }
            14 => Value::Struct(&items[self.count() as usize], self.list(Self::value)),
            _ => Value::Variant(&items[self.count() as usize], self.count(), self.option()),
        }))
    }
}

pub fn messages_on(tape: Vec<u8>) -> Vec<&'static Value> {
    let mut tape = Tape { rest: tape.leak(), items: &[] };
    tape.items = tape.list(Tape::item).leak();
    tape.list(Tape::value)
}
