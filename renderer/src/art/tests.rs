use super::*;
use crate::testing::png;

fn look_for<'a>(art: &'a ArtLibrary, name: &str, usage: Usage) -> Option<&'a str> {
    art.0.find(name, usage).map(|place| art.0.looks[place].name.as_str())
}

fn refusal(path: &str, bytes: impl AsRef<[u8]>) -> String {
    ArtLibrary::read([(path, bytes)]).unwrap_err().to_string()
}

#[test]
fn a_name_finds_its_own_look_and_a_path_the_longest_keyword_of_its_usage() {
    let art = ArtLibrary::default();
    for (name, usage, look) in [
        ("Purge-Burst", Usage::Model, Some("purge-burst")),
        (
            r"Abilities\Spells\Human\HolyBolt\HolyBoltSpecialArt.mdl",
            Usage::Model,
            Some("holy-light"),
        ),
        ("StormBolt/StormBoltMissile.mdl", Usage::Model, Some("storm-bolt")),
        ("StormBolt/StormBoltTarget.mdl", Usage::Model, Some("stun")),
        ("IceOrb", Usage::Cel, Some("ice-orb")),
        ("IceOrbExplode", Usage::Cel, Some("ice-burst")),
        ("PoisonSting", Usage::Model, Some("plague-infection")),
        ("PoisonSting", Usage::Cel, Some("venom-cloud")),
        ("RAlr", Usage::Weather, Some("rain")),
        ("LifeDrain.mdl", Usage::Model, None),
    ] {
        assert_eq!(look_for(&art, name, usage), look, "{name}");
    }
}

#[test]
fn every_bundled_keyword_leads_to_its_own_look() {
    let art = ArtLibrary::default();
    for look in &art.0.looks {
        for usage in [Usage::Model, Usage::Cel, Usage::Weather] {
            for keyword in &look.keywords[usage as usize] {
                assert_eq!(look_for(&art, &format!("{keyword}.x"), usage), Some(&*look.name));
            }
        }
    }
}

#[test]
fn a_later_look_replaces_an_earlier_one_and_keeps_its_keywords() {
    let files = [
        ("art/a.toml", "look.Holy-Light.radius = 1\nlook.mine.keywords = ['HolyBoltMine']"),
        ("art/notes.txt", "not art"),
        ("art/b.toml", "look.holy-light.radius = 2\nlook.mine.stands-in-for = ['magic-bolt']"),
    ];
    let art = ArtLibrary::read(files).unwrap();
    assert_eq!(art.0.looks[art.0.find("HolyBolt.mdl", Usage::Model).unwrap()].radius, 2.0);
    assert_eq!(look_for(&art, "HolyBoltMine.mdl", Usage::Model), Some("mine"));
    let magic = Role::Cel(Some(hotcast_frame::MissileMaterial::Magic), MissileKind::Bolt);
    assert_eq!(art.0.stand_in(magic).name, "mine");
    assert_eq!(ArtLibrary::default().0.stand_in(magic).name, "stand-in-missile");
}

#[test]
fn a_bad_layer_is_refused_with_its_file_line_and_cause() {
    for (layer, cause) in [
        ("{ form = orb }", "must be quoted"),
        ("{ sise = 3 }", "unknown key `sise`"),
        ("{ form = 'blob' }", "unknown value `blob`"),
        ("{ color = 'red' }", "`red` is not a colour"),
        ("{ color = ['#ffffff', '#+fffff'] }", "is not a colour"),
        ("{ size = [1, 2, 3] }", "one value, or two"),
        ("{ size = nan }", "from 0 to 4000"),
        ("{ opacity = 2 }", "from 0 to 1"),
        ("{ count = 0 }", "from 1 to 512"),
        ("{ count = 4000000000 }", "from 1 to 512"),
        ("{ texture = 'lost' }", "in the look `x`, there is no texture `lost`"),
        ("{ form = 'orb', mesh = 'rock' }", "only one of"),
        ("{ mesh = 'rock', lie = 'light' }", "a mesh cannot lie"),
        ("{ lie = 'upright', life = 1 }", "needs a `length`"),
        ("{ size = 3 }", "needs a `life`"),
        ("{ life = 0.8, delay = 0.5 }", "a death lasts one second"),
    ] {
        let message =
            refusal("art/x.toml", format!("[look.x]\ndeath = [\n{{ life = 1 }},\n{layer},\n]"));
        assert!(message.starts_with("art/x.toml:4:") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_bad_look_or_file_is_refused() {
    let layers = |count| format!("stand = [{}]\n", "{},".repeat(count));
    let too_many: String = (0..70).map(|look| format!("[look.n{look}]\n{}", layers(30))).collect();
    for (text, expected) in [
        ("\n[looks.x]".into(), "x.toml:2:2: unknown key `looks`"),
        ("[look.x]\nattach = 'tail'".into(), "x.toml:2:10: `tail` is no place on a figure"),
        ("[look.x]\nkeywords = ['']".into(), "the keyword `` would match too much"),
        ("[look.x]\nstands-in-for = ['fire-effect']".into(), "nothing is called `fire-effect`"),
        (format!("\n[look.x]\n{}", layers(33)), "x.toml:2:7: in the look `x`, 33 layers are more"),
        (too_many, "more than 2048 layers"),
        ("#".repeat((1 << 20) + 1), "x.toml: the file is larger than 1024 KiB"),
    ] {
        let message = refusal("x.toml", text);
        assert!(message.contains(expected), "{message}");
    }
    assert!(refusal("x.toml", b"#\n\xff").starts_with("x.toml:2:1: this is not UTF-8 text"));
}

#[test]
fn a_file_may_be_saved_as_windows_saves_it() {
    let plain = "[look.x]\nradius = 5\n";
    let text = format!("\u{feff}{plain}").replace('\n', "\r\n");
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        assert!(
            ArtLibrary::read([("x.toml", bytes)]).unwrap()
                == ArtLibrary::read([("x.toml", plain)]).unwrap()
        );
    }
}

#[test]
fn a_bad_texture_is_refused() {
    let whole = png(16, [1, 2, 3, 4]);
    for cut in [0, 7, 20, whole.len() / 2] {
        assert!(refusal("a.png", &whole[..cut]).starts_with("a.png: this cannot be read as a PNG"));
    }
    let mut wide = Vec::new();
    png::Encoder::new(&mut wide, 2049, 1)
        .write_header()
        .unwrap()
        .write_image_data(&[0; 2049])
        .unwrap();
    assert_eq!(
        refusal("a.png", wide),
        "a.png: it is 2049 by 1 pixels, and a side may be 2048 at most"
    );

    let texture = |place| Texture { name: format!("{place}"), levels: Vec::new() };
    let mut full =
        ArtTables { textures: (0..MOST_TEXTURES).map(texture).collect(), ..ArtTables::default() };
    assert!(full.read_texture("0.png".as_ref(), &whole).is_ok());
    assert!(full.read_texture("new.png".as_ref(), &whole).unwrap_err().contains("104 textures"));
}

#[test]
fn a_texture_keeps_its_sides_and_is_premultiplied_at_every_level() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 2, 1);
    encoder.set_color(png::ColorType::GrayscaleAlpha);
    encoder.write_header().unwrap().write_image_data(&[200, 255, 255, 51]).unwrap();
    for (level, texels) in (0..).zip(Texture::decode(String::new(), &bytes).unwrap().levels) {
        let side = (CELL_SIDE >> level) as usize;
        assert_eq!(texels.len(), side * side);
        assert_eq!([texels[0], texels[side - 1]], [[200, 200, 200, 255], [51; 4]], "{level}");
    }
}
