//! Scripts that use what is not there, and the files that may provide it.

use hotcast_model::{ScriptFile, ScriptRole};
use hotcast_script::check;

use crate::{MAP, Run, main_of, script};

const LACKING: &str = r#"native Declared takes integer n returns real
function Unreached takes nothing returns nothing
    call NeverCalled()
endfunction
function main takes nothing returns nothing
    local gadget g = null
    local integer i = Absent(1, "a") + Absent() + 1
    local real r = (Declared(1) + 1) / 2
    set bj_kept = 2.5
    call SetSkyModel("ignored")
    if not Absent() and Absent() == null and NO_SUCH_CONSTANT == 0 and not WaygateIsActive(null) then
        call BJDebugMsg(I2S(i) + " " + R2S(r) + " " + R2S(bj_kept * 2) + Absent())
    endif
endfunction"#;

#[test]
fn what_is_missing_gives_a_default_and_is_reported_once() {
    let mut run = Run::new(LACKING);
    assert_eq!(run.logs, ["0 1 0.500 5.000"]);

    let missing = check(&script(LACKING)).unwrap().missing;
    let names = Vec::from_iter(missing.iter().map(|missing| missing.name()));
    assert_eq!(
        names,
        ["Absent", "Declared", "NO_SUCH_CONSTANT", "WaygateIsActive", "bj_kept", "gadget"]
    );
    assert_eq!(
        missing[3].to_string(),
        "t.j:11: the native `WaygateIsActive` is missing; it does nothing, and returns its type's default"
    );
    let mut found = Vec::from_iter(missing.iter().map(ToString::to_string));
    found.sort();
    run.warnings.sort();
    assert_eq!(run.warnings, found);
}

#[test]
fn a_script_may_define_what_hotcast_provides() {
    let own = "function Sin takes string s returns string\nreturn s + s\nendfunction
        function SinBJ takes nothing returns string\nreturn \"!\"\nendfunction\n";
    let main = main_of(
        "call BJDebugMsg(Sin(\"a\") + SinBJ() + R2S(GetLocationY(PolarProjectionBJ(Location(0, 0), 2, 90))))",
    );
    assert_eq!(Run::new(&format!("{own}{main}")).logs, ["0 aa!2.000"]);
}

#[test]
fn the_games_files_take_the_place_of_hotcasts() {
    let common = "type agent extends handle\ntype player extends agent\nconstant native Player takes integer n returns player
        globals\nconstant integer PLAYER_NEUTRAL_AGGRESSIVE = 12\nendglobals";
    let blizzard = "function BJDebugMsg takes string s returns nothing
        call DisplayTextToPlayer(Player(0), 0, 0, \"theirs: \" + s)\nendfunction";
    let mut script = script(&main_of(
        "call CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'h000', 0, 900, 0)\ncall BJDebugMsg(\"x\")\ncall DoNothing()",
    ));
    let file = |role, text: &str| ScriptFile { path: "game.j".into(), role, text: text.into() };
    script
        .files
        .splice(..0, [file(ScriptRole::Common, common), file(ScriptRole::Blizzard, blizzard)]);
    let run = Run::on(MAP, script);
    assert_eq!(run.logs, ["0 theirs: x"]);
    assert!(run.warnings[0].contains("`DoNothing` is missing"));
    assert!(run.sim.report(None).players.iter().any(|(number, _)| *number == 24));
}

#[test]
fn the_library_lacks_nothing() {
    let page = hotcast_script::natives_page();
    let (_, helpers) = page.split_once("these are provided.").unwrap();
    let library = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/library")).unwrap();
    let texts = library
        .map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap())
        .collect::<String>();
    let calls = texts.lines().filter_map(|line| {
        let (name, rest) = line.strip_prefix("function ")?.split_once(" takes ")?;
        assert!(name.starts_with("hc_") || helpers.contains(&format!("`{name}`")), "{name}");
        let takes = rest.split_once(" returns")?.0.split(", ").filter(|taken| *taken != "nothing");
        Some(format!("call {name}({})\n", Vec::from_iter(takes.map(|_| "Anything()")).join(", ")))
    });
    let missing = check(&script(&main_of(&calls.collect::<String>()))).unwrap().missing;
    assert_eq!(Vec::from_iter(missing.iter().map(|missing| missing.name())), ["Anything"]);
}

/// What `check` says of a script's missing names and events, over a `common.j` and a `Blizzard.j` if any are given.
fn findings(library: &[&str], text: &str) -> Vec<String> {
    let mut script = script(text);
    let files = library.iter().zip([ScriptRole::Common, ScriptRole::Blizzard]);
    let file =
        |(text, role): (&&str, _)| ScriptFile { path: "game.j".into(), role, text: (*text).into() };
    script.files.splice(..0, files.map(file));
    let found = check(&script).unwrap();
    let missing = found.missing.iter().map(|missing| missing.name().to_owned());
    missing.chain(found.unraised_events.iter().map(ToString::to_string)).collect()
}

const GAME: [&str; 2] = [
    "native TriggerRegisterDialogEvent takes trigger t, dialog d returns event
    globals
        constant playerunitevent EVENT_PLAYER_UNIT_DEATH = ConvertPlayerUnitEvent(20)
        constant playerunitevent EVENT_PLAYER_UNIT_TRAIN_FINISH = ConvertPlayerUnitEvent(34)
        constant playerunitevent EVENT_PLAYER_UNIT_SELL_ITEM = ConvertPlayerUnitEvent(271)
    endglobals",
    "globals
        integer bj_first = LackedByGlobals('hkni')
    endglobals
    function TriggerRegisterAnyUnitEventBJ takes trigger t, playerunitevent e returns nothing
        call TriggerRegisterPlayerUnitEvent(t, Player(0), e, null)
    endfunction
    function WatchShops takes nothing returns nothing
        call TriggerRegisterAnyUnitEventBJ(CreateTrigger(), EVENT_PLAYER_UNIT_SELL_ITEM)
        call LackedByShops('hfoo')
    endfunction
    function OpenShops takes nothing returns nothing
        call WatchShops()
    endfunction
    function MeleeStartingAI takes nothing returns nothing
        call WatchShops()
    endfunction
    function InitBlizzard takes nothing returns nothing
        call WatchShops()
    endfunction",
];

#[test]
fn an_event_that_never_comes_is_found_where_it_is_registered() {
    let text = "globals
            constant playerunitevent SOLD = EVENT_PLAYER_UNIT_SELL_ITEM
            playerunitevent short = ConvertPlayerUnitEvent(35)
        endglobals
        function Unreached takes nothing returns nothing
            call TriggerRegisterAnyUnitEventBJ(null, SOLD)
        endfunction
        function main takes nothing returns nothing
            local trigger t = CreateTrigger()
            call TriggerRegisterAnyUnitEventBJ(t, EVENT_PLAYER_UNIT_DEATH)
            call TriggerRegisterAnyUnitEventBJ(t, EVENT_PLAYER_UNIT_TRAIN_FINISH)
            call TriggerRegisterAnyUnitEventBJ(t, EVENT_PLAYER_UNIT_TRAIN_FINISH)
            call TriggerRegisterPlayerUnitEvent(t, Player(0), short, null)
            call TriggerRegisterDialogEvent(t, null)
            debug call TriggerRegisterAnyUnitEventBJ(t, SOLD)
            if GetTriggerEventId() == SOLD or GetHandleId(SOLD) == 0 then
            endif
        endfunction";
    for library in [&[][..], &GAME] {
        assert_eq!(
            findings(library, text),
            [
                "t.j:13: the event `ConvertPlayerUnitEvent(35)` never comes",
                "t.j:11: the event `EVENT_PLAYER_UNIT_TRAIN_FINISH` never comes",
                "t.j:14: `TriggerRegisterDialogEvent` registers an event that never comes",
            ]
        );
    }
}

#[test]
fn the_library_counts_only_where_the_map_depends_on_it() {
    let setup = "call InitBlizzard()\ncall MeleeStartingAI()";
    assert_eq!(findings(&GAME, &main_of(setup)), [""; 0]);
    assert_eq!(
        findings(&GAME, &main_of(&format!("{setup}\ncall OpenShops()"))),
        ["LackedByShops", "t.j:4: `OpenShops` registers an event that never comes"]
    );
}

#[test]
fn the_ids_in_code_that_can_run_are_found_in_every_spelling() {
    let text = "globals\ninteger kept = 'A000'\nendglobals
        function Unreached takes nothing returns integer\nreturn 'A001'\nendfunction\n";
    let main = main_of("call F('A002', $41303033, 1093677108, 5000) // 'A005'");
    let ids = check(&script(&format!("{text}{main}"))).unwrap().ids;
    assert_eq!(
        Vec::from_iter(ids.iter().map(ToString::to_string)),
        ["A000", "A002", "A003", "A004"]
    );
}
