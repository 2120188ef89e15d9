//! Putting a map's JASS together.

use encoding_rs::{Encoding, UTF_8};
use hotcast_model::{Script, ScriptFile, ScriptRole};

use super::real::RealMap;
use crate::text::{Layer, Text};
use crate::{Error, GameData, Source};

/// A file that a TOML map names.
pub(super) fn written(source: &Source) -> Result<ScriptFile, Error> {
    Text::decode(source, Layer::Map).map(|_| file(source, ScriptRole::Written))
}

/// The topmost copies of the game's libraries, the editor's script, and the written ones.
pub(super) fn assemble(
    game: &[&GameData],
    real: Option<&RealMap>,
    written: &[ScriptFile],
) -> Option<Script> {
    let editors = real.and_then(|real| real.script.as_ref());
    if editors.is_none() && written.is_empty() {
        return None;
    }
    let libraries = [ScriptRole::Common, ScriptRole::Blizzard].into_iter().filter_map(|role| {
        let layers = game.iter().copied().chain(real.map(|real| &real.data));
        layers.rev().find_map(|data| data.library(role)).cloned()
    });
    Some(Script {
        files: libraries.chain(editors.into_iter().chain(written).cloned()).collect(),
        strings: real.map(|real| real.strings.0.clone()).unwrap_or_default(),
        has_twelve_players: real.is_some_and(|real| real.world.info.player_slots == 12),
    })
}

/// Whether a script has blocks that JassHelper would have compiled away. The game cannot run it either.
pub(super) fn is_vjass(text: &str) -> bool {
    const ENDS: [&str; 4] = ["endlibrary", "endscope", "endstruct", "endmodule"];
    let mut words = text.lines().filter_map(|line| line.split("//").next()).map(str::trim);
    words.any(|word| ENDS.contains(&word))
}

/// A file's script, with the bytes that are not UTF-8 as they are: an id or a string's length may depend on them.
pub(crate) fn file(source: &Source, role: ScriptRole) -> ScriptFile {
    let (encoding, mark) = Encoding::for_bom(&source.bytes).unwrap_or((UTF_8, 0));
    let bytes = &source.bytes[mark..];
    let mut text = match encoding == UTF_8 {
        true => bytes.to_vec(),
        false => encoding.decode_without_bom_handling(bytes).0.into_owned().into_bytes(),
    };
    if !text.contains(&b'\n') {
        text.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    ScriptFile { path: source.path.display().to_string(), role, text }
}
