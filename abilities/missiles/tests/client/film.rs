//! Fires a row called `it`, and keeps every frame.
//!
//! The caster stands in the cell (0, 0) and aims at (20, 0), where a row with no `Vel` is put. Frame `n` is drawn once
//! `it` has run at the age `n`. `Vel=32` is a cell and a half a frame, and `Vel=8` is three eighths of one.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2, Vec3Swizzles};
use hotcast_frame::{Frame, Id, Projectile, Sprite};

use crate::support::Range;

pub(crate) const AIM: &str = "point = [640, 0]\n";
pub(crate) const SPOT: IVec2 = IVec2::new(20, 0);
/// Cells with which `it` ends in frame 2, and is seen to.
pub(crate) const ENDS: &str = "Range=3 AlwaysExplode=1";
/// Cells with which `it` touches a unit in (10, 0) from (9, 0), in frame 22.
pub(crate) const FLIES: &str = "Vel=8 Size=3 CollideType=3 ClientCol=1 CollideKill=1";
/// The frames that an emitter with `Vel=8` begins in the cells (1, 0) to (4, 0).
pub(crate) const NEW_CELLS: [usize; 4] = [2, 4, 7, 10];
/// A row for [`CASTER_DIES`].
pub(crate) const KILLER: &str = "killer pSrvDoFunc=1 CollideType=3 CollideFriend=1 Size=1 HitShift=8 MinDamage=9000 MaxDamage=9000 Range=2";
/// In frame 10.
pub(crate) const CASTER_DIES: &str =
    "[[missile]]\ntime = 0.4\nunit = 'caster'\nmissile = 'killer'\n";
/// North, ten world units a frame.
pub(crate) const CASTER_WALKS: &str =
    "[[order]]\nunit = 'caster'\norder = 'move'\npoint = [0, 3000]\n";

/// Rows are parted by `;`. One is a missile unless it says otherwise, and has art of its own name and a long life.
pub(crate) fn tables(rows: &str) -> String {
    let line = |row: &str| match row.trim().split_once(' ').unwrap_or((row.trim(), "")) {
        ("skill" | "state" | "overlay", _) => format!("{row}\n"),
        (name, cells) => format!("missile {name} CelFile={name} Range=1000 {cells}\n"),
    };
    rows.split(';').map(line).collect()
}

/// `rest` is the keys of the firing, and then any more of the map.
pub(crate) fn map(rest: &str) -> String {
    format!(
        "size = [12000, 12000]\n[[unit]]\nname = 'caster'\nspeed = 250\nfacing = 90\nmax_life = 100\n\
         [[missile]]\nunit = 'caster'\nmissile = 'it'\n{rest}"
    )
}

/// A unit that covers one cell. Player 1 is the caster's enemy.
pub(crate) fn unit(name: &str, player: u8, [x, y]: [i32; 2]) -> String {
    format!(
        "[[unit]]\nname = '{name}'\nplayer = {player}\nat = [{}, {}]\nstats = {{ size = 1 }}\n",
        x * 32,
        y * 32
    )
}

pub(crate) fn range(rows: &str, rest: &str) -> Range {
    Range::new(&tables(rows), &map(rest))
}

pub(crate) fn film(rows: &str, frames: usize) -> Film {
    film_in(rows, AIM, frames)
}

pub(crate) fn film_in(rows: &str, rest: &str, frames: usize) -> Film {
    Film::of(&mut range(rows, rest).watched(), frames)
}

/// `it` with a Hit function, up to its end in frame 2 and that many frames more.
pub(crate) fn ending(code: u32, rows: &str, more: usize) -> Film {
    film(&format!("it pCltHitFunc={code} {ENDS} {rows}"), 3 + more)
}

/// `it` with a Hit function, flying at a foe in (10, 0), for 60 frames.
pub(crate) fn hitting(code: u32, rows: &str, rest: &str) -> Film {
    let rest = format!("{AIM}{}{rest}", unit("foe", 1, [10, 0]));
    film_in(&format!("it pCltHitFunc={code} {FLIES} {rows}"), &rest, 60)
}

/// `it` with a Hit function, fired 64 times to end in frame 2.
pub(crate) fn endings(code: u32, rows: &str, more: usize) -> Film {
    let rest = format!("{AIM}[[missile]]\nunit = 'caster'\nmissile = 'it'\n").repeat(63) + AIM;
    film_in(&format!("it pCltHitFunc={code} {ENDS} {rows}"), &rest, 3 + more)
}

pub(crate) struct Film(pub(crate) Vec<Frame>);

/// One missile, in each frame that draws it.
pub(crate) struct Track {
    pub(crate) born: usize,
    pub(crate) shown: Vec<Projectile>,
}

impl Film {
    pub(crate) fn of(range: &mut Range, frames: usize) -> Self {
        Self((0..frames).map(|_| range.run(1).frame()).collect())
    }

    /// The missiles with that art, in the order that they were first drawn. A final `*` stands for any ending.
    pub(crate) fn all(&self, art: &str) -> Vec<Track> {
        let (mut tracks, mut places) = (Vec::new(), std::collections::BTreeMap::<Id, usize>::new());
        for (born, frame) in self.0.iter().enumerate() {
            let is_wanted = |name: &str| {
                art.strip_suffix('*').map_or(name == art, |stem| name.starts_with(stem))
            };
            for missile in frame
                .missiles
                .iter()
                .filter(|missile| missile.art.is_some_and(|art| is_wanted(frame.art_name(art))))
            {
                let place = *places.entry(missile.id).or_insert_with(|| {
                    tracks.push(Track { born, shown: Vec::new() });
                    tracks.len() - 1
                });
                tracks[place].shown.push(missile.clone());
            }
        }
        tracks
    }

    #[track_caller]
    pub(crate) fn only(&self, art: &str) -> Track {
        let mut all = self.all(art);
        assert_eq!(all.len(), 1, "of {art}");
        all.remove(0)
    }

    pub(crate) fn count(&self, art: &str) -> usize {
        self.all(art).len()
    }

    /// Something of each.
    pub(crate) fn each<T>(&self, art: &str, what: impl Fn(&Track) -> T) -> Vec<T> {
        self.all(art).iter().map(what).collect()
    }

    /// The different values of that.
    pub(crate) fn distinct<T: Ord>(&self, art: &str, what: impl Fn(&Track) -> T) -> Vec<T> {
        BTreeSet::from_iter(self.each(art, what)).into_iter().collect()
    }

    pub(crate) fn births(&self, art: &str) -> Vec<usize> {
        self.each(art, |track| track.born)
    }

    /// How far from [`SPOT`], on either axis, the furthest of them starts.
    pub(crate) fn reach(&self, art: &str) -> i32 {
        self.each(art, |track| (IVec2::from(track.cell()) - SPOT).abs().max_element())
            .into_iter()
            .max()
            .unwrap()
    }

    /// The same for where they are last drawn.
    pub(crate) fn throw(&self, art: &str) -> i32 {
        self.each(art, |track| (IVec2::from(track.last_cell()) - SPOT).abs().max_element())
            .into_iter()
            .max()
            .unwrap()
    }

    /// Whether the last third of the film has at least half as many births again as the first.
    pub(crate) fn quickens(&self, art: &str) -> bool {
        let in_third = |third| {
            self.births(art).iter().filter(|&&born| born * 3 / self.0.len() == third).count()
        };
        in_third(0) > 0 && 2 * in_third(2) >= 3 * in_third(0)
    }

    /// The frames in which the camera shakes.
    pub(crate) fn shaken(&self) -> Vec<usize> {
        (0..self.0.len()).filter(|&index| self.0[index].shake != 0.0).collect()
    }

    /// The frames in which a sound begins.
    pub(crate) fn heard(&self, label: &str) -> Vec<usize> {
        let mut known = BTreeSet::new();
        let sounds = self.0.iter().enumerate().flat_map(|(index, frame)| {
            frame
                .sounds
                .iter()
                .filter(move |sound| frame.art_name(sound.label) == label)
                .map(move |sound| (index, sound.id))
        });
        sounds.filter(|&(_, id)| known.insert(id)).map(|(index, _)| index).collect()
    }

    /// The frames in which an overlay begins, each with the cell of the unit that it is on.
    pub(crate) fn overlays(&self, art: &str) -> Vec<(usize, [i32; 2])> {
        let mut known = BTreeSet::new();
        let effects = self.0.iter().enumerate().flat_map(|(index, frame)| {
            frame
                .effects
                .iter()
                .filter(move |effect| frame.art_name(effect.art) == art)
                .map(move |effect| (index, effect))
        });
        let new = effects.filter(|(_, effect)| effect.on.is_some() && known.insert(effect.id));
        new.map(|(index, effect)| (index, cell(effect.at.xy()))).collect()
    }
}

impl Track {
    pub(crate) fn life(&self) -> usize {
        self.shown.len()
    }

    pub(crate) fn cell(&self) -> [i32; 2] {
        cell(self.shown[0].at.xy())
    }

    pub(crate) fn last_cell(&self) -> [i32; 2] {
        cell(self.shown[self.life() - 1].at.xy())
    }

    pub(crate) fn sprite(&self, index: usize) -> Sprite {
        self.shown[index].sprite.unwrap()
    }

    /// In whole degrees anticlockwise from east.
    pub(crate) fn bearing_at(&self, index: usize) -> i32 {
        (self.sprite(index).facing.to_angle().to_degrees().round() as i32).rem_euclid(360)
    }

    pub(crate) fn bearing(&self) -> i32 {
        self.bearing_at(0)
    }

    /// The frames of its life in which it faces another way than in the one before.
    pub(crate) fn turns(&self) -> Vec<usize> {
        (1..self.life())
            .filter(|&index| self.sprite(index).facing != self.sprite(index - 1).facing)
            .collect()
    }

    /// As a `Vel`, each unit of which is 3/64 of a cell a frame.
    pub(crate) fn vel_at(&self, index: usize) -> i32 {
        (self.shown[index].velocity.xy().length() / 25.0 / 1.5).round() as i32
    }

    pub(crate) fn vel(&self) -> i32 {
        self.vel_at(0)
    }

    pub(crate) fn heights(&self) -> Vec<i32> {
        self.shown.iter().map(|shown| shown.at.z.round() as i32).collect()
    }

    /// Whether it starts on the ground and goes up.
    pub(crate) fn is_lobbed(&self) -> bool {
        self.shown[0].at.z == 0.0 && (self.life() == 1 || self.shown[1].at.z > 0.0)
    }

    /// In cells.
    pub(crate) fn light_at(&self, index: usize) -> i32 {
        self.sprite(index).light.map_or(0, |light| (light.radius / 32.0) as i32)
    }

    pub(crate) fn light(&self) -> i32 {
        self.light_at(0)
    }

    /// The picture in each frame, of an animation that has this many.
    pub(crate) fn pictures(&self, length: i32) -> Vec<i32> {
        (0..self.life())
            .map(|index| (self.sprite(index).progress * length as f32 + 0.001) as i32)
            .collect()
    }
}

pub(crate) fn cell(at: Vec2) -> [i32; 2] {
    (at / 32.0 + 0.5).floor().as_ivec2().into()
}

/// From `first` up to but not including `end`.
pub(crate) fn every(period: usize, first: usize, end: usize) -> Vec<usize> {
    (first..end).step_by(period).collect()
}
