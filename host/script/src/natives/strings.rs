//! Strings, which the game counts and cuts in bytes.

use hotcast_model::UnitType;

use super::{count, rawcode};
use crate::machine::Machine;
use crate::value::Text;

/// The most places and padding that `R2SW` gives.
const WIDEST: i32 = 100;
/// What the game calls an object that it does not have.
const NO_NAME: &str = "Default string";

natives! { cx;
    I2S(whole: integer) -> string = Text::new(whole.to_string());
    R2S(x: real) -> string = Text::new(format!("{x:.3}"));
    R2SW(x: real, width: integer, places: integer) -> string = {
        let (width, places) = (width.clamp(0, WIDEST) as usize, places.clamp(1, WIDEST) as usize);
        Text::new(format!("{x:width$.places$}"))
    };
    S2I(text: string) -> integer = leading_number(&text, false)? as i32;
    S2R(text: string) -> real = Some(leading_number(&text, true)? as f32).filter(|real| real.is_finite())?;
    StringLength(text: string) -> integer = text.bytes().len() as i32;
    SubString(text: string, start: integer, end: integer) -> string = {
        let rest = text.bytes().get(usize::try_from(start).ok()?..)?;
        Text::new(rest.get(..count(end.saturating_sub(start)) as usize).filter(|_| end >= start).unwrap_or(rest))
    };
    StringCase(text: string, upper: boolean) -> string = {
        Text::new(if upper { text.bytes().to_ascii_uppercase() } else { text.bytes().to_ascii_lowercase() })
    };
    StringHash(text: string) -> integer = hash(text.bytes()).cast_signed();
    GetLocalizedString(text: string) -> string = cx.localise(text);
    GetObjectName(id: integer) -> string = {
        let (tables, code) = (cx.world.tables(), rawcode(id));
        let unit = tables.units.get(UnitType(code)).or_else(|| tables.destructables.get(UnitType(code)));
        let name = unit.map(|row| &row.name).or_else(|| Some(&tables.items.get(code)?.name));
        let name = name.or_else(|| Some(&tables.abilities.get(code)?.name));
        let name = name.or_else(|| Some(&tables.buffs.get(code)?.name));
        Text::new(name.map_or(NO_NAME, String::as_str))
    };
    // The game has no names for abilities, and gives these for any.
    AbilityId(_name: string) -> integer = 0;
    AbilityId2String(_id: integer) -> string = Text::default();
}

impl Machine<'_, '_> {
    /// The text that `TRIGSTR_7` stands for. Any other text is itself.
    pub(super) fn localise(&self, text: Text) -> Text {
        let number = text.shown().strip_prefix("TRIGSTR_").and_then(|digits| digits.parse().ok());
        number.and_then(|number| self.program.strings.get(&number)).cloned().unwrap_or(text)
    }
}

/// The number that a text starts with, whatever follows it.
fn leading_number(text: &Text, mut allows_point: bool) -> Option<f64> {
    let bytes = text.bytes().trim_ascii_start();
    let sign = usize::from(matches!(bytes.first(), Some(b'+' | b'-')));
    let belongs =
        |byte: &&u8| byte.is_ascii_digit() || (**byte == b'.' && std::mem::take(&mut allows_point));
    let length = sign + bytes[sign..].iter().take_while(belongs).count();
    str::from_utf8(&bytes[..length]).ok()?.parse().ok()
}

/// Bob Jenkins's lookup2 of the text in upper case, with each slash turned into a backslash. Optimised maps
/// hold its results as numbers, so it has to be the game's.
fn hash(text: &[u8]) -> u32 {
    const GOLDEN_RATIO: u32 = 0x9e37_79b9;
    const SHIFTS: [u32; 9] = [13, 8, 13, 12, 16, 5, 3, 10, 15];
    if text.is_empty() {
        return 0;
    }
    let mut bytes = Vec::from_iter(
        text.iter().map(|&byte| if byte == b'/' { b'\\' } else { byte.to_ascii_uppercase() }),
    );
    // The last block is never full, and its third word leaves its lowest byte for the length.
    let last = bytes.len() / 12 * 12;
    bytes.resize(last + 11, 0);
    bytes.insert(last + 8, 0);

    let mut words = [GOLDEN_RATIO, GOLDEN_RATIO, 0];
    for (start, block) in (0..).step_by(12).zip(bytes.chunks(12)) {
        for (word, four) in words.iter_mut().zip(block.as_chunks().0) {
            *word = word.wrapping_add(u32::from_le_bytes(*four));
        }
        if start == last {
            words[2] = words[2].wrapping_add(text.len() as u32);
        }
        for (step, shift) in SHIFTS.into_iter().enumerate() {
            let [this, next, before] = [0, 1, 2].map(|offset| words[(step + offset) % 3]);
            let shifted = if step % 3 == 1 { before << shift } else { before >> shift };
            words[step % 3] = this.wrapping_sub(next).wrapping_sub(before) ^ shifted;
        }
    }
    words[2]
}
