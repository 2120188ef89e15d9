//! The numbers whose meaning both sides must agree on, which no layout shows.

use std::fmt::Debug;
use std::fs;

use ability_api::diablo::*;
use ability_api::host::*;
use ability_api::*;
use bitflags::Flags;

use crate::outline::Section;

pub fn outline() -> Vec<Section> {
    macro_rules! codes {
        ($($name:ident)*) => { [$(codes(stringify!($name), $name::from_code, $name::code)),*] };
    }
    macro_rules! flags {
        ($($name:ident)*) => { [$(flags::<$name>(stringify!($name))),*] };
    }
    let codes = codes! {
        AbilityNumber AimedAt DefenseType PushEnd OrderKind PlayerNumber RowFact SpellClass Terrain
        TypeNumber TypeText
        Activity Animating AttackType Blocking Column DamageKind Element End ExportKind Hook Lasting Measure
        Moment Operation Path Property Recipient Relation Reply ShotCell ShotNumber Size SkillNumber Slot Stacking Stat Step Switch
        TargetKind Timing Verdict
    };
    let flags = flags! { AuraFilter Conditions Ground HitFlags ItemLimits MissileFlags ResultFlags SkillFlags Targets Traits WeaponRules };
    codes.into_iter().chain(flags).chain([constants(), stored_forms(), events()]).collect()
}

fn codes<T: Copy + Debug>(name: &str, read: fn(u32) -> T, code: fn(T) -> u32) -> Section {
    let cases = (0..=u16::MAX.into()).filter(|&number| code(read(number)) == number);
    let lines = cases.map(|number| format!("{:?} = {number}", read(number))).collect();
    (format!("codes {name}, else {:?}", read(u32::MAX)), lines)
}

fn flags<T: Flags<Bits = u32>>(name: &str) -> Section {
    let named = T::FLAGS.iter().filter(|flag| flag.is_named());
    let lines = named.map(|flag| format!("{} = {:#x}", flag.name(), flag.value().bits()));
    (format!("flags {name}"), lines.collect())
}

fn constants() -> Section {
    macro_rules! values {
        ($($value:expr,)*) => { vec![$(format!("{} = {:?}", stringify!($value), $value)),*] };
    }
    let key = |moment, code| format!("{:#x}", FunctionCode { moment, code }.key().to_u32());

    let mut lines = values![
        SYMBOL_PREFIX,
        RawExport::NOT_MAGIC,
        RawExport::NEEDS_CONTACT,
        RawExport::IGNORES_MASK,
        RawExport::FORM,
        RawExport::EARLY,
        RawExport::LATE,
        RawColumn::OPTIONAL,
        RawColumn::NUMERIC,
        RawHit::ATTACK,
        RawHit::MISSILE,
        RawHit::DEFLECT,
        RawHit::REFLECTED,
        Player::NEUTRAL_HOSTILE,
        Player::NEUTRAL_VICTIM,
        Player::NEUTRAL_EXTRA,
        Player::NEUTRAL_PASSIVE,
        Millis::FOREVER,
        Blow::POINT,
        Cell::SIDE,
    ];
    lines.extend([
        format!("the rawcode AOcl = {:#x}", rawcode!("AOcl").to_u32()),
        format!("the key of SrvHit 29 = {}", key(Moment::SrvHit, 29)),
        format!("a numbered monster = {}", encoded(Monster::Numbered { id: 7, mode: 1 })),
        format!("a named monster = {}", encoded(Monster::Named("x".into()))),
        format!("a monster of the area = {}", encoded(Monster::OfArea)),
    ]);
    ("constants".into(), lines)
}

/// What packs' state holds in saves. An enum is stored by the names that its codes are listed under.
fn stored_forms() -> Section {
    let lines = [
        ("a point", encoded(Point::new(1.5, 2.5))),
        ("a cell", encoded(Cell::new(1, 2))),
        ("a place on a unit", encoded(Place::Unit(Unit::from_bits(7)))),
        ("a place on the ground", encoded(Place::Point(Point::new(1.5, 2.5)))),
        ("damage", encoded(Damage::spell(1.5))),
        ("a time", encoded(Millis::SECOND)),
        ("a rawcode", encoded(rawcode!("AOcl"))),
        ("a player", encoded(Player::NEUTRAL_HOSTILE)),
        ("flags", encoded(Targets::AIR)),
        ("a tag", encoded(Tag::new("wet"))),
    ];
    ("stored forms".into(), lines.map(|(what, form)| format!("{what} = {form}")).into())
}

/// The fields that cross by name, which hook hears which event, and the forms of the fields that have cases.
fn events() -> Section {
    macro_rules! list {
        ($(
            $(#[$doc:meta])* $event:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* }
            $(alters $altered:tt)? $(traced $line:literal)?
            hooks { $($(#[$hook_doc:meta])* $hook:ident = $code:literal => fn $method:ident $parameter:tt $($party:ident)+;)* }
        )*) => {
            vec![$(
                $(format!("{}.{}: {}", stringify!($event), stringify!($field), stringify!($type)),)*
                $(format!("{} hears {}", stringify!($hook), stringify!($event)),)*
            )*]
        };
    }
    fn form(value: impl EventField + Debug) -> String {
        let RawValue { case, bits, .. } = value.to_raw();
        format!("{value:?} = {case} {bits:#x}")
    }

    let mut lines = event_table!(list);
    let places = [Place::Unit(Unit::from_bits(7)), Place::Point(Point::new(1.5, 2.5))];
    lines.extend(places.map(|place| form(Some(place))));
    let missile = Cause::DiabloMissile(MissileKind::from_bits(7));
    lines.extend(
        [Cause::Attack, Cause::Ability(rawcode!("AOcl")), missile, Cause::Script].map(form),
    );
    ("events".into(), lines)
}

fn encoded(value: impl serde::Serialize) -> String {
    let bytes = rmp_serde::to_vec_named(&value).unwrap();
    rmpv::decode::read_value(&mut &*bytes).unwrap().to_string()
}

/// The kind and name of each type that a `coded!` or `flags!` under this folder declares.
fn declared(folder: &std::path::Path, found: &mut Vec<String>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            declared(&path, found);
            continue;
        }
        let source = fs::read_to_string(path).unwrap();
        let source = String::from_iter(source.lines().flat_map(|line| ["\n", line.trim_start()]));
        for (opening, keyword, kind) in
            [("\ncoded! {", "pub enum ", "codes"), ("\nflags! {", "pub struct ", "flags")]
        {
            for body in source.split(opening).skip(1) {
                let name = body.split_once(keyword).unwrap().1.split(' ').next().unwrap();
                found.push(format!("{kind} {name}"));
            }
        }
    }
}

#[test]
fn no_enum_or_set_of_flags_is_left_out() {
    let mut in_source = Vec::from(["constants", "stored forms", "events"].map(String::from));
    declared(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut in_source);
    let sections = outline();
    let mut listed: Vec<_> =
        sections.iter().map(|(heading, _)| heading.split(',').next().unwrap()).collect();
    in_source.sort();
    listed.sort();
    assert_eq!(listed, in_source, "the lists in this file are not those of the source");
}
