//! Rows by the ids of the Object Editor's fields, which is how scripts read and set them.

use ability_api::{AttackType, DefenseType, Millis, Rawcode};
use serde::{Deserialize, Serialize};

use super::{
    AbilityLevel, AbilityRow, Attribute, Ballistics, Cell, Course, Delivery, HeroRow, ItemRow,
    LevelColumn, RegenWhen, Splash, UnitRow, Weapon,
};

/// No number that is set is further from zero than this.
const LARGEST: f64 = 1e9;

/// One field of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Field {
    /// The editor's id, such as `acdn`. A weapon's fields go by the first weapon's ids.
    pub id: Rawcode,
    /// Which level or weapon, from 0. It is 0 for a field that has one value.
    pub index: u32,
}

/// What a field holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FieldValue {
    /// A number, a truth value, an id, or one of the game's constants.
    Number(f64),
    /// A name, a path or a list of ids.
    Text(String),
}

impl FieldValue {
    /// Its number, or the first id in its text.
    pub fn number(&self) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Text(_) => self.ids().first().map_or(0.0, |id| id.to_u32().into()),
        }
    }

    /// Its text, which a number has none of.
    pub fn text(&self) -> &str {
        match self {
            Self::Number(_) => "",
            Self::Text(text) => text,
        }
    }

    fn ids(&self) -> Vec<Rawcode> {
        match self {
            Self::Number(0.0) => Vec::new(),
            Self::Number(number) => vec![Rawcode::from_u32(*number as u32)],
            Self::Text(text) => text.split(',').filter_map(|id| Rawcode::new(id.trim())).collect(),
        }
    }
}

/// A row whose fields can be found by id.
pub trait Fields {
    /// `None` if it has no such field.
    fn field(&self, field: Field) -> Option<FieldValue>;

    /// Sets a field to the nearest value that it can hold; `None` if it has no such field.
    fn set_field(&mut self, field: Field, value: &FieldValue) -> Option<()>;
}

/// A type that a field is kept as.
trait Stored: Sized {
    fn to_value(&self) -> FieldValue;
    fn from_value(value: &FieldValue) -> Self;
}

macro_rules! stored {
    ($($type:ty { |$it:ident| $number:expr, |$given:ident| $stored:expr })*) => {$(
        impl Stored for $type {
            fn to_value(&self) -> FieldValue {
                let $it = *self;
                FieldValue::Number($number.into())
            }

            fn from_value(value: &FieldValue) -> Self {
                let $given = value.number();
                $stored
            }
        }
    )*};
}

// The constants' numbers are the game's.
stored! {
    f32 { |it| it, |number| number.clamp(-LARGEST, LARGEST) as f32 }
    u32 { |it| it, |number| number.min(LARGEST) as u32 }
    u16 { |it| it, |number| number as u16 }
    u8 { |it| it, |number| number as u8 }
    bool { |it| it, |number| number != 0.0 }
    Millis { |it| it.seconds(), |number| Millis::from_seconds(number.clamp(0.0, 1e6) as f32) }
    Option<Rawcode> { |it| it.map_or(0, Rawcode::to_u32), |number| (number > 0.0).then(|| Rawcode::from_u32(number as u32)) }
    DefenseType { |it| it.code(), |number| DefenseType::from_code((number as u32).min(7)) }
    AttackType { |it| place_in(&ATTACK_TYPES, it), |number| entry(&ATTACK_TYPES, number) }
    RegenWhen { |it| place_in(&REGENERATIONS, it), |number| entry(&REGENERATIONS, number) }
    Attribute { |it| place_in(&ATTRIBUTES, it) + 1, |number| entry(&ATTRIBUTES, number - 1.0) }
}

const REGENERATIONS: [RegenWhen; 5] =
    [RegenWhen::Never, RegenWhen::Always, RegenWhen::OnBlight, RegenWhen::Day, RegenWhen::Night];
const ATTRIBUTES: [Attribute; 3] =
    [Attribute::Strength, Attribute::Intelligence, Attribute::Agility];

/// The attack types, in the order of the game's `ATTACK_TYPE_` constants.
pub const ATTACK_TYPES: [AttackType; 7] = {
    use AttackType::*;
    [Spells, Normal, Pierce, Siege, Magic, Chaos, Hero]
};

fn place_in<T: PartialEq>(list: &[T], wanted: T) -> u32 {
    list.iter().position(|entry| *entry == wanted).unwrap_or(0) as u32
}

fn entry<T: Copy>(list: &[T], number: f64) -> T {
    *list.get(number as usize).unwrap_or(&list[0])
}

impl Stored for String {
    fn to_value(&self) -> FieldValue {
        FieldValue::Text(self.clone())
    }

    fn from_value(value: &FieldValue) -> Self {
        value.text().into()
    }
}

impl Stored for Option<String> {
    fn to_value(&self) -> FieldValue {
        FieldValue::Text(self.clone().unwrap_or_default())
    }

    fn from_value(value: &FieldValue) -> Self {
        Some(value.text().into())
    }
}

impl Stored for Vec<Rawcode> {
    fn to_value(&self) -> FieldValue {
        FieldValue::Text(Vec::from_iter(self.iter().map(Rawcode::to_string)).join(","))
    }

    fn from_value(value: &FieldValue) -> Self {
        value.ids()
    }
}

/// A struct, or a part of a row, whose fields are plain places in it.
trait Places {
    fn read(&self, id: &[u8; 4]) -> Option<FieldValue>;
    fn write(&mut self, id: &[u8; 4], value: &FieldValue) -> Option<()>;
}

/// A place that is followed by `>= 0` is set to no less.
macro_rules! places {
    ($($type:ty: |$it:ident| { $($id:literal => ($place:expr) $(>= $least:literal)?,)* })*) => {$(
        impl Places for $type {
            fn read(&self, id: &[u8; 4]) -> Option<FieldValue> {
                let $it = self;
                match id {
                    $($id => Some($place.to_value()),)*
                    _ => None,
                }
            }

            fn write(&mut self, id: &[u8; 4], value: &FieldValue) -> Option<()> {
                let $it = self;
                match id {
                    $($id => {
                        $place = Stored::from_value(value);
                        $($place = $place.max($least as f32);)?
                    })*
                    _ => return None,
                }
                Some(())
            }
        }
    )*};
}

places! {
    UnitRow: |it| {
        b"unam" => (it.name), b"ulev" => (it.level), b"udty" => (it.defense), b"uhrt" => (it.regenerates),
        b"uhpr" => (it.life_regen), b"umpr" => (it.mana_regen), b"umvr" => (it.turn_rate) >= 0,
        b"usir" => (it.sight) >= 0, b"usin" => (it.night_sight) >= 0, b"udtm" => (it.death_time),
        b"ucpt" => (it.cast_point), b"ucbs" => (it.cast_backswing), b"urai" => (it.can_be_raised), b"udec" => (it.decays),
        b"ubba" => (it.gold_bounty.plus), b"ubdi" => (it.gold_bounty.dice), b"ubsi" => (it.gold_bounty.sides),
        b"ulba" => (it.lumber_bounty.plus), b"ulbd" => (it.lumber_bounty.dice), b"ulbs" => (it.lumber_bounty.sides),
        b"usca" => (it.finish.scale) >= 0,
        b"uclr" => (it.finish.tint[0]), b"uclg" => (it.finish.tint[1]), b"uclb" => (it.finish.tint[2]),
    }
    HeroRow: |it| {
        b"ustp" => (it.gains[0]), b"uagp" => (it.gains[1]), b"uinp" => (it.gains[2]), b"upra" => (it.primary),
    }
    Weapon: |it| {
        b"ua1b" => (it.damage.plus), b"ua1d" => (it.damage.dice), b"ua1s" => (it.damage.sides), b"ua1t" => (it.attack_type),
        b"ua1c" => (it.cooldown), b"udp1" => (it.damage_point), b"ua1r" => (it.range) >= 0, b"uamn" => (it.min_range) >= 0,
        b"ua1m" => (it.missile_art),
    }
    Splash: |it| {
        b"ua1f" => (it.rings[0].0) >= 0, b"ua1h" => (it.rings[1].0) >= 0, b"ua1q" => (it.rings[2].0) >= 0,
        b"uhd1" => (it.rings[1].1) >= 0, b"uqd1" => (it.rings[2].1) >= 0,
    }
    Ballistics: |it| {
        b"ua1z" => (it.speed) >= 0, b"uma1" => (it.arc), b"umh1" => (it.homing),
        b"amsp" => (it.speed) >= 0, b"amac" => (it.arc),
    }
    ItemRow: |it| {
        b"unam" => (it.name), b"ilev" => (it.level), b"icid" => (it.cooldown_group), b"iabi" => (it.abilities),
        b"idrp" => (it.drops_on_death), b"idro" => (it.droppable), b"iper" => (it.perishable), b"iusa" => (it.usable),
        b"iprn" => (it.is_picked_at_random), b"ipow" => (it.powerup), b"ifil" => (it.model),
    }
    AbilityRow: |it| {
        b"anam" => (it.name), b"arlv" => (it.required_level), b"alsk" => (it.level_skip),
    }
    AbilityLevel: |it| {
        b"acas" => (it.cast) >= 0, b"Rpb6" => (it.cast) >= 0, b"Npa6" => (it.cast) >= 0,
        b"adur" => (it.duration), b"ahdu" => (it.hero_duration), b"acdn" => (it.cooldown) >= 0, b"amcs" => (it.cost) >= 0,
        b"aare" => (it.area), b"aran" => (it.range) >= 0, b"abuf" => (it.buffs), b"aeff" => (it.effects),
    }
}

impl Field {
    fn bytes(self) -> [u8; 4] {
        self.id.to_u32().to_be_bytes()
    }

    /// The `Data` or `UnitID` column that the id stands for. Most ids of `Data` end in the column's number.
    fn column(self) -> Option<LevelColumn> {
        const UNITS: &str = "Aplu Btl1 Cha1 Chl1 Efnu Emeu Esvu Gydu Hwe1 Ibl1 Iglu Iobu Loa1 Nbau Ndc2 Ndou Nfyu Nsl1
            Nsyu Ntou Nvcu Osf1 Raiu Stau Uin4 Ulsu coau ent1 exhu hwdu imou ipmu";
        const DATA: [(u8, &str); 7] = [
            (
                1,
                "AIvu Hwe2 Iagi Iatt Icfd Icre Idam Idef Idet Idic Idim Idps Igol Ihpg Ihpr Ihps Iild Ilev Ilif Ilum Iman
                Impg Imrp Imvb Ircd Irec Isib Ispi Itpm Ivam Ixpg",
            ),
            (2, "Iarp Icfm Idel Idg1 Idid Iilw Iint Imps Iofr"),
            (3, "Icfx Idg2 Imp2 Ist1 Istr Uuf1"),
            (4, "Ihid Ist2 Uuf2"),
            (5, "Akb2 Sds1"),
            (8, "Idg3 Uuf3"),
            (10, "NdrA"),
        ];
        let id = self.bytes();
        let lists = |ids: &str| ids.split_whitespace().any(|listed| listed.as_bytes() == id);
        if lists(UNITS) {
            return Some(LevelColumn::Units);
        }
        // The tooltips' and the attachments' ids end in a digit too.
        let is_general =
            [b"atp", b"aub", b"aut", b"auu", b"ata", b"aca"].iter().any(|it| id.starts_with(*it));
        let digit = (matches!(id[3], b'1'..=b'9') && !is_general).then(|| id[3] - b'0');
        let number =
            DATA.iter().find(|(_, ids)| lists(ids)).map(|(number, _)| *number).or(digit)?;
        Some(LevelColumn::Data(number - 1))
    }
}

impl Fields for UnitRow {
    fn field(&self, field: Field) -> Option<FieldValue> {
        let (id, index) = (&field.bytes(), field.index as usize);
        if id == b"uaen" {
            return Some(self.weapons.get(index).is_some_and(|it| !it.is_disabled).to_value());
        }
        self.read(id).or_else(|| self.hero?.read(id)).or_else(|| {
            let weapon = self.weapon(index)?;
            let spread = || match (id, weapon.spread?.course) {
                (b"udl1", _) => Some(weapon.spread?.loss.to_value()),
                (b"utc1", Course::Bounce { hops, .. }) => Some((hops + 1).to_value()),
                (b"usd1", Course::Line { length, .. }) => Some(length.to_value()),
                (b"usr1", Course::Line { radius, .. }) => Some(radius.to_value()),
                _ => None,
            };
            let flight = || match weapon.delivery {
                Delivery::Missile(flight) | Delivery::Artillery(flight) => flight.read(id),
                Delivery::Instant => None,
            };
            weapon.read(id).or_else(|| weapon.splash?.read(id)).or_else(spread).or_else(flight)
        })
    }

    fn set_field(&mut self, field: Field, value: &FieldValue) -> Option<()> {
        let (id, index) = (&field.bytes(), field.index as usize);
        if id == b"uaen" {
            match bool::from_value(value) {
                true if index >= self.weapons.len() => {
                    self.weapons.extend(self.spare_weapon.take())
                }
                true => {}
                false => self.weapons.get_mut(index)?.is_disabled = true,
            }
            return Some(());
        }
        self.write(id, value).or_else(|| self.hero.as_mut()?.write(id, value)).or_else(|| {
            let weapon = self.weapons.iter_mut().chain(&mut self.spare_weapon).nth(index)?;
            let amount = f32::from_value(value).max(0.0);
            match (id, weapon.spread.as_mut().map(|it| (&mut it.loss, &mut it.course))) {
                (b"udl1", Some((loss, _))) => *loss = amount,
                (b"utc1", Some((_, Course::Bounce { hops, .. }))) => {
                    *hops = (amount as u32).saturating_sub(1)
                }
                (b"usd1", Some((_, Course::Line { length, .. }))) => *length = amount,
                (b"usr1", Some((_, Course::Line { radius, .. }))) => *radius = amount,
                _ => {
                    let written = weapon.write(id, value);
                    return written.or_else(|| weapon.splash.as_mut()?.write(id, value)).or_else(
                        || match &mut weapon.delivery {
                            Delivery::Missile(it) | Delivery::Artillery(it) => it.write(id, value),
                            Delivery::Instant => None,
                        },
                    );
                }
            }
            Some(())
        })
    }
}

impl Fields for ItemRow {
    fn field(&self, field: Field) -> Option<FieldValue> {
        self.read(&field.bytes())
    }

    fn set_field(&mut self, field: Field, value: &FieldValue) -> Option<()> {
        self.write(&field.bytes(), value)
    }
}

impl Fields for AbilityRow {
    fn field(&self, field: Field) -> Option<FieldValue> {
        let id = &field.bytes();
        if id == b"alev" {
            return Some((self.levels.len() as u32).to_value());
        }
        self.read(id).or_else(|| self.missile.read(id)).or_else(|| {
            let level = self.level(field.index.saturating_add(1));
            level.read(id).or_else(|| {
                Some(match level.cell(field.column()?) {
                    Cell::Number(number) => number.to_value(),
                    Cell::Text(text) => FieldValue::Text(text),
                })
            })
        })
    }

    fn set_field(&mut self, field: Field, value: &FieldValue) -> Option<()> {
        let id = &field.bytes();
        self.write(id, value).or_else(|| self.missile.write(id, value)).or_else(|| {
            let level = self.levels.get_mut(field.index as usize)?;
            level.write(id, value).or_else(|| {
                let column = field.column()?;
                level.missing.remove(column);
                let LevelColumn::Data(index) = column else {
                    level.units = value.ids();
                    return Some(());
                };
                let index = usize::from(index);
                level.data.resize(level.data.len().max(index + 1), Cell::Number(0.0));
                level.data[index] = match (value, &level.data[index]) {
                    (FieldValue::Text(text), _) => Cell::Text(text.clone()),
                    // A script gives an id as a number.
                    (_, Cell::Text(_)) => Cell::Text(value.ids().to_value().text().into()),
                    _ => Cell::Number(f32::from_value(value)),
                };
                Some(())
            })
        })
    }
}
