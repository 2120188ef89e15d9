//! Bones, layers and attachments.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use hotcast_assets::{AssetSource, Blend, Canvas, Model, ModelInstance, placement};
use hotcast_frame::Pose;

use super::fixtures::*;
use super::folder::{self, GOLEM};

const PLAIN: &str = r#"Textures 1 { Bitmap { Image "Textures\Dust5A.blp", } }
    Materials 1 { Material { Layer { FilterMode None, static TextureID 0, } } }"#;
const QUARTER_TURN: &str = "Rotation 1 { DontInterp, 0: { 0, 0, 0.707107, 0.707107 }, }";

fn bone(id: u32, properties: &str) -> String {
    format!("Bone \"Bone\" {{ ObjectId {id}, GeosetId 0, GeosetAnimId None, {properties} }}")
}

/// A triangle on one still bone, with some paint.
fn painted(blocks: &str) -> Arc<Model> {
    model(&format!("{STAND} {blocks} {} {}", triangle("0", 0), bone(0, "")))
}

/// Where the corner at (10, 0, 0) goes on a child with its pivot at (4, 0, 0), whose parent is raised by
/// 100, turned a quarter to the left and doubled. The child is listed first.
fn corner(properties: &str, bones: &str) -> Vec3 {
    let parent = format!(
        "Translation 1 {{ DontInterp, 0: {{ 0, 0, 100 }}, }} {QUARTER_TURN}
        Scaling 1 {{ DontInterp, 0: {{ 2, 2, 2 }}, }}"
    );
    let model = model(&format!(
        "{STAND} {PLAIN} {} {} {} {} PivotPoints 3 {{ {{ 4, 0, 0 }}, {{ 0, 0, 0 }}, {{ 0, 0, 0 }}, }}",
        triangle(bones, 0),
        bone(0, &format!("Parent 1, {properties}")),
        bone(1, &parent),
        bone(2, ""),
    ));
    let canvas = picture(&[lasting(&model, 0.5)]);
    skinned(&canvas, &canvas.meshes()[0], 0)
}

#[test]
fn a_bone_turns_about_its_pivot_and_follows_what_it_inherits() {
    assert_near(corner("", "0"), [0.0, 20.0, 100.0]);
    assert_near(corner(QUARTER_TURN, "0"), [-12.0, 8.0, 100.0]);
    assert_near(corner("DontInheritRotation,", "0"), [12.0, 8.0, 100.0]);
    assert_near(corner("DontInheritScaling,", "0"), [0.0, 14.0, 100.0]);
    assert_near(corner("DontInheritTranslation,", "0"), [4.0, 12.0, 0.0]);
}

#[test]
fn a_vertex_follows_the_mean_of_any_number_of_bones() {
    assert_near(corner("", "0, 2, 2, 2, 2"), [8.0, 4.0, 20.0]);
}

#[test]
fn a_billboard_faces_the_camera_about_the_axis_that_it_may() {
    // The camera is to the south, and the bone's y points west.
    assert_near(corner("Billboarded,", "0"), [0.0, -4.0, 100.0]);
    assert_near(corner("BillboardedLockZ,", "0"), [0.0, -4.0, 100.0]);
    assert_near(corner("BillboardedLockY,", "0"), [0.0, -4.0, 100.0]);

    let model =
        model(&format!("{STAND} {PLAIN} {} {}", triangle("0", 0), bone(0, "BillboardedLockX,")));
    for facing in [Vec2::X, Vec2::NEG_X] {
        let canvas =
            picture(&[ModelInstance::scenery(&model, placement(Vec3::ZERO, facing, 1.0), 0.0, 0)]);
        assert_near(skinned(&canvas, &canvas.meshes()[0], 0), [10.0 * facing.x, 0.0, 0.0]);
        assert_near(skinned(&canvas, &canvas.meshes()[0], 2), [0.0, -10.0, 0.0]);
    }
}

#[test]
fn the_later_format_has_weights_and_only_its_finest_geosets_are_drawn() {
    let golem = art(&[]).model(GOLEM, None).unwrap();
    assert_eq!((golem.vertices().len(), golem.height(), golem.radius()), (4, 100.0, 40.0));
    let mut frame = posed(Pose::Attack, 0.5);
    (frame.units[0].facing, frame.units[0].scale) = (Vec2::Y, 2.0);
    let canvas = picture(&[figure(&golem, &frame)]);
    assert_near(skinned(&canvas, &canvas.meshes()[0], 3), [0.0, 2.0 * 0.8 * 50.0, 200.0]);
}

#[test]
fn an_hd_material_is_drawn_with_its_colour_alone() {
    let golem = include_str!("golem.mdl")
        .replace("Material {", "Material { Shader \"Shader_HD_DefaultUnit\",");
    let golem = art(&[("hd.mdx", &mdx(&golem))]).model("hd", None).unwrap();
    assert_eq!(picture(&[lasting(&golem, 0.0)]).meshes().len(), 1);
}

#[test]
fn every_version_of_the_format_gives_the_same_model() {
    for version in ["900", "1100", "1200"] {
        let golem = include_str!("golem.mdl")
            .replace("FormatVersion 1000", &format!("FormatVersion {version}"));
        let golem = art(&[("later.mdx", &mdx(&golem))]).model("later", None).unwrap();
        let canvas = picture(&[lasting(&golem, 0.0)]);
        let sides = Vec::from_iter(canvas.meshes().iter().map(|draw| draw.paint.texture.size()[0]));
        assert_eq!((golem.height(), sides), (100.0, vec![1, 32]), "{version}");
    }
}

#[test]
fn tokens_find_their_place_or_the_nearest_kind() {
    let golem = art(&[]).model(GOLEM, None).unwrap();
    let instance = figure(&golem, &posed(Pose::Attack, 0.5));
    for (tokens, expected) in [
        ("chest", [0.0, 0.0, 60.0]),
        ("chest,mount", [0.0, 0.0, 30.0]),
        ("Hand, Left", [10.0, 25.0, 50.0]),
        ("hand,right", [60.0, -25.0, 50.0]),
        ("weapon", [60.0, -25.0, 50.0]),
        ("overhead", [0.0, 0.0, 140.0]),
        ("head", [0.0, 0.0, 140.0]),
        ("origin", [0.0; 3]),
        ("", [0.0; 3]),
        ("tail", [0.0; 3]),
    ] {
        assert_near(instance.attachment(tokens).translation, expected);
    }
    let fallen = figure(&golem, &posed(Pose::Death, 2.0)).attachment("chest");
    assert_near(fallen.transform_point3(Vec3::Z), [61.0, 0.0, 0.0]);
    assert_near(lasting(&painted(PLAIN), 0.0).attachment("overhead").translation, [0.0, 0.0, 12.0]);
}

#[test]
fn layers_keep_their_modes_and_flags() {
    let modes = ["None", "Transparent", "Blend", "Additive", "AddAlpha", "Modulate", "Modulate2x"];
    let layers = String::from_iter(
        modes.map(|it| format!("Layer {{ FilterMode {it}, static TextureID 0, }}")),
    );
    let model = painted(&format!(
        r#"Textures 1 {{ Bitmap {{ Image "Textures\Dust5A.blp", WrapHeight, }} }}
        Materials 1 {{ Material {{ {layers}
            Layer {{ FilterMode None, Unshaded, TwoSided, NoDepthTest, NoDepthSet, static TextureID 0, }} }} }}"#
    ));
    let canvas = picture(&[lasting(&model, 0.0)]);
    let paints = Vec::from_iter(canvas.meshes().iter().map(|draw| &draw.paint));
    let blends = Vec::from_iter(paints.iter().map(|paint| paint.blend));
    use Blend::*;
    assert_eq!(blends, [Opaque, Cutout, Alpha, Add, Add, Modulate, Modulate2x, Opaque]);
    let flags = [0, 2, 7]
        .map(|it| paints[it])
        .map(|it| [it.lit, !it.two_sided, it.depth_test, it.depth_write]);
    assert_eq!(flags, [[true; 4], [true, true, true, false], [false; 4]]);
    assert_eq!(paints[0].wrap, [false, true]);
}

#[test]
fn a_layer_fades_scrolls_and_flips_through_pictures() {
    let model = painted(
        r#"Textures 2 { Bitmap { Image "Textures\Dust5A.blp", } Bitmap { Image "Textures\EQ_Rock2.blp", } }
        Materials 1 { Material { Layer { FilterMode Blend, TextureID 2 { DontInterp, 0: 0, 400: 1, }
            TVertexAnimId 0, Alpha 2 { Linear, 0: 1, 1000: 0, } } } }
        TextureAnims 1 { TVertexAnim { Translation 2 { Linear, 0: { 0, 0, 0 }, 1000: { 1, 0, 0 }, }
            Scaling 1 { DontInterp, 0: { 2, 2, 1 }, } } }"#,
    );
    for (age, side, alpha, middle) in [(0.25, 32, 0.75, 1.0), (0.5, 4, 0.5, 1.5)] {
        let canvas = picture(&[lasting(&model, age)]);
        let draw = &canvas.meshes()[0];
        assert_eq!((draw.paint.texture.size()[0], draw.color.w), (side, alpha));
        assert_near(draw.uv.transform_point2(Vec2::splat(0.5)), [middle, 0.5]);
    }
}

#[test]
fn a_geoset_has_its_colour_blue_first_and_can_be_hidden() {
    for color in ["static Color { 0.25, 0.5, 1 },", "Color 1 { DontInterp, 0: { 0.25, 0.5, 1 }, }"]
    {
        let model = painted(&format!(
            "{PLAIN} GeosetAnim {{ Alpha 2 {{ DontInterp, 0: 1, 500: 0, }} {color} GeosetId 0, }}"
        ));
        assert_near(picture(&[lasting(&model, 0.25)]).meshes()[0].color, [1.0, 0.5, 0.25, 1.0]);
        assert_eq!(picture(&[lasting(&model, 0.75)]).meshes().len(), 0);
    }
}

#[test]
fn replaceable_pictures_come_from_the_team_the_instance_or_their_usual_files() {
    let ids = [1, 2, 32];
    let model = text(&format!(
        "{STAND} Textures 3 {{ {} }} Materials 1 {{ Material {{ {} }} }} {} {}",
        String::from_iter(ids.map(|id| format!("Bitmap {{ Image \"\", ReplaceableId {id}, }}"))),
        String::from_iter(
            [0, 1, 2].map(|id| format!("Layer {{ FilterMode None, static TextureID {id}, }}"))
        ),
        triangle("0", 0),
        bone(0, ""),
    ));
    let tree = folder::blp(8, [0; 3], |_| 1.0);
    let art = art(&[
        ("tree.mdl", model.as_bytes()),
        ("ReplaceableTextures/AshenvaleTree/AshenTree.blp", &tree),
    ]);
    let (model, skin) =
        (art.model("tree", None).unwrap(), art.texture("Textures/EQ_Rock2").unwrap());
    let mut instance = lasting(&model, 0.0);
    instance.team = [255, 0, 51];
    let canvas = picture(std::slice::from_ref(&instance));
    let [team, glow, leaves] = canvas.meshes() else { panic!() };
    assert_eq!(team.paint.texture.levels()[0].pixels, [[255; 4]]);
    assert_eq!(glow.paint.texture.levels()[0].pixels[0], [0, 0, 0, 255]);
    assert_near(team.color, [1.0, 0.0, 0.2, 1.0]);
    assert_eq!((glow.color, leaves.color.to_array()), (team.color, [1.0; 4]));
    assert_eq!(leaves.paint.texture.size(), [8, 8]);
    instance.skin = Some(&skin);
    assert_eq!(picture(&[instance]).meshes()[2].paint.texture, skin);
}

#[test]
fn solids_come_first_and_then_the_rest_by_priority_from_far_to_near() {
    let clear = |priority| {
        painted(
            &PLAIN
                .replace("None", "Blend")
                .replace("Material {", &format!("Material {{ PriorityPlane {priority},")),
        )
    };
    let (solid, usual, urgent) = (painted(PLAIN), clear(0), clear(1));
    let at = |model, north| {
        ModelInstance::scenery(model, placement(Vec3::Y * north, Vec2::X, 1.0), 0.0, 0)
    };
    let canvas = picture(&[at(&urgent, 4.0), at(&usual, 2.0), at(&usual, 3.0), at(&solid, 1.0)]);
    let order = Vec::from_iter(canvas.meshes().iter().map(|draw| draw.placement.translation.y));
    assert_eq!(order, [1.0, 3.0, 2.0, 4.0]);
}

#[test]
fn still_instances_share_one_pose_and_a_picture_stops_at_its_limit() {
    let tree = painted(PLAIN);
    let wood = (0..=Canvas::MOST_MESHES as u64).map(|seed| {
        ModelInstance::scenery(&tree, placement(Vec3::ZERO, Vec2::X, 1.0), seed as f32 / 1e3, seed)
    });
    let canvas = picture(&Vec::from_iter(wood));
    assert_eq!((canvas.joints().len(), canvas.meshes().len()), (1, Canvas::MOST_MESHES));
}
