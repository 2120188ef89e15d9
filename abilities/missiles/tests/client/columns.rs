//! The columns that say how a row is drawn.

use hotcast_frame::{Blend, Light, MissileMaterial};

use crate::film::*;

const TOWN: &str = "[[zone]]\ntype = 'town'\nat = [0, 0]\nsize = [96, 96]\n";

fn it(cells: &str, frames: usize) -> Track {
    film(&format!("it pSrvDoFunc=1 {cells}"), frames).only("it")
}

#[test]
fn light_has_a_radius_and_a_colour() {
    let light = Light { radius: 5.0 * 32.0, color: [250, 120, 30] };
    assert_eq!(it("Light=5 Red=250 Green=120 Blue=30", 1).sprite(0).light, Some(light));
    assert_eq!(it("Red=250 Flicker=3", 1).sprite(0).light, None);
}

#[test]
fn a_row_with_no_art_is_only_its_light() {
    let drawn = |light| film(&format!("it CelFile=null Light={light}"), 1).0.remove(0).missiles;
    assert_eq!(Vec::from_iter(drawn(4).iter().map(|missile| missile.art)), [None]);
    assert_eq!(drawn(0), []);
}

#[test]
fn flicker_adds_up_to_its_value_on_every_fourth_frame() {
    let it = it("Light=5 Flicker=2", 200);
    let lights = Vec::from_iter((0..200).map(|index| it.light_at(index)));
    assert_eq!(Vec::from_iter(std::collections::BTreeSet::from_iter(&lights)), [&5, &6, &7]);
    // It is a frame old when it is first drawn.
    assert!((1..200).all(|index| lights[index] == lights[index - 1] || (index + 1) % 4 == 0));
}

#[test]
fn trans_chooses_the_blend() {
    let blends = [0, 1, 2].map(|trans| it(&format!("Trans={trans}"), 1).sprite(0).blend);
    assert_eq!(blends, [Blend::Opaque, Blend::Black, Blend::White]);
}

#[test]
fn offsets_move_the_picture_right_down_and_up() {
    assert_eq!(
        it("xoffset=7 yoffset=11 zoffset=13", 1).shown[0].at.to_array(),
        [647.0, -11.0, 13.0]
    );
}

#[test]
fn num_directions_limits_the_ways_that_it_faces_but_not_its_flight() {
    // The aim is 31 degrees north of east.
    let shown = |count| {
        let rows = format!("it pSrvDoFunc=1 Vel=32 NumDirections={count}");
        film_in(&rows, "point = [640, 384]", 10).only("it")
    };
    assert_eq!([1, 4, 8, 32].map(|count| shown(count).bearing()), [31, 0, 45, 34]);
    assert_eq!(shown(4).last_cell(), shown(1).last_cell());
}

#[test]
fn init_steps_hides_its_first_frames() {
    let first = it("InitSteps=4", 10).shown.remove(0);
    assert_eq!((first.age * 25.0).round(), 4.0);
}

#[test]
fn an_animation_plays_once_and_leaves_its_light() {
    let film = film("it pSrvDoFunc=1 AnimLen=5 AnimSpeed=16 Light=3", 10);
    assert_eq!(
        (film.only("it").pictures(5), film.only("it").sprite(0).repeats),
        (vec![1, 2, 3, 4], false)
    );
    assert_eq!((film.0[9].missiles.len(), film.0[9].missiles[0].art), (1, None));
}

#[test]
fn anim_speed_and_animrate_multiply() {
    let after_64 = |cells| it(&format!("AnimLen=500 {cells}"), 64).pictures(500)[63];
    assert_eq!(["AnimSpeed=8", "AnimSpeed=48 animrate=1024"].map(after_64), [32, 192]);
    assert_eq!(["AnimSpeed=16 animrate=256", "AnimSpeed=6 animrate=128"].map(after_64), [16, 3]);
}

#[test]
fn loop_anim_repeats() {
    let it = it("AnimLen=3 AnimSpeed=16 LoopAnim=1", 7);
    assert_eq!((it.pictures(3), it.sprite(0).repeats), (vec![1, 2, 0, 1, 2, 0, 1], true));
}

#[test]
fn sub_loop_repeats_its_stretch_and_then_plays_out() {
    let rows = "it pSrvDoFunc=1 Range=7 AnimLen=7 AnimSpeed=16 SubLoop=1 SubStart=2 SubStop=5";
    let it = film_in(rows, &format!("loops = 2\n{AIM}"), 20).only("it");
    assert_eq!(it.pictures(7), [1, 2, 3, 4, 2, 3, 4, 2, 3, 4, 5, 6]);
}

#[test]
fn sub_loop_is_cut_short_to_leave_time_for_the_ending() {
    let it = it("Range=9 AnimLen=7 AnimSpeed=16 SubLoop=1 SubStart=2 SubStop=5", 20);
    assert_eq!(it.pictures(7), [1, 2, 3, 4, 2, 3, 5, 6]);
}

#[test]
fn rand_start_begins_on_any_picture_up_to_its_value() {
    let film = ending(1, "cHitPar1=4 CltHitSubMissile1=a; a AnimLen=10 RandStart=3", 0);
    assert_eq!(film.distinct("a", |a| a.pictures(10)[0]), [0, 1, 2, 3]);
}

#[test]
fn clt_src_town_goes_to_the_ending_while_the_owner_is_in_town() {
    let rows = "it SrcTown=1 CltSrcTown=4 AnimLen=20 AnimSpeed=16";
    assert_eq!(film_in(rows, &format!("{AIM}{TOWN}"), 10).only("it").pictures(20), [16, 17, 18]);
    assert_eq!(film(rows, 3).only("it").pictures(20), [1, 2, 3]);
}

#[test]
fn local_blood_and_the_element_choose_the_essence() {
    let materials =
        ["", "EType=cold", "EType=cold LocalBlood=1"].map(|cells| it(cells, 1).sprite(0).material);
    assert_eq!(materials, [MissileMaterial::Matter, MissileMaterial::Cold, MissileMaterial::Blood]);
}

#[test]
fn explosion_missile_appears_where_it_hits_and_at_its_height() {
    let film = hitting(0, "pSrvDoFunc=1 ExplosionMissile=a; a", "");
    let burst = film.only("a");
    assert_eq!(
        (burst.born, burst.cell(), burst.heights()[0]),
        (22, [9, 0], film.only("it").heights()[0])
    );
}

#[test]
fn explosion_missile_needs_always_explode_when_time_runs_out() {
    let births = |flag| {
        film(&format!("it pSrvDoFunc=1 Range=3 AlwaysExplode={flag} ExplosionMissile=a; a"), 5)
            .births("a")
    };
    assert_eq!([births(0), births(1)], [vec![], vec![2]]);
}

#[test]
fn a_lob_rises_and_comes_down_at_its_aim() {
    // 18 cells at a cell and a half a frame.
    let it = film_in("it pSrvDoFunc=1 Vel=32", "path = 'lob'\npoint = [576, 0]", 20).only("it");
    let heights = it.heights();
    assert_eq!(heights, Vec::from_iter(heights.iter().rev().copied()));
    assert!(heights.len() == 11 && heights[0] > 0 && heights[..6].is_sorted_by(|a, b| a < b));
    for pair in it.shown.windows(2) {
        assert!((pair[0].at + pair[0].velocity / 25.0).abs_diff_eq(pair[1].at, 0.01));
    }
}

#[test]
fn a_damage_functions_overlay_shows_its_file_for_a_second() {
    let cells = "pSrvDoFunc=1 pSrvDmgFunc=8 ProgOverlay=singe; overlay singe Filename=smoulder";
    let film = hitting(0, cells, "");
    assert_eq!(film.overlays("smoulder"), [(22, [10, 0])]);
    assert_eq!([45, 48].map(|index| film.0[index].effects.len()), [1, 0]);
}

#[test]
fn a_state_shows_its_overlays_and_sounds_as_it_begins_lasts_and_ends() {
    let rows = "pSrvDoFunc=1 pSrvHitFunc=19 Skill=hex; skill hex auratargetstate=hexed auralencalc=10; \
                state hexed overlay1=ring overlay2=halo castoverlay=flash removerlay=puff onsound=on offsound=off; \
                overlay ring; overlay halo; overlay flash; overlay puff";
    let film = hitting(0, rows, "");
    assert_eq!(["ring", "halo", "flash"].map(|art| film.overlays(art)), [[(22, [10, 0])]; 3]);
    let (end, on) = film.overlays("puff")[0];
    assert!((31..=32).contains(&end) && on == [10, 0]);
    assert_eq!([film.heard("on"), film.heard("off")], [[22], [end]]);
    let has_ring = |index: usize| film.0[index].art.iter().any(|art| art == "ring");
    assert_eq!([has_ring(end - 1), has_ring(end)], [true, false]);
}
