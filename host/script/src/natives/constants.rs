//! The game's types, and the constants of each.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ability_api::Rawcode;

use super::id_of;

/// A constant's type and number. The neutrals are numbered after the map's `player_slots`.
pub(crate) fn constant(name: &str, player_slots: u8) -> Option<(&'static str, i32)> {
    match name {
        "PLAYER_NEUTRAL_AGGRESSIVE" => Some(("integer", player_slots.into())),
        "PLAYER_NEUTRAL_PASSIVE" => Some(("integer", i32::from(player_slots) + 3)),
        _ => BY_NAME.get(name).copied(),
    }
}

/// Each native that turns a number into a constant, with the type that it gives.
pub(super) fn conversions() -> impl Iterator<Item = (&'static str, &'static str)> {
    CONVERSIONS.split_whitespace().filter_map(|entry| entry.split_once(':'))
}

/// In `constants.txt` each paragraph is a type, a prefix for its names (`-` for none), and the names. A
/// number gives the next name's value, and each name after that has the next.
///
/// `field_constants.txt` is the same, but each name has its field's id after a `=`. A name that is written with
/// `_` at its end goes on with that id in capitals.
static BY_NAME: LazyLock<BTreeMap<String, (&str, i32)>> = LazyLock::new(|| {
    let mut constants = BTreeMap::new();
    let mut words = [include_str!("constants.txt"), include_str!("field_constants.txt")]
        .into_iter()
        .flat_map(str::split_whitespace);
    let (mut of, mut prefix, mut next) = ("", "", 0);
    while let Some(word) = words.next() {
        if let Ok(number) = word.parse() {
            next = number;
        } else if word.starts_with(char::is_lowercase) {
            (of, prefix, next) = (word, words.next().unwrap_or_default().trim_matches('-'), 0);
        } else if let Some((name, id)) = word.split_once('=') {
            let ending = if name.ends_with('_') { id.to_ascii_uppercase() } else { String::new() };
            let id = Rawcode::new(id).map_or(0, id_of);
            constants.insert(format!("{prefix}{name}{ending}"), (of, id));
        } else {
            constants.insert(format!("{prefix}{word}"), (of, next));
            next += 1;
        }
    }
    constants
});

/// Each type that others extend, with those others. A parent comes before its children.
#[rustfmt::skip]
pub(crate) const HANDLE_TYPES: [(&str, &str); 7] = [
    ("handle", "
        abilitybooleanfield abilitybooleanlevelarrayfield abilitybooleanlevelfield abilityintegerfield
        abilityintegerlevelarrayfield abilityintegerlevelfield abilityrealfield abilityreallevelarrayfield
        abilityreallevelfield abilitystringfield abilitystringlevelarrayfield abilitystringlevelfield agent
        aidifficulty alliancetype animtype armortype attacktype blendmode camerafield camerasetup
        commandbuttoneffect damagetype defensetype effecttype eventid fogstate frameeventtype framehandle
        framepointtype gamedifficulty gamespeed gamestate gametype heroattribute image itembooleanfield
        itemintegerfield itempool itemrealfield itemstringfield itemtype lightning mapcontrol mapdensity mapflag
        mapsetting mapvisibility minimapicon mousebuttontype movetype originframetype oskeytype pathingflag
        pathingtype placement playercolor playergameresult playerscore playerslotstate playerstate race
        racepreference raritycontrol regentype soundtype startlocprio subanimtype targetflag terraindeformation
        texmapflags textaligntype texttag triggeraction ubersplat unitbooleanfield unitcategory unitintegerfield
        unitpool unitrealfield unitstate unitstringfield unittype unitweaponbooleanfield unitweaponintegerfield
        unitweaponrealfield unitweaponstringfield version volumegroup weapontype weathereffect
    "),
    ("agent", "
        ability boolexpr button defeatcondition dialog effect event fogmodifier force gamecache group hashtable
        leaderboard location multiboard multiboarditem player quest questitem rect region sound timer timerdialog
        trackable trigger triggercondition widget
    "),
    ("widget", "destructable item unit"),
    ("ability", "buff"),
    ("boolexpr", "conditionfunc filterfunc"),
    ("gamestate", "fgamestate igamestate"),
    ("eventid", "dialogevent gameevent limitop playerevent playerunitevent unitevent widgetevent"),
];

const CONVERSIONS: &str = "
    ConvertAIDifficulty:aidifficulty ConvertAbilityBooleanField:abilitybooleanfield
    ConvertAbilityBooleanLevelArrayField:abilitybooleanlevelarrayfield
    ConvertAbilityBooleanLevelField:abilitybooleanlevelfield ConvertAbilityIntegerField:abilityintegerfield
    ConvertAbilityIntegerLevelArrayField:abilityintegerlevelarrayfield
    ConvertAbilityIntegerLevelField:abilityintegerlevelfield ConvertAbilityRealField:abilityrealfield
    ConvertAbilityRealLevelArrayField:abilityreallevelarrayfield ConvertAbilityRealLevelField:abilityreallevelfield
    ConvertAbilityStringField:abilitystringfield ConvertAbilityStringLevelArrayField:abilitystringlevelarrayfield
    ConvertAbilityStringLevelField:abilitystringlevelfield ConvertAllianceType:alliancetype ConvertAnimType:animtype
    ConvertArmorType:armortype ConvertAttackType:attacktype ConvertBlendMode:blendmode
    ConvertCameraField:camerafield ConvertDamageType:damagetype ConvertDefenseType:defensetype
    ConvertDialogEvent:dialogevent ConvertEffectType:effecttype ConvertFGameState:fgamestate
    ConvertFogState:fogstate ConvertFrameEventType:frameeventtype ConvertFramePointType:framepointtype
    ConvertGameDifficulty:gamedifficulty ConvertGameEvent:gameevent ConvertGameSpeed:gamespeed
    ConvertGameType:gametype ConvertHeroAttribute:heroattribute ConvertIGameState:igamestate
    ConvertItemBooleanField:itembooleanfield ConvertItemIntegerField:itemintegerfield
    ConvertItemRealField:itemrealfield ConvertItemStringField:itemstringfield ConvertItemType:itemtype
    ConvertLimitOp:limitop ConvertMapControl:mapcontrol ConvertMapDensity:mapdensity ConvertMapFlag:mapflag
    ConvertMapSetting:mapsetting ConvertMapVisibility:mapvisibility ConvertMouseButtonType:mousebuttontype
    ConvertMoveType:movetype ConvertOriginFrameType:originframetype ConvertOsKeyType:oskeytype
    ConvertPathingFlag:pathingflag ConvertPathingType:pathingtype ConvertPlacement:placement
    ConvertPlayerColor:playercolor ConvertPlayerEvent:playerevent ConvertPlayerGameResult:playergameresult
    ConvertPlayerScore:playerscore ConvertPlayerSlotState:playerslotstate ConvertPlayerState:playerstate
    ConvertPlayerUnitEvent:playerunitevent ConvertRace:race ConvertRacePref:racepreference
    ConvertRarityControl:raritycontrol ConvertRegenType:regentype ConvertSoundType:soundtype
    ConvertStartLocPrio:startlocprio ConvertSubAnimType:subanimtype ConvertTargetFlag:targetflag
    ConvertTexMapFlags:texmapflags ConvertTextAlignType:textaligntype ConvertUnitBooleanField:unitbooleanfield
    ConvertUnitCategory:unitcategory ConvertUnitEvent:unitevent ConvertUnitIntegerField:unitintegerfield
    ConvertUnitRealField:unitrealfield ConvertUnitState:unitstate ConvertUnitStringField:unitstringfield
    ConvertUnitType:unittype ConvertUnitWeaponBooleanField:unitweaponbooleanfield
    ConvertUnitWeaponIntegerField:unitweaponintegerfield ConvertUnitWeaponRealField:unitweaponrealfield
    ConvertUnitWeaponStringField:unitweaponstringfield ConvertVersion:version ConvertVolumeGroup:volumegroup
    ConvertWeaponType:weapontype ConvertWidgetEvent:widgetevent
";
