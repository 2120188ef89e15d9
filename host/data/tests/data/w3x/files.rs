//! More of the World Editor's files: info, placements and regions.

use super::made::Writer;

/// `war3map.w3i`, for a playable area of 10 by 6 tiles inside margins of 1, 2, 3 and 4.
///
/// Players 0 and 2 are allied, 1 and 3 only share their vision, and 1 is the only human. Its weather is
/// `RAhr`. Its group of random units has the sets `u000, u001` and `u001, u000`.
pub(super) fn info(version: i32, editor: i32) -> Vec<u8> {
    const CUSTOM_FORCES: i32 = 0x40;
    let mut file = Writer::default();
    file.ints(&[version])
        .when(version >= 18, |file| file.ints(&[7, editor]))
        .when(version >= 27, |file| file.ints(&[1, 31, 1, 12173]))
        .texts(&["Name", "Author", "Description", "2 - 4"])
        .when(version == 8, |file| file.ints(&[9; 6]))
        .floats(&[640.0, 640.0, 896.0, 896.0, 640.0, 896.0, 896.0, 640.0])
        .when(version >= 15, |file| file.ints(&[1, 2, 3, 4]))
        .ints(&[10, 6])
        .when(version == 8, |file| file.ints(&[9]))
        .ints(&[CUSTOM_FORCES])
        .bytes("A");
    match version {
        8 => &mut file,
        10 => file.texts(&["text", "title"]),
        11 => file.texts(&["text", "title", "text", "title"]),
        15 => file.texts(&["path", "text", "title", "sub", "path", "text", "title", "sub"]),
        18 => file.ints(&[-1]).texts(&["text", "title", "sub"]).ints(&[2]).texts(&["a", "b", "c"]),
        _ => {
            file.ints(&[-1]).texts(&["path", "a", "b", "c"]).ints(&[1]).texts(&["", "a", "b", "c"])
        }
    };
    file.when(version >= 23, |file| {
        file.ints(&[0]).floats(&[3000.0, 5000.0, 0.5]).bytes([1, 2, 3, 255]);
        file.when(version >= 25, |file| file.bytes("RAhr"))
            .texts(&["lake"])
            .bytes(b"A\xff\xff\xff\xff")
    });
    file.when(version >= 28, |file| file.ints(&[0]))
        .when(version >= 31, |file| file.ints(&[3, 1]))
        .when(version >= 32, |file| file.ints(&[1650, 3000]))
        .when(version >= 33, |file| file.ints(&[1250]));
    file.list(&[0, 1, 2, 3], |file, &player| {
        file.ints(&[player, if player == 1 { 1 } else { 2 }, 1, 0]).texts(&["Player"]);
        file.floats(&[100.0 * player as f32, 50.0]).ints(&[0, 0]);
        file.when(version >= 31, |file| file.ints(&[0, 0]))
    });
    file.list(&[[1, !0b1010], [2 | 8, 0b1010]], |file, force| file.ints(force).texts(&["Force"]));
    file.ints(&[1, -1]).bytes("Rhme").ints(&[0, 1]).ints(&[1, -1]).bytes("hfoo");
    file.when(version >= 15, |file| {
        file.ints(&[1, 4]).texts(&["Group"]).ints(&[2, 0, 0]);
        file.list(&["u000u001", "u001u000"], |file, set| file.ints(&[50]).bytes(set))
    });
    file.done()
}

/// The version and subversion of a `.doo` file, and what it has for each record's skin.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout(pub(super) [i32; 2], pub(super) &'static str);

pub(super) const USUAL: Layout = Layout([8, 11], "");
pub(super) const LAYOUTS: [Layout; 6] = [
    Layout([7, 9], ""),
    Layout([8, 9], ""),
    Layout([8, 9], "skin"),
    USUAL,
    Layout([8, 11], "skin"),
    // Some tools leave the skin blank, so that it looks like the flags of a record without one.
    Layout([8, 11], "\0\0\0\0"),
];

fn widget<'a>(file: &'a mut Writer, layout: Layout, id: &str, x: f32) -> &'a mut Writer {
    file.bytes(id).ints(&[3]).floats(&[x, 200.0, 7.0, 1.5, 1.25, 1.25, 2.0]);
    file.bytes(layout.1).bytes([2])
}

fn drops(file: &mut Writer) -> &mut Writer {
    file.ints(&[1, 2]).bytes("ratf").ints(&[40]).bytes("YYI3").ints(&[60])
}

/// `war3map.doo`, from ids and lives. They stand at 100 east, 200 east and so on.
pub(super) fn doodads(layout: Layout, doodads: &[(&str, u8)]) -> Vec<u8> {
    let mut file = Writer::default();
    file.bytes("W3do").ints(&layout.0);
    file.list(&Vec::from_iter((1..).zip(doodads)), |file, &(number, &(id, life))| {
        widget(file, layout, id, 100.0 * number as f32).bytes([life]);
        file.when(layout.0[0] == 8, |file| drops(file.ints(&[-1]))).ints(&[number])
    });
    file.ints(&[0, 1]).bytes("YCu2").ints(&[0, 3, 4]).done()
}

#[derive(Clone, Copy)]
pub(super) struct Unit {
    pub(super) id: &'static str,
    pub(super) owner: i32,
    pub(super) life_and_mana: [i32; 2],
    pub(super) level: i32,
    /// Slots and ids.
    pub(super) items: &'static [(i32, &'static str)],
    /// Each with whether it autocasts, and its level.
    pub(super) abilities: &'static [(&'static str, [i32; 2])],
    pub(super) random: Random,
}

#[derive(Clone, Copy)]
pub(super) enum Random {
    No,
    OfLevel(i32),
    Group([i32; 2]),
    Table(&'static [(&'static str, i32)]),
}

pub(super) const fn unit(id: &'static str, owner: i32) -> Unit {
    Unit {
        id,
        owner,
        life_and_mana: [-1; 2],
        level: 1,
        items: &[],
        abilities: &[],
        random: Random::No,
    }
}

/// `war3mapUnits.doo`. They stand at 100 east, 200 east and so on, and each has 4,000 gold.
pub(super) fn units(layout: Layout, units: &[Unit]) -> Vec<u8> {
    let (mut file, is_newer) = (Writer::default(), layout.0[1] == 11);
    file.bytes("W3do").ints(&layout.0);
    file.list(&Vec::from_iter((1..).zip(units)), |file, &(number, unit)| {
        widget(file, layout, unit.id, 100.0 * number as f32).ints(&[unit.owner]).bytes([0, 0]);
        drops(file.ints(&unit.life_and_mana).when(is_newer, |file| file.ints(&[-1])));
        file.ints(&[4000]).floats(&[-1.0]).ints(&[unit.level]);
        file.when(is_newer, |file| file.ints(&[0; 3]));
        file.list(unit.items, |file, &(slot, id)| file.ints(&[slot]).bytes(id));
        file.list(unit.abilities, |file, (id, numbers)| file.bytes(id).ints(numbers));
        match unit.random {
            Random::No => file.ints(&[-1]),
            Random::OfLevel(level) => file.ints(&[0, level]),
            Random::Group(place) => file.ints(&[1]).ints(&place),
            Random::Table(table) => {
                file.ints(&[2]).list(table, |file, &(id, chance)| file.bytes(id).ints(&[chance]))
            }
        }
        .ints(&[-1, -1, number])
    });
    file.done()
}

/// `war3map.w3r`, from edges and weathers.
pub(super) fn regions(regions: &[([f32; 4], &str)]) -> Vec<u8> {
    let mut file = Writer::default();
    file.ints(&[5]).list(regions, |file, (edges, weather)| {
        file.floats(edges).texts(&["Region"]).ints(&[0]).bytes(weather).texts(&[""]).ints(&[-1])
    });
    file.done()
}
