//! The SYLK format: lines of `;`-separated fields that place values on a grid.

use std::borrow::Cow;
use std::sync::Arc;

use hotcast_diagnostic::quote;

use crate::text::Text;
use crate::warning::Damage;
use crate::{Error, Warning};

/// The cursor's column or row after a damaged move. What is put there would otherwise replace a sound cell.
const NOWHERE: u32 = 0;

/// A value and its place. Columns and rows count from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell<'a> {
    pub(crate) column: u32,
    row: u32,
    /// A slice of the file: trimmed, without its quotes, and still to be [`unescaped`].
    pub(crate) text: &'a str,
}

/// What a file holds.
pub(crate) struct SlkSheet<'a> {
    /// Sorted by row and then by column.
    cells: Vec<Cell<'a>>,
    /// The damage that was passed over.
    pub(crate) warnings: Vec<Warning>,
}

impl<'a> SlkSheet<'a> {
    pub(crate) fn parse(file: &'a Arc<Text>) -> Result<Self, Error> {
        let mut lines = file.lines();
        let mut last = lines.next().unwrap_or(file.content());
        if split_field(last).0 != "ID" {
            return Err(Error::at(
                &file.locate(last),
                "an SLK table must begin with an `ID` record",
            )
            .help("save it in the SYLK format"));
        }
        let sheet = Self { cells: Vec::new(), warnings: Vec::new() };
        let mut parser = Parser { file, column: 1, row: 1, sheet };
        for line in lines {
            match split_field(line) {
                ("C", fields) => parser.cell(fields)?,
                ("F", fields) => parser.format(fields)?,
                ("E", _) => return Ok(parser.finish()),
                // `B` states the sheet's size, but the game's own files get that wrong.
                ("B" | "P" | "O" | "W" | "NN" | "NE" | "NU" | "NL", _) => {}
                _ => parser.skip(line, "is not an SLK record")?,
            }
            last = line;
        }
        Err(Error::at(&file.locate(last), "the table stops before its closing `E` record")
            .help("it may have been cut short: save it again"))
    }

    /// The cells of each row that has any. Of two in one place, the one written last comes last.
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Cell<'a>]> + Clone {
        self.cells.chunk_by(|a, b| a.row == b.row)
    }
}

/// Keeps the cursor, which stays where the last record left it.
struct Parser<'a> {
    file: &'a Arc<Text>,
    column: u32,
    row: u32,
    sheet: SlkSheet<'a>,
}

impl<'a> Parser<'a> {
    /// A `C` record, which moves the cursor and may put a value there.
    fn cell(&mut self, mut fields: &'a str) -> Result<(), Error> {
        let (mut value, mut formula) = (None, None);
        while !fields.is_empty() {
            if let Some(rest) = fields.strip_prefix('K') {
                let (text, rest) = self.value(rest);
                (value, fields) = (Some(text), rest);
                continue;
            }
            let (field, rest) = split_field(fields);
            match field.as_bytes().first() {
                Some(b'X' | b'Y') => self.move_cursor(field)?,
                // Not every writer escapes the semicolons in a formula or an annotation.
                Some(b'E' | b'A') if value.is_some() => break,
                // A formula, a matrix's, or a reference to another cell's formula or value.
                Some(b'E' | b'M' | b'S' | b'D') => formula = Some(field),
                Some(b'A'..=b'Z') | None => {}
                Some(_) => self.skip(field, "is not a field of a cell")?,
            }
            fields = rest;
        }
        let (row, column) = (self.row, self.column);
        if row == NOWHERE || column == NOWHERE {
            return Ok(());
        }
        if let Some(text) = value {
            self.sheet.cells.push(Cell { column, row, text: text.trim() });
        } else if let Some(formula) = formula {
            let damage = Damage {
                at: self.file.locate(formula),
                cause: format!("row {row}, column {column} has a formula and no stored value"),
                help: "save the table from a spreadsheet, which stores each formula's result",
            };
            damage.refuse_outside_maps("read as empty", &mut self.sheet.warnings)?;
        }
        Ok(())
    }

    /// An `F` record, which matters only because it can move the cursor.
    fn format(&mut self, mut fields: &'a str) -> Result<(), Error> {
        while !fields.is_empty() {
            let (field, rest) = split_field(fields);
            if field.starts_with(['X', 'Y']) {
                self.move_cursor(field)?;
            }
            fields = rest;
        }
        Ok(())
    }

    fn move_cursor(&mut self, field: &'a str) -> Result<(), Error> {
        let position = field[1..].trim_ascii().parse().unwrap_or(NOWHERE);
        if position == NOWHERE {
            self.malformed(field, "is not a column or row number")
                .refuse_outside_maps("the cells there are skipped", &mut self.sheet.warnings)?;
        }
        *(if field.starts_with('X') { &mut self.column } else { &mut self.row }) = position;
        Ok(())
    }

    /// Splits what follows a `K` into the value and the remaining fields.
    fn value(&mut self, text: &'a str) -> (&'a str, &'a str) {
        let Some(quoted) = text.trim_ascii_start().strip_prefix('"') else {
            return split_field(text);
        };
        // Quotes inside text are not escaped, so the closing one is the one that ends the field.
        let bytes = quoted.as_bytes();
        for end in 0..bytes.len() {
            match bytes[end..] {
                [b'"', b';', b';', ..] => {}
                [b'"'] => return (&quoted[..end], ""),
                [b'"', b';', ..] => return (&quoted[..end], &quoted[end + 2..]),
                _ => {}
            }
        }
        self.malformed(text, "has no closing quote")
            .warn("read to the end of its line", &mut self.sheet.warnings);
        (quoted, "")
    }

    fn skip(&mut self, part: &str, fault: &str) -> Result<(), Error> {
        self.malformed(part, fault).refuse_outside_maps("skipped", &mut self.sheet.warnings)
    }

    fn malformed(&self, part: &str, fault: &str) -> Damage {
        Damage {
            at: self.file.locate(part),
            cause: format!("{} {fault}", quote(part)),
            help: "a cell is written like `C;X2;Y3;K\"text\"`",
        }
    }

    fn finish(mut self) -> SlkSheet<'a> {
        self.sheet.cells.sort_by_key(|cell| (cell.row, cell.column));
        self.sheet
    }
}

/// Splits off the first field. A doubled `;` is part of it.
fn split_field(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    let mut end = 0;
    loop {
        match bytes[end..] {
            [] => return (text, &text[end..]),
            [b';', b';', ..] => end += 2,
            [b';', ..] => return (&text[..end], &text[end + 1..]),
            _ => end += 1,
        }
    }
}

/// What a cell's text stands for. A `;` is doubled, and Excel writes a line break or a letter that is not
/// ASCII as an escape. One that is not known is dropped.
pub(crate) fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains([';', '\x1b']) {
        return text.into();
    }
    let text = text.replace(";;", ";");
    let mut parts = text.split('\x1b');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let (letter, length) = match *part.as_bytes() {
            [high @ 0x20..=0x2f, low @ 0x30..=0x3f, ..] => {
                (Some(char::from(((high & 0xf) << 4) | (low & 0xf))), 2)
            }
            [b'N', accent @ b'A'..=b'O', letter @ b' '..=b'~', ..] => (accented(accent, letter), 3),
            [b'N', code @ b' '..=b'~', ..] => (look_up(code, "aijqyz{", "ÆØŒæøœß"), 2),
            _ => (None, 0),
        };
        plain.extend(letter.map(|letter| if letter.is_control() { ' ' } else { letter }));
        plain += &part[length..];
    }
    plain.into()
}

/// A letter under one of the accents of ISO 6937.
fn accented(accent: u8, letter: u8) -> Option<char> {
    let (plain, marked) = match accent {
        b'A' => ("AEIOUaeiou", "ÀÈÌÒÙàèìòù"),
        b'B' => ("AEIOUYaeiouy", "ÁÉÍÓÚÝáéíóúý"),
        b'C' => ("AEIOUaeiou", "ÂÊÎÔÛâêîôû"),
        b'D' => ("ANOano", "ÃÑÕãñõ"),
        b'H' => ("AEIOUaeiouy", "ÄËÏÖÜäëïöüÿ"),
        b'J' => ("Aa", "Åå"),
        b'K' => ("Cc", "Çç"),
        _ => ("", ""),
    };
    look_up(letter, plain, marked).or(Some(letter.into()))
}

/// The one of `letters` that is where `code` is in `codes`.
fn look_up(code: u8, codes: &str, letters: &str) -> Option<char> {
    letters.chars().nth(codes.find(char::from(code))?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Layer, Source};

    /// The cells of a whole file as `column,row=text`, or its error.
    fn parse(text: &str) -> Result<Vec<String>, String> {
        let file = Text::decode(&Source::new("t.slk", text), Layer::GameData).unwrap();
        let cells = SlkSheet::parse(&file).map_err(|error| error.to_string())?.cells;
        Ok(cells.iter().map(|cell| format!("{},{}={}", cell.column, cell.row, cell.text)).collect())
    }

    fn cells(records: &str) -> Vec<String> {
        parse(&format!("ID;PWXL;N;E\n{records}\nE")).unwrap()
    }

    #[test]
    fn the_cursor_is_sticky_and_takes_either_order() {
        assert_eq!(
            cells("C;X1;Y1;K1\nC;X2;K2\nC;Y2;K3\nC;Y3;X1;K4\nC;K5;X2"),
            ["1,1=1", "2,1=2", "2,2=3", "1,3=4", "2,3=5"]
        );
    }

    #[test]
    fn format_records_move_the_cursor_only_by_x_and_y() {
        assert_eq!(cells("F;P0;FG0C;Y7;X2\nF;W1 4 9\nF;P3;C5\nC;K\"owl\""), ["2,7=owl"]);
    }

    #[test]
    fn other_records_hold_no_cells_and_the_stated_size_is_ignored() {
        assert_eq!(cells("P;P\"$\"0;;\\-0\nB;X1;Y1\nO;L;K47;X9\nC;X3;Y4;K1"), ["3,4=1"]);
    }

    #[test]
    fn annotations_move_the_cursor_and_formulas_are_skipped() {
        let records = "C;Y5;X2;ANote\x1b :a;;K9\nC;K7\nC;Y1;K\"-\";EIF(A;\"x\";Y)\nC;X3;ER1;K8";
        assert_eq!(cells(records), ["2,1=-", "3,1=8", "2,5=7"]);
    }

    #[test]
    fn values_may_be_bare_padded_or_hold_quotes_and_semicolons() {
        assert_eq!(
            cells("C;X1;K\nC;X2;K#REF!\nC;X3;K\" - \"\nC;X4;K\"a;b\"\nC;X5;K\"say \"hi\";;\";N"),
            ["1,1=", "2,1=#REF!", "3,1=-", "4,1=a;b", "5,1=say \"hi\";;"]
        );
    }

    #[test]
    fn escapes_stand_for_semicolons_line_breaks_and_letters() {
        let text = "\x1bNBEclair;; Stra\x1bN{e\x1b :Gar\x1bNKcon\x1b";
        assert_eq!(unescaped(text), "Éclair; Straße Garçon");
    }

    #[test]
    fn damage_is_reported_with_its_line() {
        for (text, expected) in [
            ("", "t.slk:1:1: an SLK table must begin"),
            ("alias,code\nE", "t.slk:1:1: an SLK table must begin"),
            ("ID\nC;X1;K1", "t.slk:2:1: the table stops before"),
            ("ID\nC;Xb;K1\nE", "t.slk:2:3: `Xb` is not a column or row number"),
            ("ID\nF;Y0\nE", "t.slk:2:3: `Y0` is not a column or row number"),
            ("ID\nC;X99999999999\nE", "t.slk:2:3: `X99999999999` is not"),
            ("ID\nC;X1;85\nE", "t.slk:2:6: `85` is not a field"),
            ("ID\nC;X3;Y2;E5*11\nE", "t.slk:2:9: row 2, column 3 has a formula and no stored"),
            ("ID\nC;S;R2;C1\nE", "t.slk:2:3: row 1, column 1 has a formula and no stored"),
            ("ID\nX1;K1\nE", "t.slk:2:1: `X1;K1` is not an SLK record"),
        ] {
            let error = parse(text).unwrap_err();
            assert!(error.starts_with(expected), "{error}");
        }
    }
}
