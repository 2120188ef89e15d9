//! The game's ability tables and profiles, quirks included.

use ability_api::{Slot, Targets};
use hotcast_data::{GameData, Source, compile};
use hotcast_model::Cell;

use crate::support::{Layers, ability, assert_refused, data, id, layers};

const TARGET: usize = Slot::Target as usize;

fn abilities(grid: &str) -> Layers {
    layers().folder(&[("AbilityData.slk", grid)])
}

/// One ability, `Aone`, with some profile files.
fn profiles(files: &[(&str, &str)]) -> Layers {
    layers().folder(&[&[("AbilityData.slk", "alias|code\nAone|Abas")], files].concat())
}

#[test]
fn all_three_layouts_give_the_same_row() {
    let rows = [
        "alias|code|levels|targs|Cost1|Data11|Data12|Cost2|Data21|Data22|CostCheck
         Aone|Abas|2|air|5|1|2|6|3|4|@",
        "alias|code|levels|targs|Cost1|DataA1|DataB1|Cost2|DataA2|DataB2
         Aone|Abas|2|air|5|1|2|6|3|4",
        "alias|code|levels|targs1|Cost1|DataA1|DataB1|BuffID1|targs2|Cost2|DataA2|DataB2|BuffID2
         Aone|Abas|2|air|5|1|2|_|air|6|3|4|_",
    ]
    .map(|grid| ability(&abilities(grid).tables(), "Aone").clone());
    assert_eq!((data(&rows[0], 0), data(&rows[0], 1)), (vec![1.0, 3.0], vec![2.0, 4.0]));
    assert_eq!((rows[0].level(2).cost, rows[0].level(2).targets), (6.0, Targets::AIR));
    assert_eq!((&rows[1], &rows[2]), (&rows[0], &rows[0]));
}

#[test]
fn columns_are_found_by_name_in_any_order_and_case_below_any_title() {
    let tables = abilities("My table\nCOST1|notes|Alias\n5|x|Aone").tables();
    let row = ability(&tables, "Aone");
    assert_eq!((row.code, row.level(1).cost), (id("Aone"), 5.0));
}

#[test]
fn empty_cells_are_zero_and_do_not_inherit() {
    let grid = "alias|levels|DataA1|DataA2|DataA3|DataA4|DataA5|DataA6\nAone|6|9||-|_|NULL|-1";
    assert_eq!(
        data(ability(&abilities(grid).tables(), "Aone"), 0),
        [9.0, 0.0, 0.0, 0.0, 0.0, -1.0]
    );
}

#[test]
fn the_levels_column_decides_how_many_groups_count() {
    let grid = "alias|levels|DataA1|DataA2\nAzer|0|1|2\nAone|1|1|2\nAmor|4|1|2";
    let tables = abilities(grid).map("[ability.A000]\nbase = 'Aone'\nCost = [1, 2]").tables();
    assert_eq!(data(ability(&tables, "Azer"), 0), [1.0]);
    assert_eq!(data(ability(&tables, "Amor"), 0), [1.0, 2.0, 2.0, 2.0]);
    assert_eq!(data(ability(&tables, "A000"), 0), [1.0, 1.0], "leftovers stay unused");
}

#[test]
fn data_cells_hold_numbers_truth_values_ids_and_words() {
    let grid = "alias|DataA1|DataB1|DataC1|DataD1|DataE1\nAone|.5|TRUE|wolf,bear|channel|-";
    let text = |text: &str| Cell::Text(text.into());
    assert_eq!(
        ability(&abilities(grid).tables(), "Aone").level(1).data,
        [Cell::Number(0.5), Cell::Number(1.0), text("wolf,bear"), text("channel")]
    );
}

#[test]
fn target_tokens_are_whole_words_in_any_spelling() {
    let tables = abilities("alias|targs1\nAone|NotSelf, nonhero,enem,invulnerable").tables();
    assert_eq!(
        ability(&tables, "Aone").level(1).targets,
        Targets::NOT_SELF | Targets::NON_HERO | Targets::ENEMY | Targets::INVULNERABLE
    );
}

#[test]
fn stock_quirks_pass_quietly() {
    let tables = abilities("alias|Area1|DataA1\nAone|MBUR|1\n|-|_").tables();
    assert_eq!((tables.abilities.rows().len(), ability(&tables, "Aone").level(1).area), (1, 0.0));
}

#[test]
fn what_the_game_would_run_gets_a_warning() {
    let grid = "alias|Cost1|DataA1\nAone|1|1\nAone|#REF!|lots\nAtwo|-3|1\nlonger|1|1\n|1|1";
    let pack = "[ability.Aone]\nDataA = 5";
    let (tables, warnings) = abilities(grid).pack(pack).tables_and_warnings();
    assert_eq!(["Aone", "Atwo"].map(|alias| ability(&tables, alias).level(1).cost), [0.0; 2]);
    assert_eq!(
        warnings,
        [
            "AbilityData.slk:8: `Aone` also has a row at line 5; this one wins",
            "AbilityData.slk:9: `Cost` of `Aone` must be a number, not `#REF!`; read as 0",
            "AbilityData.slk:10: `DataA` of `Aone` must be a number, not `lots`; read as 0",
            "AbilityData.slk:12: `Cost` of `Atwo` must be from 0 to 1000000000, not `-3`; read as 0",
            "AbilityData.slk:14: `longer` is not a four-character id; its row is skipped",
            "AbilityData.slk:17: this row has no id; skipped",
        ]
    );
}

#[test]
fn a_cell_that_has_lost_its_digits_or_its_closing_quote_gets_a_warning() {
    let table = "ID;P\nC;Y1;X1;K\"alias\"\nC;X2;K\"BuffID1\"\nC;X3;K\"Cool1\"\nC;X4;K\"DataA1\"
        C;Y2;X1;K\"A000\"\nC;X2;K\"BPSE\nC;X3;K.\nC;X4;K-.\nE";
    let game = GameData::parse("mod", &[Source::new("AbilityData.slk", table)]).unwrap();
    let compiled = compile(&[], &[&game], None).unwrap();
    let row = ability(&compiled.tables, "A000");
    assert_eq!(row.level(1).buffs, [id("BPSE")]);
    assert_eq!((row.level(1).cooldown, data(row, 0)), (0.0, vec![0.0]));
    assert_eq!(
        Vec::from_iter(compiled.warnings.iter().map(ToString::to_string)),
        [
            "AbilityData.slk:7: `\"BPSE` has no closing quote; read to the end of its line",
            "AbilityData.slk:8: `Cool` of `A000` must be a number, not `.`; read as 0",
            "AbilityData.slk:9: `DataA` of `A000` must be a number, not `-.`; read as 0",
        ]
    );
}

#[test]
fn warnings_past_the_limit_are_counted() {
    let rows = String::from_iter((0..103).map(|n| format!("\nA{n:03}|-1")));
    let compiled = abilities(&format!("alias|Cost1{rows}")).compile().unwrap();
    assert_eq!((compiled.warnings.len(), compiled.warnings_left_out), (100, 3));
}

#[test]
fn what_cannot_be_trusted_is_an_error() {
    for (grid, line, says) in [
        ("alias|Cost1\nAone|cheap", 5, "`Cost` of `Aone` must be a number, not `cheap`"),
        ("alias|DataA1\nAone|0,15", 5, "a point for any decimals"),
        ("alias|DataA1\nAone|NaN", 5, "must be from"),
        ("alias|Rng1\nAone|1e39", 5, "must be from"),
        ("alias|levels\nAone|1.5", 5, "`levels` must be a whole number"),
        ("alias|levels\nAone|99999", 5, "up to 1000"),
        ("alias|code\nAone|x", 5, "`code` must be a four-character id"),
        ("alias|Cost1|cost1", 4, "two columns are headed"),
        ("apples|pears\n1|2", 1, "needs a header row"),
    ] {
        assert_refused(abilities(grid).compile(), &format!("AbilityData.slk:{line}"), says);
    }
}

#[test]
fn abilities_may_not_ask_for_endless_levels() {
    let rows = String::from_iter((0..501).map(|n| format!("\nA{n:03}|1000")));
    let result = abilities(&format!("alias|levels{rows}")).compile().map(drop);
    assert_refused(result, "AbilityData.slk:1004", "levels in all");
}

#[test]
fn profiles_tolerate_what_the_stock_ones_hold() {
    let func = "\u{feff}// heading\r\n[Aone]\t\r\n/ half = a comment\r\nstray\r\n\
                TARGETART = a.mdl,\"b.mdl\" \t// two\r\nTargetattach=//---\r\nCasterart=\r\n\
                Tip=\"unbalanced\r\n[Elsewhere]\r\nHotkey=X\r\n\
                [Aone]\r\nMissilespeed=1\r\nMissilespeed=2\r\nMissilespeed=\r\n\
                Name=\"Wind // Rain, Fire\",Second";
    let tables = profiles(&[("AFunc.txt", func)]).tables();
    let row = ability(&tables, "Aone");
    assert_eq!(row.art.models[TARGET], ["a.mdl", "b.mdl"]);
    assert!(row.art.attachments[TARGET].is_empty());
    assert!(row.art.models[Slot::Caster as usize].is_empty());
    assert_eq!(
        (row.name.as_str(), row.hotkey, row.missile.speed),
        ("Wind // Rain, Fire", None, 2.0)
    );
}

#[test]
fn conflicting_order_names_are_all_kept() {
    let files = [
        ("AFunc.txt", "[Aone]\nOrder=fill\nOrderon=fillon"),
        ("AStrings.txt", "[Aone]\norder=Refill\nOrder=fill"),
    ];
    let tables = profiles(&files).tables();
    assert_eq!(ability(&tables, "Aone").orders.cast, ["fill", "refill"]);
    assert_eq!(ability(&tables, "Aone").orders.autocast_on, ["fillon"]);
}

#[test]
fn the_keys_for_classic_art_win_and_those_for_other_balances_do_not_count() {
    let skin = "[Aone]\nTargetart=plain\nTargetart:sd=old\nTargetart:hd=new\n\
                Casterart:sd=old\nCasterart:hd=new\nName:custom,V0=Other";
    let tables = profiles(&[("AbilitySkin.txt", skin)]).tables();
    let row = ability(&tables, "Aone");
    assert_eq!(row.art.models[TARGET], ["old"]);
    assert_eq!(row.art.models[Slot::Caster as usize], ["old"]);
    assert_eq!(row.name, "Aone");
}

#[test]
fn a_base_code_with_no_row_lends_its_profile() {
    let tables = profiles(&[("AFunc.txt", "[Abas]\nTargetart=cloud\nOrder=plague")]).tables();
    assert!(tables.abilities.get(id("Abas")).is_none());
    assert_eq!(ability(&tables, "Aone").art.models[TARGET], ["cloud"]);
    assert_eq!(ability(&tables, "Aone").orders.cast, ["plague"]);
}

#[test]
fn an_uber_alias_lends_its_art() {
    let files = [
        ("AbilityData.slk", "alias|code|uberAlias|Data11\nAone|Aone|Atwo\nAtwo|Atwo|Atwo"),
        ("AFunc.txt", "[Atwo]\nTargetart=glow"),
    ];
    assert_eq!(ability(&layers().folder(&files).tables(), "Aone").art.models[TARGET], ["glow"]);
}

#[test]
fn buffs_need_no_row_and_may_be_named_in_another_case() {
    let files = [
        ("AbilityData.slk", "alias|BuffID1\nAone|BONE,Bnil"),
        ("AbilityBuffData.slk", "alias|code\nBtwo|Bone"),
        ("AFunc.txt", "[Bone]\nTargetart=glow\n[Btwo]\nBufftip=\"Second\""),
    ];
    let buffs = layers().folder(&files).tables().buffs;
    assert_eq!(buffs.get(id("BONE")).unwrap().art.models[TARGET], ["glow"]);
    let second = buffs.get(id("Btwo")).unwrap();
    assert_eq!((second.code, second.name.as_str()), (id("Bone"), "Second"));
    assert!(buffs.get(id("Bnil")).is_none());
}

#[test]
fn mistakes_in_profiles_and_constants_name_their_line() {
    for (file, text, line, says) in [
        ("AFunc.txt", "[Aone]\n[Atwo\nOrder=x", 2, "is not closed"),
        ("AFunc.txt", "Order=x", 1, "not in any section"),
        ("AFunc.txt", "[Aone]\nMissilespeed=fast", 2, "must be a number"),
        ("MiscGame.txt", "[Misc]\n\nMaxUnitSpeed=inf", 3, "must hold numbers"),
    ] {
        assert_refused(profiles(&[(file, text)]).compile(), &format!("{file}:{line}"), says);
    }
}

#[test]
fn a_profile_lists_an_items_abilities_only_if_its_table_does_not() {
    let files = [
        ("ItemData.slk", "itemID|abilList|uses\nione|Aone|3\nitwo|-|0"),
        ("ItemFunc.txt", "[ione]\nabilList=Atwo\nName=First\n[itwo]\nabilList=Atwo,Aone"),
    ];
    let items = layers().folder(&files).tables().items;
    let one = items.get(id("ione")).unwrap();
    assert_eq!((one.name.as_str(), one.charges), ("First", 3));
    assert_eq!(one.abilities, [id("Aone")]);
    assert_eq!(items.get(id("itwo")).unwrap().abilities, [id("Atwo"), id("Aone")]);
}
