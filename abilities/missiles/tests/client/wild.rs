//! Cells that no sane table has.

use hotcast_frame::Frame;

use crate::film::*;

const NUMBERS: &str = "CltParam1 CltParam2 CltParam3 CltParam4 CltParam5 cHitPar1 cHitPar2 cHitPar3 Param1 Param2 \
    CltCalc1 SHitCalc1 Radius Light Flicker InitSteps AnimLen AnimSpeed animrate RandStart SubStart SubStop \
    CltSrcTown xoffset yoffset zoffset Vel VelLev LevRange Accel MaxVel";
const FLAGS: &str = "LoopAnim SubLoop CollideKill CollideFriend pSrvDoFunc";
const CHILDREN: &str = "CltSubMissile1 CltSubMissile2 CltSubMissile3 CltHitSubMissile1 CltHitSubMissile2 \
    CltHitSubMissile3 CltHitSubMissile4 ExplosionMissile";
const VALUES: [i32; 12] = [i32::MIN, -1_000_000, -7, -1, 0, 0, 1, 2, 5, 99, 1_000_000, i32::MAX];

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    fn cells<T: std::fmt::Display>(&mut self, columns: &str, values: &[T]) -> String {
        columns
            .split_whitespace()
            .map(|column| format!(" {column}={}", values[self.below(values.len())]))
            .collect()
    }

    fn row(&mut self, name: &str, children: &[&str]) -> String {
        let cells = [
            self.cells(NUMBERS, &VALUES),
            self.cells(FLAGS, &[0, 1]),
            self.cells(CHILDREN, children),
        ];
        let range = self.cells("Range", &[i32::MIN, 1, 2, 4, 6, i32::MAX]);
        format!(
            "{name} Skill=s AlwaysExplode=1 ClientCol=1 CollideType=3 Size=3{range}{}",
            cells.concat()
        )
    }
}

fn is_drawable(frame: &Frame) -> bool {
    frame.shake >= 0.0
        && frame.missiles.iter().all(|missile| {
            let sprite = missile.sprite.unwrap();
            missile.at.is_finite()
                && missile.at.z >= 0.0
                && missile.velocity.is_finite()
                && sprite.facing.is_normalized()
                && (0.0..=1.0).contains(&sprite.progress)
                && sprite.light.is_none_or(|light| light.radius > 0.0)
        })
}

#[test]
fn wild_cells_never_fault_spoil_a_frame_or_reach_gameplay() {
    let mut drawn = 0;
    for seed in 0..68 * 5 {
        let mut random = Random(seed);
        let functions = format!("pCltDoFunc={} pCltHitFunc={}", 1 + seed % 68, 1 + seed % 64);
        let childs =
            format!("pCltDoFunc={} pCltHitFunc={}", 1 + random.below(68), 1 + random.below(64));
        let rows = [
            format!("{} {functions}", random.row("it", &["a", "a", "b", ""])),
            format!("{} {childs}", random.row("a", &["b", ""])),
            random.row("b", &[""]),
            format!(
                "skill s{}",
                random.cells("calc1 calc2 calc4 aurarangecalc Param3 Param4", &VALUES)
            ),
        ];
        // A calc has no way to write the least number.
        let rows = rows.join(";").replace(&i32::MIN.to_string(), &(-i32::MAX).to_string());
        let (level, count) = ([1, 50][random.below(2)], [0, 1_000_000][random.below(2)]);
        let town = ["", "[[zone]]\ntype = 'town'\nsize = [32, 32]\nat = [0, 0]"]
            [usize::from(seed % 7 == 0)];
        let rest = format!(
            "level = {level}\ncount = {count}\ntarget = 'foe'\n{}{town}",
            unit("foe", 1, [6, 2])
        );
        let [mut watched, mut unwatched] = [range(&rows, &rest).watched(), range(&rows, &rest)];
        for _ in 0..12 {
            let frame = watched.run(1).frame();
            assert!(is_drawable(&frame), "seed {seed}: {rows}");
            drawn += frame.missiles.len();
        }
        assert_eq!(watched.sim.digest(), unwatched.run(12).sim.digest(), "seed {seed}: {rows}");
    }
    assert!(drawn > 5_000);
}

#[test]
fn a_row_that_shows_itself_without_end_stops_at_the_limit() {
    for code in [1, 12, 47] {
        let cells = "Range=1 AlwaysExplode=1 cHitPar1=999999 cHitPar2=999999 CltHitSubMissile1=it";
        let mut range = range(&format!("it pCltHitFunc={code} {cells}"), AIM).watched();
        let most = (0..6).map(|_| range.run(1).frame().missiles.len()).max().unwrap();
        assert!((10_000..=20_000).contains(&most), "{most} of {code}");
    }
}
