//! Packs' recipes: what each key does, and what is refused.

use hotcast_sound::Library;

use crate::support::*;

/// A sound of one second with one layer.
fn recipe(keys: &str, layer: &str) -> String {
    format!("[a]\nlength = 1\n{keys}\nlayer = [{{ {layer} }}]\n")
}

fn once(keys: &str, layer: &str) -> Vec<f32> {
    solo(&library([("a.toml", recipe(keys, layer).into())]), &shot(1, "a"), 1.0)
}

#[test]
fn a_tone_has_its_pitch_its_partials_and_its_gain() {
    let samples = once("gain = 0.3", "wave = 'sine', pitch = 500, partials = [1, 4], fade = 0");
    let early = between(&samples, 0.002, 0.022);
    assert_near(peak(&samples), 0.3, 1e-4);
    assert_near(amplitude(early, 2000.0) / amplitude(early, 500.0), 0.5, 0.03);
    assert!(amplitude(early, 1000.0) < 0.002);
}

#[test]
fn each_wave_has_its_harmonics() {
    let waves =
        [("sine", 0.0, 0.0), ("triangle", 0.0, 0.111), ("saw", 0.5, 0.333), ("square", 0.0, 0.333)];
    for (wave, second, third) in waves {
        let samples = once("", &format!("wave = '{wave}', pitch = 200, fade = 0"));
        let [first, found_second, found_third] =
            [200.0, 400.0, 600.0].map(|hertz| amplitude(between(&samples, 0.1, 0.2), hertz));
        assert_near(found_second / first, second, 0.01);
        assert_near(found_third / first, third, 0.01);
    }
}

#[test]
fn a_sweep_is_steady_in_pitch() {
    let samples = once("", "wave = 'sine', pitch = [500, 8000]");
    assert_near(pitch(between(&samples, 0.47, 0.53)), 2000.0, 20.0);
}

#[test]
fn filters_halve_the_power_at_their_frequency() {
    let through = |filter: &str, hertz: f32| {
        let layer = |filter| format!("wave = 'saw', pitch = 100, fade = 0, {filter}");
        let shape = |samples: Vec<f32>| {
            let level = |hertz| amplitude(between(&samples, 0.1, 0.2), hertz);
            level(1000.0) / level(hertz)
        };
        shape(once("", &layer(filter))) / shape(once("", &layer("gain = 1")))
    };
    assert_near(through("lowpass = 1000", 100.0), 0.707, 0.01);
    assert_near(through("highpass = 1000", 10_000.0), 0.707, 0.01);
    assert_near(through("bandpass = 1000, resonance = 10", 500.0), 15.0, 0.3);
}

#[test]
fn strikes_fall_in_turn_on_their_notes() {
    let repeat = "repeat = { count = 2, over = 0.6, notes = [0, 12] }";
    let samples =
        once("", &format!("wave = 'sine', pitch = 1000, start = 0.2, length = 0.1, {repeat}"));
    assert_near(pitch(between(&samples, 0.2, 0.3)), 1000.0, 15.0);
    assert_near(pitch(between(&samples, 0.5, 0.6)), 2000.0, 15.0);
    for (from, to) in [(0.0, 0.2), (0.301, 0.5), (0.601, 1.0)] {
        assert_eq!(peak(between(&samples, from, to)), 0.0);
    }
}

#[test]
fn reverb_rings_on_and_dies_away() {
    let samples = once("reverb = 0.5", "wave = 'noise', length = 0.05");
    let [early, late] = [0.1, 0.7].map(|from| rms(between(&samples, from, from + 0.1)));
    assert!(early > 0.001 && late < early / 30.0, "{early} {late}");
}

#[test]
fn copies_vary_in_pitch_within_the_bound() {
    let library = library([("a.toml", recipe("vary = 2", "wave = 'sine', pitch = 1000").into())]);
    let mut pitches = [1, 2, 3, 4, 5, 6].map(|id| pitch(&solo(&library, &shot(id, "a"), 0.3)));
    pitches.sort_by(f32::total_cmp);
    assert!(
        pitches[0] > 885.0 && pitches[5] < 1127.0 && pitches[5] - pitches[0] > 50.0,
        "{pitches:?}"
    );
}

#[test]
fn a_loop_has_no_seam() {
    let layers = [
        "wave = 'sine', pitch = [100.3, 151.1], partials = [1, 1.37], vibrato = { rate = 2.3, depth = 1 }",
        "wave = 'sine', pitch = 150, tremolo = { rate = 1.3, depth = 1 }, flutter = { rate = 3.5, depth = 1 }",
        "wave = 'sine', pitch = 151, start = 0.9, length = 0.5, attack = 0.05",
        "wave = 'noise', lowpass = 60",
    ];
    for layer in layers {
        let library = library([("a.toml", recipe("loop = true\nreverb = 0.5", layer).into())]);
        let samples = solo(&library, &looped(1, "a"), 1.1);
        let bends = Vec::from_iter(samples.windows(2).map(|pair| pair[1] - pair[0]));
        let elsewhere = steepest(between(&bends, 0.05, 0.99));
        assert!(steepest(between(&bends, 0.999, 1.001)) <= 1.05 * elsewhere, "{layer}");
    }
}

#[test]
fn a_loop_that_is_played_once_fades_in_and_out() {
    let samples = once("loop = true", "wave = 'noise'");
    let [start, middle, end] = [0.0, 0.5, 0.998].map(|at| peak(between(&samples, at, at + 0.001)));
    assert!(start < middle / 10.0 && end < middle / 10.0, "{start} {middle} {end}");
}

#[test]
fn a_file_may_be_saved_as_windows_saves_it() {
    let text = format!("\u{feff}{}", recipe("", "wave = 'noise'")).replace('\n', "\r\n");
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        assert!(
            solo(&library([("a.toml", bytes)]), &shot(1, "a"), 1.0) == once("", "wave = 'noise'")
        );
    }
}

#[test]
fn a_file_in_a_code_page_is_refused() {
    let file = (std::path::PathBuf::from("a.toml"), b"['caf\xe9']".to_vec());
    let (_, errors) = hotcast_sound::Library::parse([file]);
    assert!(errors[0].to_string().starts_with("a.toml:1:6: this is not UTF-8"), "{}", errors[0]);
}

#[test]
fn the_manuals_example_makes_a_sound() {
    let manual = include_str!("../../../../docs/reference/sound.md");
    let example = manual.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let samples = solo(&library([("gong.toml", example.into())]), &shot(1, "gong"), 0.3);
    assert!(amplitude(&samples, 180.0) > 0.03);
}

#[test]
fn each_mistake_is_named_with_its_place() {
    let noise = |keys: &str| recipe("", &format!("wave = 'noise', {keys}"));
    let cases = [
        ("[a\n".into(), "1:3: "),
        ("[a]\nlength =\u{a0}1".into(), "2:9: this is not an ordinary space; retype it"),
        ("length = 1".into(), "1:10: invalid type: integer `1`, expected a sound"),
        ("[a]\nlayer = []".into(), "1:1: missing key `length`"),
        ("[a]\nlength = 99".into(), "2:10: 99 is out of range; give seconds from 0.001 to 10"),
        ("[a]\nlength = nan".into(), "2:10: NaN is out of range"),
        ("[a]\nlength = 1\nlayer = []".into(), "1:2: in `a`, there are 0 layers"),
        (
            recipe("gian = 1", ""),
            "3:1: unknown key `gian`, expected one of `length`, `loop`, `gain`",
        ),
        (recipe("", "wave = 'sin'"), "4:19: unknown value `sin`, expected one of `sine`"),
        (recipe("", "wave = 'saw'"), "4:10: in `a`, this layer is a tone, so it needs a `pitch`"),
        (noise("pitch = 50"), "4:10: in `a`, noise has no `pitch`"),
        (noise("lowpass = [50, 0]"), "4:43: 0 is out of range; give hertz from 10 to 20000"),
        (noise("lowpass = []"), "4:38: invalid length 0"),
        (noise("start = 1"), "4:10: in `a`, this layer starts after the sound has ended"),
        (noise("attack = 2"), "4:10: in `a`, this layer's `attack` is longer"),
        (noise("repeat = { count = 1.5 }"), "4:47: 1.5 is not a whole number"),
        (
            noise("repeat = { count = 2000 }"),
            "1:2: in `a`, the layers, strikes and partials add up to 2000",
        ),
        (recipe("loop = true", "wave = 'noise', fade = 1"), "4:10: in `a`, a loop's layer with"),
        (
            noise("gain = 1").replace("[a]", "[A]") + &noise("gain = 1"),
            "5:2: in `a`, the name differs",
        ),
    ];
    for (text, expected) in cases {
        let error = refusal("a.toml", text);
        assert!(error.starts_with(&format!("a.toml:{expected}")), "{expected}: {error}");
    }
    assert!(refusal("a.toml", vec![b' '; (256 << 10) + 1]).contains("larger than 256 KiB"));
}

#[test]
fn recipes_that_would_take_too_long_together_are_refused_unmade() {
    let slow = recipe("", "wave = 'noise', repeat = { count = 120 }");
    let text = String::from_iter((0..11).map(|name| slow.replace("[a]", &format!("[a{name}]"))));
    assert!(refusal("a.toml", text).contains("more than 20 minutes"));
}

#[test]
fn extreme_recipes_give_finite_samples() {
    let layers = [
        "wave = 'saw', pitch = 20000, partials = 32, length = 0.001",
        "wave = 'square', pitch = 10, length = 0.001, attack = 0.001, drive = 20",
        "wave = 'noise', gain = 0, length = 0.1, attack = 0",
        "wave = 'noise', length = 0.01, bandpass = [10, 20000, 10], resonance = 40, \
         repeat = { count = 9, notes = [48, -48], spread = 24 }",
    ];
    for (keys, layer) in layers.iter().flat_map(|layer| [("", layer), ("loop = true", layer)]) {
        let text = recipe(keys, layer).replace("length = 1\n", "length = 0.001\nreverb = 1\n");
        let (library, errors) = Library::parse([("a.toml", text)]);
        assert!(errors.is_empty(), "{errors:?}");
        assert!(solo(&library, &looped(1, "a"), TICK).iter().all(|sample| sample.abs() <= 0.6));
    }
}
