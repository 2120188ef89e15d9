use hotcast_frame::{EffectStyle, Light, MissileMaterial, Projectile, Sprite};

use super::*;
use crate::testing::{bolt, hillside, missile, png, sprite};

#[test]
fn a_bolt_shows_between_its_ends_and_not_beyond() {
    let (bare, lit) =
        (Shot::of(&frame([])), Shot::of(&Frame { lightning: vec![bolt()], ..frame([]) }));
    for x in [-200.0, -100.0, 0.0, 100.0, 200.0] {
        let white = |pixel: [u8; 3]| pixel.iter().all(|&channel| channel > 200);
        assert!(lit.around(vec3(x, 0.0, 60.0), 14).any(white), "no bolt at {x}");
    }
    assert!(!lit.differs_near(&bare, vec3(0.0, 330.0, 60.0)));
    assert!(!lit.differs_near(&bare, vec3(430.0, -160.0, 0.0)));
}

#[test]
fn every_bundled_look_shows_and_is_gone_when_it_ends() {
    let bare = Shot::of(&frame([]));
    for art in ArtLibrary::default().names().chain([r"Custom\Unheard.mdl"]) {
        let playing = Shot::of(&showing(art, Effect { age: 0.2, ..effect() }));
        assert!(playing.pixels != bare.pixels, "{art}");
    }
    for (art, age) in [("holy-light", 1.0), ("explosion", 1.0), ("earthquake", 9.0)] {
        let over = Shot::of(&showing(art, Effect { age, ending: Some(1.0), ..effect() }));
        assert!(over.pixels == bare.pixels, "{art}");
    }
}

#[test]
fn birth_stand_and_death_each_play_in_their_time() {
    let layer = |x, life| {
        format!("[{{ color = '#ff00ff', size = 50, offset = [{x}, 0, 0], life = {life} }}]")
    };
    let (birth, stand, death) = (layer(-200, 0.8), layer(0, 0.0), layer(200, 1.0));
    let setting = Setting::with_looks(&format!(
        "look.all = {{ birth = {birth}, stand = {stand}, death = {death} }}"
    ));
    let shown = |age, ending| {
        let shot = setting.capture(&showing("all", Effect { age, ending, ..effect() }));
        [-200.0, 0.0, 200.0].map(|x| shot.is_magenta(Vec3::X * x))
    };
    assert_eq!(shown(0.2, None), [true, true, false]);
    assert_eq!(shown(5.0, None), [false, true, false]);
    assert_eq!(shown(5.35, Some(0.35)), [false, false, true]);
    assert_eq!(shown(0.35, Some(0.35)), [true, true, false], "a one-shot has no death");
}

#[test]
fn an_effect_shows_at_its_attachment() {
    let setting =
        Setting::with_looks("look.dot.stand = [{ color = '#ff00ff', size = 16, cover = 0.7 }]");
    let places = [
        ("overhead", vec3(0.0, 0.0, 138.0)),
        ("hand,left", vec3(24.0, -14.0, 40.0)),
        ("hand,right", vec3(-24.0, -14.0, 40.0)),
    ];
    for (place, _) in places {
        let shot = setting.capture(&Frame {
            art: vec!["dot".into(), place.into()],
            effects: vec![Effect { on: Some(Id(1)), attachment: Some(Art(1)), ..effect() }],
            ..frame([Figure { facing: -Vec2::Y, ..figure(1, Shape::Soldier, 0.0, 0.0) }])
        });
        for (other, point) in places {
            assert_eq!(shot.is_magenta(point), other == place, "{place} at {other}");
        }
    }
}

#[test]
fn a_look_is_scaled_turned_and_tinted_as_a_script_says() {
    let setting =
        Setting::with_looks("look.dot.stand = [{ size = 25, offset = [120, 0, 0], cover = 0.7 }]");
    let magenta = EffectStyle { tint: [255, 0, 255, 255], time: 1.0, ..EffectStyle::default() };
    let places = [Vec3::X * 120.0, Vec3::X * 240.0, Vec3::Z * 120.0];
    for (style, expected) in [
        (magenta, [true, false, false]),
        (EffectStyle { scale: Vec3::splat(2.0), ..magenta }, [false, true, false]),
        (EffectStyle { pitch: -std::f32::consts::FRAC_PI_2, ..magenta }, [false, false, true]),
        (EffectStyle { tint: [255, 0, 255, 0], ..magenta }, [false; 3]),
        (EffectStyle { tint: [255; 4], ..magenta }, [false; 3]),
    ] {
        let shot = setting.capture(&showing("dot", Effect { style: Some(style), ..effect() }));
        assert_eq!(places.map(|place| shot.is_magenta(place)), expected, "{style:?}");
    }
}

#[test]
fn an_effect_takes_its_teams_colour_its_facing_and_its_radius() {
    let setting = Setting::with_looks(
        "look.sign = { radius = 50, stand = [{ tinted = true, size = 40, offset = [50, 0, 0], cover = 0.7 }] }",
    );
    let shot = setting.capture(&showing(
        "sign",
        Effect { team: Some(15), facing: Vec2::Y, radius: 200.0, ..effect() },
    ));
    let places = [Vec3::Y * 200.0, Vec3::Y * 50.0, Vec3::X * 200.0];
    assert_eq!(places.map(|point| shot.is_magenta(point)), [true, false, false]);
}

#[test]
fn a_decal_lies_on_a_slope_from_its_foot_to_its_top() {
    let looks = "look.paint.stand = [{ texture = 'solid', lie = 'ground', size = 200, cover = 1 }]";
    let files = [("art/paint.toml", looks.into()), ("art/Solid.png", png(4, [255, 0, 255, 255]))];
    let setting = Setting {
        art: ArtLibrary::read(files).unwrap(),
        terrain: hillside(),
        marks: &[],
        ..Setting::default()
    };
    let shot = setting.capture(&showing("paint", effect()));
    for corner in [vec3(1.0, 1.0, 0.0), vec3(-1.0, -1.0, 0.0), vec3(1.0, -1.0, 0.0)] {
        assert!(shot.is_magenta(corner * 188.0) && !shot.is_magenta(corner * 212.0), "{corner}");
    }
}

#[test]
fn a_packs_texture_replaces_a_bundled_look_and_can_itself_be_replaced() {
    let looks = "look.stun.stand = [{ texture = 'dot', size = 60, cover = 0.7 }]";
    let [magenta, blue] = [[255, 0, 255, 255], [0, 0, 255, 255]].map(|color| {
        let art =
            ArtLibrary::read([("art/a.toml", looks.into()), ("art/dot.png", png(300, color))]);
        Setting { art: art.unwrap(), ..Setting::default() }.capture(&showing("stun", effect()))
    });
    assert!(magenta.is_magenta(Vec3::ZERO));
    assert!(!blue.is_magenta(Vec3::ZERO) && blue.color(Vec3::ZERO).z > 200.0);
}

#[test]
fn what_is_brighter_than_white_glows_beyond_its_edge() {
    let [dim, bright] = [0.6, 6.0].map(|glow| {
        let looks = format!("look.sun.stand = [{{ size = 40, glow = {glow} }}]");
        Setting::with_looks(&looks).capture(&showing("sun", effect()))
    });
    let (bare, beside) = (Shot::of(&frame([])), Vec3::X * 52.0);
    assert_eq!(dim.gain(&bare, beside), 1.0);
    assert!(bright.gain(&bare, beside) > 1.1);
}

fn flying(art: &str, missile: Projectile) -> Frame {
    Frame { art: vec![art.into()], missiles: vec![missile], ..frame([]) }
}

#[test]
fn a_projectile_trails_behind_itself_but_not_from_before_it_was_fired() {
    let (bare, at) = (Shot::of(&frame([])), missile(None).at);
    let [old, new] =
        [1.0, 0.02].map(|age| Shot::of(&flying("odd", Projectile { age, ..missile(None) })));
    assert!(old.differs_near(&bare, at - Vec3::X * 90.0));
    assert!(!old.differs_near(&bare, at + Vec3::X * 90.0));
    assert!(!new.differs_near(&bare, at - Vec3::X * 90.0));
}

#[test]
fn a_missile_with_no_art_is_only_its_light() {
    let light = Some(Light { radius: 200.0, color: [255, 0, 0] });
    let lamp = Projectile {
        art: None,
        ..missile(Some(Sprite { light, ..sprite(MissileMaterial::Fire) }))
    };
    let (bare, lit) = (Shot::of(&frame([])), Shot::of(&flying("", lamp)));
    let added = |point| lit.color(point) - bare.color(point);
    assert!(added(Vec3::ZERO).x > 20.0 && added(Vec3::ZERO).x > added(Vec3::X * 120.0).x);
    assert_eq!(added(Vec3::X * 240.0), Vec3::ZERO);
    assert_eq!(added(Vec3::Z * 60.0).y, 0.0);
}

#[test]
fn a_stand_in_follows_its_material_and_a_burst_is_over_at_its_end() {
    use MissileMaterial::*;
    let mut seen = vec![Shot::of(&frame([])).pixels];
    for material in [Matter, Fire, Lightning, Cold, Poison, Magic, Blood] {
        let capture = |speed, repeats, progress| {
            let sprite = Some(Sprite { repeats, progress, ..sprite(material) });
            Shot::of(&flying("odd", Projectile { velocity: Vec3::X * speed, ..missile(sprite) }))
                .pixels
        };
        for pixels in [capture(600.0, true, 0.3), capture(0.0, false, 0.3)] {
            assert!(!seen.contains(&pixels), "{material:?}");
            seen.push(pixels);
        }
        assert!(
            capture(0.0, true, 1.0) != seen[0] && capture(0.0, false, 1.0) == seen[0],
            "{material:?}"
        );
    }
}
