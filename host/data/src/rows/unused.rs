//! The game's columns and profile keys that Hotcast has no use for. TOML rows may still carry them.

use super::Kind;

const ABILITY: &str = "
    Animnames Animnames1 Animnames2 Animnames3 Animnamescount AreaCheck Buffart Bufftip
    Buffubertip Buttonpos CastCheck Casterattach1 Casterattachcount comments CoolCheck CostCheck
    Description DurCheck EditorName EditorSuffix Globalmessage Globalsound hero HeroDurCheck InBeta
    item priority race Requiresamount ResearchArt Researchbuttonpos Researchhotkey Researchtip
    Researchubertip RngCheck Scriptname skinnableID skinType sort Specialartattach Spelldetail Tip
    Ubertip Unart UnButtonpos Unhotkey UnitSkinID Untip Unubertip useInEditor version";

const BUFF: &str = "
    Art Buffart Buffubertip Casterattachcount comments EditorSuffix InBeta isEffect Missilearc
    MissileHoming Missilespeed race skinnableID skinType sort Spelldetail useInEditor version";

const UNIT: &str = "
    abilSkinList abilTest armor Art Attachmentanimprops Attachmentlinkprops avgdmg1 avgdmg2
    Awakentip backSw1 backSw2 bldtm blend Boneprops buffRadius buildingShadow BuildingSoundLabel
    Builds Buttonpos canBuildOn canFlee Casterupgradeart Casterupgradename Casterupgradetip
    colorB colorG colorR comment(s) customTeamColor defUp Description dmgUp1 dmgUp2
    DmgUpg dmod1 DPS dropItems EditorSuffix elevPts elevRad fatLOS fileVerFlags fogRad formation
    goldRep heroAbilSkinList hiddenInEditor hideHeroBar hideHeroDeathMsg hideHeroMinimap
    hideOnMinimap Hotkey impactSwimZ impactZ InBeta inEditor isBuildOn launchSwimZ
    launchX launchY launchZ legacyModelScale legacyScale LoopingSoundFadeIn LoopingSoundFadeOut
    lumberRep Makeitems maxdmg1 maxdmg2 maxPitch maxRoll maxSpd mincool1 mincool2 mindmg1 mindmg2
    minSpd moveFloor MovementSoundLabel nameCount nbmmIcon occH orientInterp points
    preventPlace prio Propernames propWin RandomSoundLabel realdef realHP realM reptm repulse
    repulseGroup repulseParam repulsePrio requirePlace Requires Requires1 Requires2 Requires3
    Requires4 Requires5 Requires6 Requires7 Requires8 Requiresamount Requirescount
    requireWaterRadius Researches Revive Reviveat Revivetip RngTst RngTst2 run scale scaleBull
    ScoreScreenIcon selCircOnWater Sellitems Sellunits selSize selZ shadowH shadowOnWater shadowW
    shadowX shadowY showUI1 showUI2 skinnableID skinType sort sort2 sortAbil sortBalance sortUI
    sortWeap stockInitial stockMax stockRegen stockStart teamColor threat
    tilesetSpecific Tip Trains uberSplat Ubertip unitClass unitShadow unitSound upgrades
    useClickHelper valid version walk weap1 weap2 weapType1 weapType2";

const DESTRUCTABLE: &str = "
    armor buildTime canPlaceDead canPlaceRandScale category cliffHeight
    deathSnd Description doodClass EditorSuffix fatLOS fixedRot flyH fogRadius fogVis goldRep
    InBeta lightweight lumberRep maxPitch maxRoll maxScale minScale MMBlue MMGreen MMRed
    modelHeight occH onCliffs onWater pathTexDeath portraitmodel repairTime selcircsize
    selectable selSize shadow showInMM skinnableID skinType soundLoop texID tilesets
    tilesetSpecific useClickHelper useMMColor UserList version";

const ITEM: &str = "
    armor Buttonpos colorB colorG colorR Description goldcost Hotkey HP InBeta itemClass
    lumbercost morph oldLevel pawnable prio Requires Requiresamount scale scriptname selSize
    sellable skinnableID skinType stackMax stockInitial stockMax stockRegen stockStart Tip Ubertip version";

const LIGHTNING: &str = "
    comment Dir file Name TexCoordScale version";

/// The unused names of one kind of row.
pub(super) fn names(kind: Kind) -> impl Iterator<Item = &'static str> {
    let names = match kind {
        Kind::Ability => ABILITY,
        Kind::Buff => BUFF,
        Kind::Unit => UNIT,
        Kind::Destructable => DESTRUCTABLE,
        Kind::Item => ITEM,
        Kind::Lightning => LIGHTNING,
    };
    names.split_ascii_whitespace()
}
