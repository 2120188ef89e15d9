//! The columns of `States.txt` and `Overlay.txt` that missiles use.

use hotcast_model::diablo::{Overlay, State};

use super::reader::Reader;

pub(super) fn state(row: &mut Reader<'_, '_>) -> State {
    State {
        name: row.name(),
        group: row.number("group"),
        is_curse: row.flag("curse"),
        function: row.number("srvactivefunc"),
        overlays: row.numbered("overlay", Reader::overlay),
        start_overlay: row.overlay("castoverlay"),
        end_overlay: row.overlay("removerlay"),
        start_sound: row.text("onsound"),
        end_sound: row.text("offsound"),
    }
}

pub(super) fn overlay(row: &mut Reader<'_, '_>) -> Overlay {
    Overlay { name: row.name(), file: row.text("Filename") }
}
