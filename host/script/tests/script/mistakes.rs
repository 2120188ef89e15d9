//! Scripts that do not compile.

use hotcast_script::check;
use miette::{GraphicalReportHandler, GraphicalTheme};

use crate::{main_of, script};

fn error(text: &str) -> String {
    check(&script(text)).expect_err(text).to_string()
}

#[test]
fn a_mistake_in_a_function_gives_its_line_and_column() {
    for (body, expected) in [
        ("local integer i = 1.5", "2:19: expected `integer`, but this is `real`; `R2I` makes one"),
        ("local boolean b = null", "2:19: expected `boolean`, but this is `null`"),
        ("local unit u = CreateTimer()", "2:16: expected `unit`, but this is `timer`"),
        ("local unit u = GetTriggerWidget()", "2:16: expected `unit`, but this is `widget`"),
        ("local integer i = DoNothing()", "2:19: expected `integer`, but this is `nothing`"),
        ("local string s = \"é\" + 1", "2:22: `+` does not work on `string` and `integer`"),
        ("local real r = 1.5 % 2", "2:20: `%` does not work on `real` and `integer`"),
        ("local integer i = 09", "2:19: `09` is not a number: one that starts with 0 is octal"),
        ("local integer i = 'ab'", "2:19: a rawcode has one character or four"),
        ("local string s = \"a\\qb\"", "2:20: unknown escape"),
        ("local string s = \"a", "2:18: this quote is never closed"),
        ("local code array c", "2:7: an array cannot hold `code`"),
        ("local code c = function Sin", "2:25: only a function that takes nothing can be `code`"),
        ("local real r\nlocal real r", "3:12: `r` is already defined"),
        ("local real r\nset r[0] = 1", "3:5: `r` is not an array"),
        ("local real array r\nset r = 1", "3:5: the array `r` needs an index"),
        ("set bj_PI = 3", "2:5: `bj_PI` is a constant"),
        ("set UNIT_STATE_LIFE = null", "2:5: `UNIT_STATE_LIFE` is a constant"),
        ("call Sin(1, 2)", "2:6: `Sin` takes 1 argument, but is given 2"),
        ("call Sin(1", "2:11: expected `,` or `)`, but found the end of the line"),
        ("call Sin(1);", "2:12: `;` has no meaning in JASS"),
        ("Sin(1)", "2:1: expected a word such as `call` or `set`"),
        ("call Sin(1)\nlocal real r", "3:1: locals are declared at the start of their function"),
        ("if 1 then\nendif", "2:4: expected `boolean`, but this is `integer`"),
        ("if true then", "3:1: expected a statement or `endif`, but found `endfunction`"),
        ("exitwhen true", "2:1: `exitwhen` belongs inside a loop"),
        ("return 1", "2:8: this function returns nothing"),
        ("debug call Sin(true)", "2:16: expected `real`, but this is `boolean`"),
    ] {
        let error = error(&main_of(body));
        assert!(error.starts_with(&format!("t.j:{expected}")), "{body}: {error}");
    }
}

#[test]
fn a_stray_byte_is_named_at_its_place() {
    let mut script = script("");
    script.files[0].text = b"// \xff\xff\nglobals\nstring s = \"\xe9\xe9\" \xc4\nendglobals".into();
    assert_eq!(
        check(&script).unwrap_err().to_string(),
        "t.j:3:17: the byte 0xC4, which is not UTF-8, has no meaning in JASS"
    );
}

#[test]
fn types_extend_each_other_only_so_deep() {
    let chain = String::from_iter((1..200).map(|n| format!("type t{n} extends t{}\n", n - 1)));
    let error = error(&format!("type t0 extends handle\n{chain}"));
    assert!(error.starts_with("t.j:129:19: types extend each other more than 128"), "{error}");
}

#[test]
fn so_does_a_mistake_among_the_declarations() {
    let f = |body| format!("function F takes nothing returns integer\n{body}\nendfunction\n");
    for (text, expected) in [
        (f(""), "1:10: `F` never returns `integer`"),
        (
            f("if true then\nreturn \"a\"\nendif\nreturn 0"),
            "3:8: expected `integer`, but this is `string`",
        ),
        (f("return 0").repeat(2), "4:10: `F` is already defined"),
        (main_of("call F()") + &f("return 0"), "2:6: `F` is used before it is defined"),
        (f("return 0"), "1:1: the script has no `function main"),
        (
            format!("constant {}", f("set bj_forLoopAIndex = 1")),
            "2:5: a constant function cannot set a global",
        ),
        ("globals\nconstant real r\nendglobals".into(), "2:15: a constant needs a value"),
        ("type t extends real".into(), "1:16: only a handle type can be extended"),
        (
            "library L".into(),
            "1:1: expected `function`, `globals`, `native` or `type`, but found `library`",
        ),
    ] {
        let error = error(&text);
        assert!(error.starts_with(&format!("t.j:{expected}")), "{text}: {error}");
    }
}

#[test]
fn nesting_has_a_limit_and_length_has_none() {
    for (open, close) in [("(", ")"), ("-", ""), ("Sin(", ")"), ("x[", "]")] {
        let nested =
            |depth| main_of(&format!("call Sin({}1{})", open.repeat(depth), close.repeat(depth)));
        assert!(check(&script(&nested(120))).is_ok());
        assert!(error(&nested(10_000)).ends_with("this is nested more than 128 deep"));
    }
    assert!(error(&main_of(&"loop\n".repeat(10_000))).ends_with("nested more than 128 deep"));
    assert!(check(&script(&main_of(&format!("call Sin({}1)", "1 + ".repeat(50_000))))).is_ok());
}

#[test]
fn a_report_shows_the_line() {
    let mut report = String::new();
    let error = check(&script(&main_of("\nset bj_PI = 3"))).unwrap_err();
    GraphicalReportHandler::new_themed(GraphicalTheme::none())
        .render_report(&mut report, &error)
        .unwrap();
    assert!(report.contains("[t.j:3:5]") && report.contains("3 | set bj_PI = 3"), "{report}");
}
