//! The World Editor's files, written from their descriptions. The terrain tests of the binary use it too.

/// A file being written.
#[derive(Default)]
pub(crate) struct Writer(pub(crate) Vec<u8>);

impl Writer {
    pub(crate) fn bytes(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.0.extend(bytes.as_ref());
        self
    }

    pub(crate) fn ints(&mut self, numbers: &[i32]) -> &mut Self {
        numbers.iter().fold(self, |file, number| file.bytes(number.to_le_bytes()))
    }

    pub(crate) fn floats(&mut self, numbers: &[f32]) -> &mut Self {
        numbers.iter().fold(self, |file, number| file.bytes(number.to_le_bytes()))
    }

    pub(crate) fn texts(&mut self, texts: &[&str]) -> &mut Self {
        texts.iter().fold(self, |file, text| file.bytes(text).bytes([0]))
    }

    /// Writes a part only if `is_there`.
    pub(crate) fn when(
        &mut self,
        is_there: bool,
        part: impl FnOnce(&mut Self) -> &mut Self,
    ) -> &mut Self {
        if is_there { part(self) } else { self }
    }

    /// A count, and that many records.
    pub(crate) fn list<T>(
        &mut self,
        items: &[T],
        record: impl for<'a> Fn(&'a mut Self, &T) -> &'a mut Self,
    ) -> &mut Self {
        items.iter().fold(self.ints(&[items.len() as i32]), record)
    }

    pub(crate) fn done(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.0)
    }
}

/// `war3map.w3e`, from a picture of its corners with north at the top and the origin at the bottom left.
///
/// `.` is plain ground and `^` is a cliff level higher; `r` and `R` are the same on a ramp. `,` is 32 under
/// water and `~` is 128 under. `b` is blighted, and `#` is the south-west corner of a tile of boundary.
pub(crate) fn terrain(version: i32, picture: &str) -> Vec<u8> {
    let rows = Vec::from_iter(picture.split_whitespace().rev());
    let mut file = Writer::default();
    file.bytes("W3E!").ints(&[version]).bytes("L").ints(&[0]);
    file.ints(&[2]).bytes("LdrtLgrs").ints(&[1]).bytes("CLdi");
    file.ints(&[rows[0].len() as i32, rows.len() as i32]).floats(&[0.0, 0.0]);
    for corner in rows.concat().chars() {
        let (level, flags, depth): (u8, u16, i16) = match corner {
            '.' => (2, 0, 0),
            '^' => (3, 0, 0),
            'r' => (2, 1, 0),
            'R' => (3, 1, 0),
            'b' => (2, 2, 0),
            ',' => (2, 4, 32),
            '~' => (2, 4, 128),
            '#' => (2, 8, 0),
            _ => panic!("{corner} is no corner"),
        };
        // Heights are quarters from 8192, and the water is drawn 89.6 under its own.
        file.bytes((8192 - 4 * depth).to_le_bytes()).bytes((8192_u16 + 358).to_le_bytes());
        match version {
            12 => file.bytes((1 | flags << 6).to_le_bytes()),
            _ => file.bytes([1 | (flags as u8) << 4]),
        };
        file.bytes([5, level]);
    }
    file.done()
}

/// `war3map.wpm`, from the byte of each cell.
pub(crate) fn pathing([width, height]: [i32; 2], cell: impl Fn(i32, i32) -> u8) -> Vec<u8> {
    let cells = Vec::from_iter((0..width * height).map(|at| cell(at % width, at / width)));
    Writer::default().bytes("MP3W").ints(&[0, width, height]).bytes(cells).done()
}
