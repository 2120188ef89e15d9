use std::borrow::Cow;

use ability_api::{Conditions, Millis, Player, Slot, Traits};
use glam::{Vec2, Vec3};
use hotcast_frame::{
    AnimationState, Art, Bolt, BoltStyle, Effect, EffectStyle, Figure, Frame, Id, Pose, Projectile,
    Pulse, Shape, Sound, Weather, is_blank_model,
};
use rustc_hash::FxHashMap;

use super::Family;
use super::effects::LiveEffect;
use crate::Sim;
use crate::presentation::stage::{Anchor, ArtRequest, FLEETING, Lightning, Styling};
use crate::world::{MELEE_RANGE, Missile, Payload, UnitIx};

/// How far above a unit's feet missiles and lightning leave and arrive.
const CHEST: f32 = 60.0;

/// Numbers each name once.
#[derive(Default)]
pub(crate) struct Names<'a> {
    list: Vec<String>,
    positions: FxHashMap<Cow<'a, str>, Art>,
}

impl<'a> Names<'a> {
    pub(crate) fn art(&mut self, name: impl Into<Cow<'a, str>>) -> Art {
        *self.positions.entry(name.into()).or_insert_with_key(|name| {
            self.list.push(name.to_string());
            Art(self.list.len() as u32 - 1)
        })
    }
}

impl Sim {
    /// Everything to draw and play: all of it, or what one player can see.
    pub fn frame(&self, viewer: Option<Player>) -> Frame {
        let world = &self.world;
        let age = |since: Millis| (world.now - since).seconds();
        let mut names = Names::default();
        let mut lookout = viewer.map(|viewer| self.lookout(viewer));
        let mut shown = Vec::with_capacity(world.units.count());
        shown.extend(world.units.indices().filter(|&ix| {
            world.units.is_somewhere(ix)
                && lookout.as_mut().is_none_or(|sees| sees(ix))
                && !self.stage.scenery.concealed.contains(&world.units.handle(ix))
        }));
        let units = shown.into_iter().map(|ix| self.figure(ix, &mut names)).collect();
        let mut missiles = self
            .live_missiles(viewer)
            .filter_map(|missile| self.projectile(missile, &mut names))
            .collect();
        self.draw_shots(viewer, &mut names, &mut missiles);
        let afterglow = self.afterglow(viewer).map(|gone| self.effect(gone, &mut names)).collect();
        let units_with_art = self.units_with_art();
        let effects = self.live_effects(viewer, &units_with_art);
        let mut effects = Vec::from_iter(effects.map(|effect| self.effect(effect, &mut names)));
        let model_of = |item| self.rules.item(world, item).model.as_deref().unwrap_or("item");
        let items = self.ground_items(viewer).filter(|&(id, ..)| !is_blank_model(model_of(id)));
        effects.extend(items.map(|(id, _, at)| Effect {
            id: Family::Item.id(id.to_bits()),
            facing: Vec2::X,
            team: None,
            radius: 0.0,
            art: names.art(model_of(id)),
            at: at.extend(0.0),
            on: None,
            attachment: None,
            age: world.now.seconds(),
            ending: None,
            style: None,
        }));
        let lightning = self.live_bolts(viewer).map(|bolt| self.bolt(bolt, &mut names)).collect();
        let sounds = self.live_sounds(viewer, &units_with_art).map(|sound| Sound {
            id: sound.id,
            label: names.art(sound.label),
            at: sound.at.extend(0.0),
            age: age(sound.began),
            looped: sound.looped,
        });
        let sounds = sounds.collect();
        let tremors = self.stage.tremors.iter().chain(self.stage.props.tremors.values());
        let tremors = tremors.filter(|tremor| self.is_shown_at(viewer, None, tremor.at));
        let pulses = tremors.map(|tremor| Pulse {
            id: Id(tremor.id),
            at: tremor.at,
            radius: tremor.radius,
            height: tremor.height,
            interval: tremor.interval.seconds(),
            age: age(tremor.began),
            duration: span(tremor.began, tremor.ends),
            kind: tremor.kind,
        });
        let weather = self
            .stage
            .weather
            .iter()
            .chain(self.stage.props.weather.values())
            .map(|weather| Weather { art: names.art(&weather.art), bounds: weather.bounds });
        let shake = self.stage.scenery.shake;
        Frame {
            time: world.now.seconds(),
            bounds: world.bounds,
            units,
            missiles,
            effects,
            afterglow,
            lightning,
            sounds,
            night: self.rules.darkness(world),
            sight: viewer.map(|viewer| {
                let mut sight = self.sight_of(viewer);
                sight.extend(world.lifted_sights(viewer));
                sight
            }),
            zones: world.zones.clone(),
            pulses: pulses.collect(),
            weather: weather.collect(),
            shake: if world.now <= shake.until { shake.pixels as f32 } else { 0.0 },
            text_tags: self.text_tags(viewer),
            messages: self.messages(viewer),
            repaints: self.stage.repaints.values().copied().collect(),
            art: names.list,
        }
    }

    fn id(&self, ix: UnitIx) -> Id {
        Id(self.world.units.handle(ix).to_bits())
    }

    fn effect<'a>(&self, effect: LiveEffect<'a>, names: &mut Names<'a>) -> Effect {
        let now = self.world.now;
        let scripted_color = effect.styling.and_then(|styling| {
            let of_unit = |ix| self.color(ix).unwrap_or(self.world.units.bodies[ix].owner.number());
            styling.team.or(effect.on.map(of_unit))
        });
        Effect {
            id: effect.id,
            facing: effect.facing,
            team: scripted_color.or(Some(effect.player.number())),
            radius: effect.radius,
            art: names.art(effect.model.name),
            at: effect.at.extend(effect.on.map_or(0.0, |ix| self.height(ix)) + effect.height),
            on: effect.on.map(|ix| self.id(ix)),
            attachment: Some(effect.model.attachment)
                .filter(|name| !name.is_empty())
                .map(|name| names.art(name)),
            age: (now - effect.began).seconds(),
            ending: effect.ends.map(|ends| (now + FLEETING - ends).seconds()),
            style: effect.styling.map(|styling| self.style(&effect, styling, names)),
        }
    }

    /// One that is on a unit turns with it, and takes its tint.
    fn style<'a>(
        &self,
        effect: &LiveEffect<'a>,
        styling: &'a Styling,
        names: &mut Names<'a>,
    ) -> EffectStyle {
        let (turns, mut tint) = match effect.on {
            None => (styling.yaw_pitch_roll, [u8::MAX, u8::MAX, u8::MAX, styling.alpha]),
            Some(ix) => {
                let looks = self.stage.looks.get(&self.world.units.handle(ix));
                (Vec3::ZERO, looks.and_then(|looks| looks.tint).unwrap_or([u8::MAX; 4]))
            }
        };
        for (channel, own) in tint.iter_mut().zip(styling.color) {
            *channel = (u16::from(*channel) * u16::from(own) / 255) as u8;
        }
        EffectStyle {
            scale: styling.whole_scale(),
            pitch: turns.y,
            roll: turns.z,
            tint,
            names: styling.names.as_deref().map(|played| names.art(played)),
            time: styling.played(self.world.now),
            ended_at: effect.ends.map(|ends| styling.played(ends - FLEETING)),
        }
    }

    /// The player whose colour a unit wears, if not its owner.
    fn color(&self, ix: UnitIx) -> Option<u8> {
        let units = &self.world.units;
        self.stage.looks.get(&units.handle(ix))?.color_under(units.bodies[ix].owner)
    }

    fn bolt(&self, bolt: &Lightning, names: &mut Names<'_>) -> Bolt {
        let style = self.rules.bolt_style(bolt.style);
        let end = |which: usize| match bolt.heights {
            Some(heights) => bolt.anchors[which].at.extend(heights[which]),
            None => self.chest(bolt.anchors[which]),
        };
        let family = if bolt.heights.is_some() { Family::Real } else { Family::Staged };
        Bolt {
            id: family.id(bolt.id),
            ends: [end(0), end(1)],
            style: BoltStyle {
                duration: span(bolt.began, bolt.ends),
                color: bolt.tint.unwrap_or(style.color),
                ..style
            },
            kind: Some(names.art(bolt.style.to_string())),
            age: (self.world.now - bolt.began).seconds(),
        }
    }

    fn chest(&self, anchor: Anchor) -> Vec3 {
        let (on, at) = self.locate(anchor);
        at.extend(on.map_or(0.0, |ix| self.height(ix)) + CHEST)
    }

    fn figure<'a>(&'a self, ix: UnitIx, names: &mut Names<'a>) -> Figure {
        let units = &self.world.units;
        let (body, vitals, stats) = (&units.bodies[ix], &units.vitals[ix], &units.stats[ix]);
        let looks = self.stage.looks.get(&units.handle(ix));
        let disguise = looks.and_then(|looks| self.rules.tables.units.get(looks.disguise?));
        // An illusion is summoned, but must look like its original.
        let traits = match disguise {
            Some(row) => row.traits,
            None if stats.traits.contains(Traits::ILLUSION) => stats.traits - Traits::SUMMONED,
            None => stats.traits,
        };
        let is_ranged = disguise.is_none()
            && stats.main_weapon().is_some_and(|weapon| weapon.range > MELEE_RANGE);
        let shapes = [
            (Traits::TREE, Shape::Tree),
            (Traits::DESTRUCTABLE, Shape::Rock),
            (Traits::STRUCTURE, Shape::Structure),
            (Traits::WARD, Shape::Ward),
            (Traits::AIR, Shape::Flyer),
            (Traits::HERO, Shape::Hero),
            (Traits::MECHANICAL, Shape::Machine),
            (Traits::SUMMONED, Shape::Beast),
        ];
        let shape =
            shapes.into_iter().find(|(some, _)| traits.intersects(*some)).map(|(_, shape)| shape);
        let (row, (pose, since)) =
            (disguise.unwrap_or(self.rules.row(&self.world, ix)), self.pose(ix));
        let asked = self.asked(ix, (pose, since));
        let [red, green, blue] = row.finish.tint;
        Figure {
            id: self.id(ix),
            model: row.model.as_deref().map(|name| names.art(name)),
            shape: shape.unwrap_or(if is_ranged { Shape::Archer } else { Shape::Soldier }),
            at: body.at.extend(self.height(ix)),
            facing: body.facing,
            radius: (stats.radius + stats.footprint.max_element()) * stats.scale,
            team: body.owner.number(),
            color: looks.and_then(|looks| looks.color_under(body.owner)),
            life: vitals.life / vitals.max_life,
            mana: (vitals.max_mana > 0.0).then(|| vitals.mana / vitals.max_mana),
            pose,
            pose_time: (self.world.now - since).seconds(),
            veiled: stats.conditions.contains(Conditions::INVISIBLE),
            is_intangible: stats.conditions.contains(Conditions::INTANGIBLE),
            animation: AnimationState {
                names: asked.names.map(|played| names.art(played)),
                required: (!asked.required.is_empty()).then(|| names.art(asked.required)),
                index: asked.index,
                time: asked.elapsed.seconds(),
                once_in: asked.once_in.map(Millis::seconds),
            },
            speed: if pose == Pose::Walk { stats.speed } else { 0.0 },
            scale: looks.and_then(|looks| looks.scale).unwrap_or(row.finish.scale) * stats.scale,
            tint: looks.and_then(|looks| looks.status_tint.or(looks.tint)).unwrap_or([
                red,
                green,
                blue,
                u8::MAX,
            ]),
            variation: (row.finish.variations > 1)
                .then(|| looks.map_or(0, |looks| looks.variation % row.finish.variations)),
            texture: row.finish.texture.as_deref().map(|name| names.art(name)),
            slide: self.stage.slides.of(units.handle(ix)),
        }
    }

    /// `None` if its model is blank.
    fn projectile<'a>(&'a self, missile: &Missile, names: &mut Names<'a>) -> Option<Projectile> {
        let art = match missile.payload {
            Payload::Attack { strike, shooter, weapon, .. } => {
                let of_orb = strike.extras.orb.and_then(|orb| {
                    self.rules.model(ArtRequest::new(
                        self.orb_origin(strike, orb)?,
                        Slot::Missile,
                        0,
                    ))
                });
                let of_weapon = || {
                    self.rules
                        .tables
                        .units
                        .get(shooter)?
                        .weapon(usize::from(weapon))?
                        .missile_art
                        .as_deref()
                };
                of_orb.map(|model| model.name).or_else(of_weapon)
            }
            Payload::Spell { origin, .. } => self.rules.missile_name(origin),
        };
        if art.is_some_and(is_blank_model) {
            return None;
        }
        let flight = self.flight(missile);
        let length = (missile.flown + missile.at.distance(missile.to)).max(1.0);
        let share = missile.flown / length;
        let start = missile.launch_height + CHEST;
        let rise = self.chest(Anchor { unit: missile.target, at: missile.to }).z - start;
        // A parabola over the straight line, whose top is `arc` times its length.
        let height = start + rise * share + 4.0 * flight.arc * length * share * (1.0 - share);
        let slope = rise / length + 4.0 * flight.arc * (1.0 - 2.0 * share);
        Some(Projectile {
            id: Family::Real.id(missile.serial),
            age: missile.flown / flight.speed.max(1.0),
            sprite: None,
            art: art.map(|name| names.art(name)),
            at: missile.at.extend(height),
            velocity: (missile.to - missile.at).normalize_or_zero().extend(slope) * flight.speed,
        })
    }
}

/// The seconds from one time to another, which may be never.
fn span(began: Millis, ends: Millis) -> f32 {
    if ends == Millis::FOREVER { f32::INFINITY } else { (ends - began).seconds() }
}
