//! Setting a test up. Places are in cells, and `;` parts the lines of a map's table.

use hotcast_data::GameData;

use crate::observed::Observed;
use crate::probe;
use crate::support::{self, Range};

pub(crate) type At = [i32; 2];

/// Words that stand for several cells of a row.
///
/// `Vel` 16 is three quarters of a cell a frame, so a missile that flies east from the origin is in the cells 1, 2,
/// 2, 3, 4, 5, 5, 6 after its first eight frames.
const PRESETS: [(&str, &str); 7] = [
    ("@bolt", "Vel=16 CollideType=3 CollideKill=1 LastCollide=1"),
    ("@slow", "Vel=16"),
    ("@ten", "HitShift=8 MinDamage=10 MaxDamage=10"),
    ("@fire", "HitShift=8 EType=fire EMin=20 EMax=20"),
    ("@cold", "HitShift=8 EType=cold EMin=20 EMax=20 ELen=50"),
    ("@loops", "Range=10 SubLoop=1 SubStart=2 SubStop=7"),
    ("@killer", "Range=2 CollideType=3 HitShift=8 MinDamage=5000 MaxDamage=5000"),
];

pub(crate) const HERO: &str = "traits = ['hero']";
pub(crate) const UNDEAD: &str = "traits = ['undead']";
pub(crate) const DEMON: &str = "traits = ['demon']";

/// A map whose unit `me` stands at the origin. If the tables have a skill `S`, that makes what `me` fires.
#[derive(Clone)]
pub(crate) struct Trial {
    tables: String,
    owner: String,
    map: String,
}

impl Trial {
    /// As for [`Range::new`], but `;` parts rows too. A missile has Do function 1, `Size` 1 and `Range` 100 unless
    /// it says otherwise.
    pub(crate) fn new(tables: &str) -> Self {
        Self { tables: tables.into(), owner: String::new(), map: String::new() }
    }

    /// The row `m`, a bolt with these cells, fired at the foe `a`, whom it touches in cell 3 in frame 3. The rows
    /// `k` and `k2` to `k4` are there to be its children, unless more rows follow its cells.
    pub(crate) fn bolt(cells: &str, foe: &str) -> Self {
        let children = "; missile k @slow; missile k2; missile k3; missile k4";
        let children = if cells.contains("; missile") { "" } else { children };
        Self::new(&format!("missile m @bolt {cells}{children}")).foe("a", [3, 0], foe)
    }

    pub(crate) fn owner(mut self, keys: &str) -> Self {
        self.owner = keys.into();
        self
    }

    pub(crate) fn raw(mut self, lines: &str) -> Self {
        self.map += &format!("{lines}\n");
        self
    }

    pub(crate) fn table(self, header: &str, keys: &str) -> Self {
        self.raw(&format!("[[{header}]]; {keys}"))
    }

    pub(crate) fn friend(self, name: &str, at: At, keys: &str) -> Self {
        self.table("unit", &format!("name = '{name}'; at = {}; {keys}", world(at)))
    }

    pub(crate) fn foe(self, name: &str, at: At, keys: &str) -> Self {
        self.friend(name, at, &format!("player = 1; {keys}"))
    }

    pub(crate) fn zone(self, kind: &str, at: At, size: At) -> Self {
        self.table("zone", &format!("type = '{kind}'; at = {}; size = {}", world(at), world(size)))
    }

    /// `me` fires a row, at the cell 20 east unless the keys aim it.
    pub(crate) fn fire(self, row: &str, keys: &str) -> Self {
        let is_aimed = keys.contains("point") || keys.contains("target");
        let aim = if is_aimed { "" } else { "point = [640, 0]" };
        let skill = if self.tables.contains("skill S ") { "skill = 'S'" } else { "" };
        self.table("missile", &format!("unit = 'me'; missile = '{row}'; {aim}; {skill}; {keys}"))
    }

    /// `me` fires a row at a cell, which is where one that has no speed is put.
    pub(crate) fn fire_at(self, row: &str, at: At, keys: &str) -> Self {
        self.fire(row, &format!("point = {}; {keys}", world(at)))
    }

    /// `me` casts a skill, aimed as the keys say.
    pub(crate) fn cast(self, skill: &str, keys: &str) -> Self {
        self.table("order", &format!("unit = 'me'; order = '{skill}'; {keys}"))
    }

    /// Has `me` die in that frame.
    pub(crate) fn owner_dies(mut self, frame: u32) -> Self {
        self.tables += "; missile doom @killer";
        let keys = format!("unit = 'killer'; missile = 'doom'; target = 'me'; {}", time(frame));
        self.foe("killer", [-60, -60], "").table("missile", &keys)
    }

    pub(crate) fn data(&self) -> GameData {
        let rows = self.tables.split([';', '\n']).map(|row| {
            let row =
                PRESETS.iter().fold(row.to_owned(), |row, (word, cells)| row.replace(word, cells));
            match Vec::from_iter(row.split_whitespace())[..] {
                ["missile", name, ref cells @ ..] => {
                    format!(
                        "missile {name} pSrvDoFunc=1 Size=1 Range=100 CelFile={name} {}",
                        cells.join(" ")
                    )
                }
                _ => row,
            }
        });
        support::data(&Vec::from_iter(rows).join("\n"))
    }

    pub(crate) fn map(&self) -> String {
        let Self { owner, map, .. } = self;
        format!("size = [8192, 8192]; {}; [[unit]]; name = 'me'; {owner}; {map}", probe::ROWS)
            .replace(';', "\n")
    }

    /// Runs that many frames.
    pub(crate) fn run(&self, frames: u32) -> Range {
        let mut range =
            Range::stepping(&self.data(), &self.map(), 40, vec![probe::pack()]).watched();
        range.run(frames);
        range
    }

    /// Fires `m` with these keys, and runs that many frames.
    pub(crate) fn shoot(self, keys: &str, frames: u32) -> Range {
        self.fire("m", keys).run(frames)
    }

    /// Fires a [`bolt`](Self::bolt), and runs until it has just touched `a`.
    pub(crate) fn touch(self) -> Range {
        self.shoot("", 4)
    }
}

/// The life that `a` loses to a [`Trial::bolt`].
pub(crate) fn dealt(cells: &str, owner: &str, foe: &str) -> f32 {
    Trial::bolt(cells, foe).owner(owner).touch().lost("a")
}

/// The key that puts an order in that frame.
pub(crate) fn time(frame: u32) -> String {
    format!("time = {:?}", f64::from(frame) * 0.04)
}

fn world(at: At) -> String {
    format!("{:?}", at.map(|cells| cells * 32))
}

/// The game's `rand` after it has been seeded.
pub(crate) fn seeded(seed: i32) -> impl FnMut(i32) -> i32 {
    let mut state = 666 << 32 | u64::from(seed as u32);
    move |bound| {
        state = (state & 0xffff_ffff) * 1_791_398_085 + (state >> 32);
        (state as u32 % bound as u32) as i32
    }
}

/// Every `stride`th entry of the ring of 64.
pub(crate) fn ring64(stride: usize) -> Vec<At> {
    let entry = |index: u8| {
        let angle = std::f64::consts::TAU * f64::from(index) / 64.0;
        [angle.cos(), angle.sin()].map(|side| (30.0 * side) as i32)
    };
    (0..64).step_by(stride).map(entry).collect()
}
