//! Diablo II's missiles, as they are drawn and counted.

use std::collections::BTreeMap;

use ability_api::Player;
use ability_api::diablo::{Cell, Element, MissileFlags};
use glam::{Vec2, Vec3};
use hotcast_frame::{Id, Light, MissileMaterial, Projectile, Sprite};
use hotcast_model::diablo::{Missile, SkillId, Slot};

use super::Family;
use super::frame::Names;
use crate::Sim;
use crate::presentation::stage::Look;
use crate::world::diablo::{Details, FRAME, Shot, Side, to_world};

const MOST_DIRECTIONS: i32 = 64;

impl Sim {
    /// How many real shots there are of each row.
    pub(super) fn shot_counts(&self, viewer: Option<Player>) -> BTreeMap<String, u32> {
        let mut counts = BTreeMap::<&str, u32>::new();
        let volley = &self.world.volley;
        for (_, details) in volley
            .shots
            .iter()
            .filter(|(shot, _)| self.is_shown_at(viewer, None, to_world(shot.motion.at)))
        {
            *counts.entry(volley.name(details.name)).or_default() += 1;
        }
        counts.into_iter().map(|(name, count)| (name.into(), count)).collect()
    }

    /// None unless the run is watched. A real one that never runs is shown by its phantom copy.
    pub(super) fn shown_shots(&self) -> impl Iterator<Item = (Id, &Shot, &Details, &Look)> {
        [(Side::Real, Family::Real), (Side::Phantom, Family::Scenery)].into_iter().flat_map(
            move |(side, family)| {
                let shots =
                    self.volley(side).shots.iter().zip(&self.stage.scenery.looks[side as usize]);
                let shown = shots.filter(move |((shot, _), look)| {
                    let function =
                        self.rules.tables.diablo[shot.row].behaviour(Slot::SrvDo).function;
                    look.given.delay <= 0 && (side == Side::Phantom || function.code != 0)
                });
                shown.map(move |((shot, details), look)| {
                    (family.id(details.serial), shot, details, look)
                })
            },
        )
    }

    pub(super) fn draw_shots<'a>(
        &'a self,
        viewer: Option<Player>,
        names: &mut Names<'a>,
        into: &mut Vec<Projectile>,
    ) {
        for (id, shot, details, look) in self.shown_shots() {
            let (row, motion) = (&self.rules.tables.diablo[shot.row], &shot.motion);
            let art = row.animation.cel_file.as_deref().filter(|_| look.is_drawn(row));
            let (at, light) = (to_world(motion.at), look.light(row, details.serial));
            if look.age < row.animation.hidden_for
                || (art.is_none() && light == 0)
                || !self.is_shown_at(viewer, None, at)
            {
                continue;
            }
            let [right, down, up] = row.animation.offset.map(|pixels| pixels as f32);
            let [now, next] = look
                .displacements(shot)
                .map(|off| Vec3::new(off.x + right, -down, (off.y + up).max(0.0)));
            let facing = motion.heading.as_vec2().normalize_or(Vec2::X);
            let stride = facing * motion.speed as f32 * Cell::SIDE / 4096.0;
            into.push(Projectile {
                id,
                art: art.map(|name| names.art(name)),
                at: at.extend(0.0) + now,
                velocity: (stride.extend(0.0) + (next - now)) / FRAME.seconds(),
                age: look.age as f32 * FRAME.seconds(),
                sprite: Some(Sprite {
                    material: self.material(details, row),
                    radius: row.size.clamp(1, 20) as f32 * Cell::SIDE / 2.0,
                    facing: nearest_direction(facing, row.animation.directions),
                    progress: look.progress(row),
                    repeats: row.flags.intersects(MissileFlags::LOOP_ANIM | MissileFlags::SUB_LOOP)
                        || row.animation.length <= 1,
                    blend: row.animation.blend,
                    light: (light > 0).then_some(Light {
                        radius: light as f32 * Cell::SIDE,
                        color: row.light.color,
                    }),
                }),
            });
        }
    }

    /// Its own element, or else that of its damage's skill, or else of the skill that made it.
    fn material(&self, details: &Details, row: &Missile) -> MissileMaterial {
        let of_skill = |skill: SkillId| self.rules.tables.diablo[skill].damage.element;
        match row.damage.element.or_else(|| row.skill.or(details.skill).and_then(of_skill)) {
            _ if row.flags.contains(MissileFlags::LOCAL_BLOOD) => MissileMaterial::Blood,
            Some(Element::Fire | Element::Burn) => MissileMaterial::Fire,
            Some(Element::Lightning) => MissileMaterial::Lightning,
            Some(Element::Cold | Element::Freeze) => MissileMaterial::Cold,
            Some(Element::Poison) => MissileMaterial::Poison,
            Some(_) => MissileMaterial::Magic,
            None => MissileMaterial::Matter,
        }
    }
}

/// Of that many ways evenly round from east, the nearest. Art with only one looks alike from all sides, so its
/// stand-in may turn freely.
fn nearest_direction(facing: Vec2, count: i32) -> Vec2 {
    if count <= 1 {
        return facing;
    }
    let step = std::f32::consts::TAU / count.min(MOST_DIRECTIONS) as f32;
    Vec2::from_angle((facing.to_angle() / step).round() * step)
}
