//! `--junit`: one suite, with a case for each map.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::results::{MapResult, Results};
use crate::output::console::disarmed;

pub(super) fn report(results: &Results) -> Vec<u8> {
    let emptying = results.unnoticed.as_ref().map(|_| MapResult {
        path: "--emptying".into(),
        failures: results.emptying_failure().into_iter().collect(),
        ..MapResult::default()
    });
    let mut writer = Writer::new_with_indent(Vec::new(), b' ', 2);
    write(&mut writer, &Vec::from_iter(results.maps.iter().chain(&emptying)))
        .expect("memory can be written to");
    [writer.into_inner(), b"\n".into()].concat()
}

fn write(writer: &mut Writer<Vec<u8>>, cases: &[&MapResult]) -> io::Result<()> {
    let errors = cases.iter().filter(|case| case.error.is_some()).count();
    let failures = cases.iter().filter(|case| !case.failures.is_empty()).count() - errors;
    let time: f64 = cases.iter().map(|case| case.took.as_secs_f64()).sum();
    let counts = [
        ("tests", cases.len().to_string()),
        ("failures", failures.to_string()),
        ("errors", errors.to_string()),
        ("time", format!("{time:.3}")),
    ];
    let attributes = |name| {
        [("name", name)].into_iter().chain(counts.iter().map(|(key, value)| (*key, value.as_str())))
    };
    writer.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    writer
        .create_element("testsuites")
        .with_attributes(attributes("hotcast"))
        .write_inner_content(|writer| {
            let suite = writer.create_element("testsuite").with_attributes(attributes("maps"));
            suite
                .write_inner_content(|writer| {
                    cases.iter().try_for_each(|case| write_case(writer, case))
                })
                .map(drop)
        })?;
    Ok(())
}

fn write_case(writer: &mut Writer<Vec<u8>>, case: &MapResult) -> io::Result<()> {
    let (path, time) =
        (as_xml(&case.path.to_string_lossy()), format!("{:.3}", case.took.as_secs_f64()));
    let attributes =
        [("name", path.as_str()), ("classname", "maps"), ("file", &path), ("time", &time)];
    writer.create_element("testcase").with_attributes(attributes).write_inner_content(
        |writer| {
            if let Some(first) = case.failures.first() {
                let element =
                    writer.create_element(if case.error.is_some() { "error" } else { "failure" });
                let element = element.with_attribute(("message", as_xml(first).as_str()));
                element.write_text_content(BytesText::new(&as_xml(&case.failures.join("\n"))))?;
            }
            let output = Vec::from_iter(case.notes().chain(case.logs.iter().cloned())).join("\n");
            if !output.is_empty() {
                writer
                    .create_element("system-out")
                    .write_text_content(BytesText::new(&as_xml(&output)))?;
            }
            Ok(())
        },
    )?;
    Ok(())
}

/// XML has no way to write most control characters, even escaped, and the report may go to a terminal.
fn as_xml(text: &str) -> String {
    disarmed(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
