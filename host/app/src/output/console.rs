//! Standard output is for results, and standard error for everything else.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use filedescriptor::{FileDescriptor, StdioDescriptor};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use miette::{GraphicalReportHandler, GraphicalTheme, Report, Result, miette};

/// The real standard output, once it has been reserved.
static RESULTS: Mutex<Option<FileDescriptor>> = Mutex::new(None);

/// Keeps standard output for [`result`], by sending whatever else is written to it to standard error. A
/// pack in this process can then print without spoiling `--json`. A terminal is left as it is, since Windows garbles
/// bytes that reach its console this way.
pub(crate) fn reserve_stdout() {
    let mut results = RESULTS.lock().unwrap_or_else(PoisonError::into_inner);
    if results.is_none() && !io::stdout().is_terminal() {
        *results = FileDescriptor::redirect_stdio(&io::stderr(), StdioDescriptor::Stdout).ok();
    }
}

/// Prints a line of a result.
pub(crate) fn result(line: impl Display) -> Result<()> {
    let text = as_text(line);
    delivered(match &mut *RESULTS.lock().unwrap_or_else(PoisonError::into_inner) {
        Some(results) => results.write_all(text.as_bytes()),
        None => io::stdout().write_all(text.as_bytes()),
    })
}

/// How writing a result went. A reader that has had enough and closed the pipe is no error.
pub(crate) fn delivered(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(miette!("the result cannot be written: {error}"))
        }
        _ => Ok(()),
    }
}

/// Prints a line that is not a result.
pub(crate) fn say(line: impl Display) {
    let _ = io::stderr().write_all(as_text(line).as_bytes());
}

/// Prints an error with its excerpt and help, in colour on a terminal.
pub(crate) fn complain(error: &Report) {
    let mut uncoloured = String::from("error: ");
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::none()).with_wrap_lines(false);
    let _ = handler.render_report(&mut uncoloured, error.as_ref());
    // Its colours cannot be told from any that a map or a pack wrote, so it has them only if there are none such.
    let text = if disarmed(&uncoloured) == uncoloured {
        format!("error: {error:?}\n")
    } else {
        as_text(uncoloured)
    };
    let _ = io::stderr().write_all(text.as_bytes());
}

pub(crate) fn as_text(line: impl Display) -> String {
    disarmed(&format!("{line}\n"))
}

/// Text in which nothing that a map or a pack wrote is a command to the terminal. JSON keeps its meaning: the only
/// control characters that it has unescaped are those from U+007F, and they are escaped as it would.
pub(crate) fn disarmed(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        match c {
            '\n' | '\t' => shown.push(c),
            ..' ' => shown.push(char::REPLACEMENT_CHARACTER),
            '\u{7f}'..='\u{9f}' => shown += &format!("\\u{:04x}", u32::from(c)),
            _ => shown.push(c),
        }
    }
    shown
}

/// Shows that something slow is going on, until the result is dropped.
pub(crate) fn spinner(message: String) -> ProgressBar {
    if !io::stderr().is_terminal() {
        say(message);
        return ProgressBar::hidden();
    }
    let spinner =
        ProgressBar::new_spinner().with_message(message).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

/// Shows how many of some runs are done, on a terminal, until the result is dropped.
pub(crate) fn progress(runs: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} fights, {eta} left");
    ProgressBar::new(runs)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear)
}

/// A number with at most two decimals.
pub(crate) fn short(number: f64) -> String {
    // Adding zero turns a negative zero into a plain one.
    ((number * 100.0).round() / 100.0 + 0.0).to_string()
}

/// An error and its causes as plain text.
pub(crate) fn plain(error: &Report) -> String {
    error.chain().map(ToString::to_string).collect::<Vec<_>>().join(": ")
}

/// Simulated time, as messages give it.
pub(crate) fn seconds(time: ability_api::Millis) -> String {
    format!("{} s", crate::time::seconds(time))
}

/// Rows of cells as lines with aligned columns.
pub(crate) fn table(rows: &[Vec<String>]) -> String {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max()
    };
    let widths: Vec<usize> = (0..columns).map(|column| width(column).unwrap_or(0)).collect();
    let line = |row: &Vec<String>| {
        let cells: Vec<String> =
            row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect();
        cells.join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
