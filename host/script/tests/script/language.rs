//! The language's rules, which are the game's.

use crate::{Run, assert_logs, assert_true, main_of, script};

#[test]
fn integers_wrap_and_division_truncates() {
    let claims = "
        2147483647 + 1 == -2147483648
        65536 * 65536 == 0
        -2147483648 / -1 == -2147483648
        7 / 2 == 3 and -7 / 2 == -3
        7 % 3 == 1 and -7 % 3 == -1 and ModuloInteger(-7, 3) == 2
        1 + 2 * 3 - 4 == 3 and 10 - 3 - 2 == 5 and 100 / 10 / 5 == 2 and - - 2 == +2
        017 == 15 and 0x1F == 31 and $ff == 255 and 0XFFFFFFFF == -1 and 4294967297 == 1
        'A' == 65 and 'dddd' == 1684300900 and '\\n' == 10";
    assert_true("", "", claims);
}

#[test]
fn reals_are_single_and_equal_within_a_thousandth() {
    let half = "function Half takes real x returns real\nreturn x / 2\nendfunction";
    let claims = "
        Half(7) == 3.5 and 7 / 2. == 3.5 and 7 / 2 * 1.0 == 3
        whole / 2 == .5 and (empty[3] + 1) / 2 == .5
        0.0 == 0.0009 and 0.0 != 0.0009 and not (0.0 == 0.002)
        not (0.0 >= 0.0009)
        not (16777216. + 1 != 16777216.)
        R2I(-2.9) == -2 and R2I(99999999999.) == 2147483647
        340282366920938000000000000000000000000. / 4 < 100000000000000000000000000000000000000.
        SquareRoot(-1) == 0 and Asin(2) == 0 and Pow(0, -1) == 0 and Pow(2, 10) == 1024
        Sin(bj_PI / 2) == 1 and Atan2BJ(1, 1) == 45";
    assert_true(half, "local real whole = 1\nlocal real array empty", claims);
}

#[test]
fn or_binds_tighter_than_and_and_both_stop_early() {
    let claims = "
        not (false and false or true)
        not (true or true and false)
        not false == true
        1 < 2 == 2 < 3
        true or 1 / 0 == 0
        not (false and 1 / 0 == 0)";
    assert_true("", "", claims);
}

#[test]
fn strings_are_bytes_and_null_is_not_empty() {
    let claims = r#"
        "a" + "b" == "ab" and "a" != "A"
        none == null and "" != null and none + "x" == "x"
        StringLength("é") == 2 and SubString("é", 0, 1) + SubString("é", 1, 2) == "é"
        StringLength("\n\t\\\"") == 4
        SubString("abcdef", 1, 3) == "bc" and SubString("abcdef", 2, 0) == "cdef" and SubString("abc", 1, 9) == "bc"
        SubString("abc", 3, 4) == "" and SubString("abc", 4, 5) == null and SubString("abc", -1, 1) == null
        S2I("-123abc") == -123 and S2I("abc1") == 0 and S2I("99999999999") == 2147483647 and S2I("1.9") == 1
        S2R(".125x") == 0.125 and S2R("1,5") == 1 and S2R("1.5.5") == 1.5
        R2S(1.12) == "1.120" and R2SW(1, 5, 0) == "  1.0" and I2S(-5) == "-5"
        StringCase("aéB", true) == "AéB"
        StringHash("ab/") == StringHash("AB\\") and StringHash("") == 0
        StringHash("a") == -1587459251
        StringHash("twelve bytes") == 1672664457
        StringHash("twenty-three bytes long") == 1782592749"#;
    assert_true("", "local string none = null", claims);
}

#[test]
fn arrays_start_at_zero_and_ignore_what_is_out_of_bounds() {
    let globals = "globals\ninteger array numbers\nstring array names\nendglobals
        function Depth takes integer n returns integer
            local integer array own
            set own[5] = own[5] + n
            if n > 0 then
                call Depth(n - 1)
            endif
            return own[5]
        endfunction";
    let claims = "
        numbers[7] == 0 and names[7] == null
        set numbers[32767] = 1
        set numbers[32768] = 2
        set numbers[-1] = 3
        numbers[32767] == 1 and numbers[32768] == 0 and numbers[-1] == 0
        Depth(3) == 3";
    assert_true(globals, "", claims);
}

#[test]
fn control_flows_and_locals_hide_globals() {
    let functions = "
        globals
            constant integer LIMIT = 2 + 3
            integer n = LIMIT
        endglobals
        constant function Sign takes integer n returns integer
            if n < 0 then
                return -1
            elseif n == 0 then
                return 0
            else
                return 1
            endif
        endfunction
        function Pairs takes nothing returns integer
            local integer n = n - 1
            local integer total = 0
            local integer inner
            loop
                set inner = 0
                loop
                    exitwhen inner == n
                    debug exitwhen true
                    set inner = inner + 1
                    set total = total + 1
                endloop
                set n = n - 1
                exitwhen n == 0
            endloop
            debug set total = 0
            return total
        endfunction";
    assert_true(
        functions,
        "",
        "Sign(-9) + 10 * Sign(0) + 100 * Sign(9) == 99\nPairs() == 4 + 3 + 2 + 1\nn == 5",
    );
}

#[test]
fn the_return_bug_reads_one_type_as_another() {
    let cast = |name, from, to, last| {
        format!(
            "function {name} takes {from} x returns {to}\nreturn x\nreturn {last}\nendfunction\n"
        )
    };
    let casts = [
        cast("H2I", "handle", "integer", "0"),
        cast("I2U", "integer", "unit", "null"),
        cast("H2U", "handle", "unit", "null"),
        cast("Bits", "real", "integer", "0"),
        cast("Id", "string", "integer", "0"),
        cast("Named", "integer", "string", "null"),
    ];
    let claims = r#"
        H2I(a) == GetHandleId(a) and H2I(a) > 0x100000 and H2I(null) == 0
        I2U(H2I(a)) == a and H2U(a) == a and I2U(0) == null
        Bits(1.0) == 0x3f800000
        Id("x") != Id("y") and Named(Id("x")) == "x""#;
    assert_true(&casts.concat(), "local unit a = HotcastUnit(\"a\")", claims);
}

#[test]
fn a_file_means_the_same_however_it_was_saved() {
    let text = format!(
        "// A comment\n{}",
        main_of("\tcall BJDebugMsg(\"x\ny\") // another\ncall BJDebugMsg(I2S(1/0))")
    );
    for saved in [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{}", text.trim_end()),
    ] {
        let run = Run::new(&saved);
        assert_eq!(run.logs, ["0 x\ny"]);
        assert!(run.warnings[0].starts_with("t.j:5: "), "{:?}", run.warnings);
    }
}

#[test]
fn globals_then_config_then_main_and_functions_by_name() {
    let say = |name| {
        format!(
            "function {name} takes nothing returns nothing\ncall BJDebugMsg(\"{name}\")\nendfunction\n"
        )
    };
    let main = main_of("call ExecuteFunc(\"La\" + \"ter\")");
    assert_logs(&(main + &say("Later") + &say("config")), 0, &["0 config", "0 Later"]);
}

#[test]
fn text_is_looked_up_loses_its_colours_and_is_logged_once_for_all_players() {
    let show =
        |player| format!("call DisplayTextToPlayer(Player({player}), 0, 0, \"TRIGSTR_007\")\n");
    let mut script = script(&main_of(&[0, 1, 2, 0].map(show).concat()));
    script.strings.insert(7, "|cffff0000Red|r a|b".into());
    assert_eq!(Run::on(crate::MAP, script).logs, ["0 Red a|b"; 2]);
}

#[test]
fn rawcodes_strings_and_comments_hold_any_bytes() {
    let mut script = script("");
    script.files[0].text = b"function main takes nothing returns nothing // \xff\xe9
        call BJDebugMsg(I2S('A\xc4\xd6z' - 0x41C4D600) + \" \" + I2S('\xe9') + \" \" + I2S(StringLength(\"a\xe9\xe8\")))
        if \"\xe9\" != \"\xe8\" and \"\xe9\" != \"?\" and \"\xc3\" + \"\xa9\" == \"\xc3\xa9\" then
            call BJDebugMsg(\"distinct\")
        endif
        endfunction"
        .into();
    assert_eq!(Run::on(crate::MAP, script).logs, ["0 122 233 3", "0 distinct"]);
}
