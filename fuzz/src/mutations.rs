//! Changes that leave an input well formed, so that it gets past its parser. Changing bytes seldom does.

use std::collections::BTreeMap;

use fastrand::Rng;
use rmpv::Value;

const NUMBERS: &str = "0 1 2 -1 7 23 27 60 255 256 1000 65535 999999 -999999 1000000000 \
    -1000000000 2147483647 -2147483648 4294967295 0.001 0.0000000000000000000001 \
    300000000000000000000000000000000000000.0";
const INTEGERS: [i64; 12] =
    [0, 1, 2, -1, 40, 255, 65_535, 1 << 24, (1 << 31) - 1, -(1 << 31), (1 << 32) - 1, i64::MAX];
const REALS: [f32; 9] =
    [0.0, -1.0, 1e-30, 1e6, -1e9, f32::MAX, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];

/// Puts an awkward number in place of one in a text.
pub(crate) fn renumber(input: &[u8], random: &mut Rng) -> Option<Vec<u8>> {
    let is_numeric = |byte: &u8| byte.is_ascii_digit() || *byte == b'.';
    // An SLK value follows a `K`.
    let starts = (1..input.len())
        .filter(|&at| input[at].is_ascii_digit() && b" \t=[(,K*+-".contains(&input[at - 1]));
    let start = random.choice(Vec::from_iter(starts))?;
    let end = start + input[start..].iter().take_while(|byte| is_numeric(byte)).count();
    let number = random.choice(Vec::from_iter(NUMBERS.split(' ')))?;
    Some([&input[..start], number.as_bytes(), &input[end..]].concat())
}

/// Puts an awkward number in place of four bytes.
pub(crate) fn reword(input: &[u8], random: &mut Rng) -> Option<Vec<u8>> {
    let at = random.choice(0..input.len().checked_sub(3)?)?;
    let word = match random.bool() {
        true => random.choice(REALS)?.to_le_bytes(),
        false => (random.choice(INTEGERS)? as u32).to_le_bytes(),
    };
    Some([&input[..at], &word, &input[at + word.len()..]].concat())
}

/// Changes one value in MessagePack. Each field is as likely as any other, however many times it occurs.
pub(crate) fn revalue(mut input: &[u8], random: &mut Rng) -> Option<Vec<u8>> {
    let mut root = rmpv::decode::read_value(&mut input).ok()?;
    let (mut fields, mut count) = (BTreeMap::<_, Vec<_>>::new(), 0);
    visit(&mut root, 0, &mut |field, _| {
        fields.entry(field).or_default().push(count);
        count += 1;
    });
    let field = random.choice(fields.values())?;
    let chosen = *random.choice(field)?;
    let mut places = 0..;
    visit(&mut root, 0, &mut |_, value| {
        if places.next() == Some(chosen) {
            change(value, random);
        }
    });
    let mut output = Vec::new();
    rmpv::encode::write_value(&mut output, &root).ok().map(|()| output)
}

/// Shows each value that is not a map, with a hash of the keys that lead to it.
fn visit(value: &mut Value, field: u64, see: &mut impl FnMut(u64, &mut Value)) {
    let within = |key: &[u8]| {
        key.iter().fold(field, |hash, &byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
    };
    match value {
        Value::Map(entries) => {
            for (key, value) in entries {
                visit(value, within(key.as_slice().unwrap_or_default()), see);
            }
            return;
        }
        Value::Array(items) => items.iter_mut().for_each(|item| visit(item, within(b"[]"), see)),
        // A script, and a pack's state, are MessagePack within MessagePack.
        Value::Binary(bytes) => {
            if let Ok(mut inner @ Value::Map(_)) = rmpv::decode::read_value(&mut &bytes[..]) {
                visit(&mut inner, field, see);
                bytes.clear();
                rmpv::encode::write_value(bytes, &inner).expect("memory can be written to");
            }
        }
        _ => {}
    }
    see(field, value);
}

fn change(value: &mut Value, random: &mut Rng) {
    let integer = INTEGERS[random.usize(..INTEGERS.len())];
    match value {
        Value::Boolean(flag) => *flag = !*flag,
        Value::Integer(_) if integer == i64::MAX => *value = u64::MAX.into(),
        Value::Integer(_) | Value::Nil => *value = integer.into(),
        Value::F32(_) | Value::F64(_) => *value = REALS[random.usize(..REALS.len())].into(),
        Value::Array(items) => match random.choice(0..items.len()) {
            Some(at) if random.bool() => drop(items.remove(at)),
            Some(at) => items.push(items[at].clone()),
            None if random.bool() => items.push(integer.into()),
            None => items.push(Value::Array(vec![integer.into(), 1.into()])),
        },
        _ => *value = "".into(),
    }
}
