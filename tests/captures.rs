//! `--screenshot` and `--wav`, with no display and no sound card; and packs' own art and sounds.

use crate::support::packs::{self, PROBE};
use crate::support::{TestDir, assert_says, number, text};

/// The camera centres on the two, so the middle of the picture is between them. At 1 s the seer strikes
/// the victim, and at 5 s it whirls it for 2 s.
const DUEL: &str = "
    unit = [
        { name = 'seer', at = [-350, 0], mana = 1000, abilities = { AOcl = 1, Acyc = 1 } },
        { name = 'victim', player = 1, at = [350, 0] },
    ]
    order = [
        { time = 1, unit = 'seer', order = 'AOcl', target = 'victim' },
        { time = 5, unit = 'seer', order = 'Acyc', target = 'victim' },
    ]
    ability = { AOcl = { DataA = 0, Rng = 900 }, Acyc = { Dur = 2, Rng = 900 } }";

/// A pulse on a victim from the start, whose buff has the pack's own art and sound.
const MARKED: &str = "
    unit = [
        { name = 'seer', at = [-350, 0], abilities = { Xpul = 1 } },
        { name = 'victim', player = 1, at = [350, 0] },
    ]
    order = [{ unit = 'seer', order = 'Xpul', target = 'victim' }]
    ability.Xpul = { DataA = 0, BuffID = 'B000' }
    buff.B000 = { Targetart = 'blot', Effectsoundlooped = 'tone' }\n";

/// The loudest sample of each ear, from 0 to 1, between two times.
pub(crate) fn peaks(dir: &TestDir, from: f32, to: f32) -> [f32; 2] {
    let mut wav = hound::WavReader::open(dir.path("run.wav")).unwrap();
    let samples = Vec::from_iter(wav.samples::<i16>().map(Result::unwrap));
    let [from, to] = [from, to].map(|time| (time * wav.spec().sample_rate as f32) as usize);
    let pairs = &samples.as_chunks::<2>().0[from..to];
    [0, 1].map(|ear| {
        pairs.iter().map(|pair| f32::from(pair[ear]).abs() / 32768.0).fold(0.0, f32::max)
    })
}

/// A crate with a look and a sound, which its library embeds too.
fn dressed(dir: &TestDir, name: &str) {
    PROBE.write(dir, name);
    dir.edit(
        &format!("{name}/src/lib.rs"),
        "data: [",
        "data: [\"art/blot.toml\", \"sounds/tone.wav\", ",
    );
    let look = "[look.blot]\nstand = [{ form = 'orb', size = 120, height = 60, color = '#ff00ff', cover = 0.7 }]\n";
    dir.save(format!("{name}/art/blot.toml"), look);

    let format = hound::WavSpec {
        channels: 1,
        sample_rate: 8000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = std::io::Cursor::new(Vec::new());
    let mut wav = hound::WavWriter::new(&mut bytes, format).unwrap();
    (0..8000).for_each(|sample| {
        wav.write_sample(if sample % 20 < 10 { 9000_i16 } else { -9000 }).unwrap()
    });
    wav.finalize().unwrap();
    dir.save(format!("{name}/sounds/tone.wav"), bytes.into_inner());
}

#[test]
fn a_sound_comes_from_its_side_and_a_loop_stops_with_its_effect() {
    let dir = TestDir::with_map(DUEL);
    let heard = dir.run("run map.toml --for 9 --json --wav run.wav");
    assert_eq!(heard.hash(), dir.run("run map.toml --for 9 --json").hash());
    assert_eq!(heard.stderr, "");

    assert_eq!(hound::WavReader::open(dir.path("run.wav")).unwrap().duration(), 9 * 48_000);
    let [left, right] = peaks(&dir, 1.0, 1.5);
    assert!(right > left && left > 0.01, "{left} {right}");
    for second_of_the_loop in [5.0, 6.0] {
        assert!(peaks(&dir, second_of_the_loop + 0.5, second_of_the_loop + 0.9)[1] > 0.01);
    }
    for (from, to) in [(0.0, 0.95), (4.0, 4.95), (7.6, 9.0)] {
        assert_eq!(peaks(&dir, from, to), [0.0; 2], "from {from} s");
    }
}

#[test]
fn a_buff_sounds_as_it_is_put_on_and_only_once_if_the_cast_has_no_sound() {
    // Bladestorm asks for its row's sound, which comes to the buff's. An aura asks for none.
    let loudness = |row: &str| {
        let dir = TestDir::with_map(&format!(
            "unit = [{{ name = 'a', abilities = {{ A000 = 1 }} }}]
            order = [{{ unit = 'a', order = 'A000' }}]
            ability.A000 = {{ {row}, targs = 'self', Area = 100, Dur = 9, BuffID = 'B000' }}
            buff.B000 = {{ Effectsound = 'zap' }}"
        ));
        dir.run("run map.toml --for 1 --wav run.wav").exits(0);
        peaks(&dir, 0.0, 1.0)[0]
    };
    let of_aura = loudness("code = 'AHad'");
    assert!(of_aura > 0.01);
    let of_cast = loudness("code = 'AOww', DataA = 0");
    assert!((of_cast / of_aura - 1.0).abs() < 0.1, "{of_cast} {of_aura}");
}

#[test]
fn a_soundtrack_needs_a_place_and_a_length_that_fits() {
    let dir = TestDir::with_map(DUEL);
    dir.run("run map.toml --for 86400 --wav run.wav").refuses(&["run.wav", "4 GiB"]);
    dir.run("run map.toml --for 1 --wav no/run.wav").refuses(&["no/run.wav", "no folder"]);
}

#[test]
fn a_soundtrack_is_as_long_as_the_run_turns_out_and_an_interrupted_one_replaces_nothing() {
    let dir = TestDir::with_map(DUEL);
    let mut run = dir.start("--wav run.wav");
    run.next("cast");
    let length = number(&run.finish().report()["time"]);
    let samples = hound::WavReader::open(dir.path("run.wav")).unwrap().duration();
    assert_eq!(f64::from(samples), (length * 48_000.0).round());

    let whole = dir.read("run.wav");
    dir.save("map.toml", DUEL);
    dir.start("--wav run.wav").next("cast");
    assert!(dir.read("run.wav") == whole);
}

#[cfg(target_os = "linux")]
#[test]
fn a_soundtrack_that_fails_does_not_cost_the_save() {
    let dir = TestDir::with_map(DUEL);
    dir.run("run map.toml --for 1 --wav /dev/full --save run.save")
        .refuses(&["/dev/full", "No space"]);
    dir.run("run --load run.save --for 1").exits(0);
}

#[test]
fn a_missing_sound_is_stood_in_for_and_named_once() {
    let dir = TestDir::with_map(&DUEL.replace("DataA = 0", "DataA = 0, Effectsound = 'qqq'"));
    let ran = dir.run("run map.toml --for 2 --wav run.wav");
    assert_eq!(ran.exits(0).stderr.matches("there is no sound for `qqq`").count(), 1, "{ran:?}");
    assert!(peaks(&dir, 1.0, 1.5)[1] > 0.01);
}

#[test]
fn a_librarys_own_sound_is_played_and_a_bad_one_is_named() {
    let dir = TestDir::with_map(MARKED);
    dressed(&dir, "sounding");
    dir.save("probe.so", packs::build(&dir, "sounding"));
    let ran = dir.run("run map.toml --pack probe.so --for 2 --wav run.wav");
    assert!(!ran.exits(0).stderr.contains("warning"), "{ran:?}");
    assert!(peaks(&dir, 1.5, 2.0)[1] > 0.05);

    let mut run = dir.start("--pack sounding");
    run.next("cast");
    dir.save("sounding/sounds/tone.wav", "not a sound");
    assert_says(text(&run.next("reload_failed")["message"]), &["tone.wav"]);
    run.finish().exits(0);
    dir.run("check --pack sounding").refuses(&["tone.wav"]);
}

#[cfg(feature = "graphics")]
pub(crate) mod pictures {
    use std::ops::Range;

    use super::*;

    pub(crate) const WIDTH: usize = 1280;

    /// For each column of `shot.png`, how many of its pixels are `wanted`.
    pub(crate) fn columns(dir: &TestDir, wanted: impl Fn([u8; 3]) -> bool) -> Vec<usize> {
        let mut png =
            png::Decoder::new(std::io::Cursor::new(dir.read("shot.png"))).read_info().unwrap();
        let mut bytes = vec![0; png.output_buffer_size().unwrap()];
        assert_eq!(png.next_frame(&mut bytes).unwrap().width as usize, WIDTH);
        let pixels = bytes.as_chunks::<3>().0;
        let count = |column| {
            pixels.iter().skip(column).step_by(WIDTH).filter(|&&pixel| wanted(pixel)).count()
        };
        (0..WIDTH).map(count).collect()
    }

    /// The columns from the first to the last that has more than a few such pixels.
    pub(crate) fn extent(columns: &[usize]) -> Range<usize> {
        let is_plenty = |&count: &usize| count > 4;
        columns.iter().position(is_plenty).unwrap_or(0)
            ..columns.iter().rposition(is_plenty).unwrap_or(0)
    }

    #[test]
    fn a_bolt_runs_between_its_two_units_and_then_is_gone() {
        let dir = TestDir::with_map(DUEL);
        let is_lightning = |[red, green, blue]: [u8; 3]| red > 150 && green > 215 && blue > 240;
        let shot = dir.run("run map.toml --for 1.3 --json --screenshot shot.png");
        assert_eq!(shot.hash(), dir.run("run map.toml --for 1.3 --json").hash());
        let lightning = columns(&dir, is_lightning);

        dir.run("run map.toml --for 4.5 --screenshot shot.png").exits(0);
        let seer =
            extent(&columns(&dir, |[red, green, blue]| red > 150 && green < 60 && blue < 60));
        let victim =
            extent(&columns(&dir, |[red, green, blue]| red < 60 && green < 110 && blue > 170));
        assert!(seer.start > 100 && seer.end + 200 < victim.start, "{seer:?} {victim:?}");
        assert!(lightning[seer.end + 20..victim.start - 20].iter().all(|&count| count > 0));
        assert!(
            lightning[..seer.start - 80]
                .iter()
                .chain(&lightning[victim.end + 80..])
                .all(|&count| count == 0)
        );
        assert_eq!(extent(&columns(&dir, is_lightning)[seer.end + 20..victim.start - 20]), 0..0);
    }

    #[test]
    fn a_packs_look_is_drawn_as_it_was_last_saved() {
        let dir = TestDir::with_map(MARKED);
        dressed(&dir, "painted");
        let mut run = dir.start("--pack painted --screenshot shot.png");
        run.next("cast");
        dir.edit("painted/art/blot.toml", "size = 120", "sise = 120");
        assert_says(text(&run.next("reload_failed")["message"]), &["blot.toml:2", "sise"]);
        dir.edit(
            "painted/art/blot.toml",
            "sise = 120, height = 60, color = '#ff00ff'",
            "size = 120, height = 60, color = '#00ffff'",
        );
        assert_says(text(&run.next("retune")["file"]), &["blot.toml"]);
        run.finish().exits(0);
        dir.trace().assert_none("reload");

        let cyan =
            extent(&columns(&dir, |[red, green, blue]| red < 110 && green > 200 && blue > 200));
        assert!(cyan.start > WIDTH / 2 && cyan.len() > 30, "{cyan:?}");
    }

    #[test]
    fn missing_art_is_stood_in_for_and_named_once() {
        let dir = TestDir::with_map(&format!("{DUEL}\nbuff.Bcyc.Effectart = 'Qqq.mdl'"));
        let ran = dir.run("run map.toml --for 6 --screenshot shot.png");
        assert_eq!(
            ran.exits(0).stderr.matches("there is no art for `Qqq.mdl`").count(),
            1,
            "{ran:?}"
        );
    }
}
