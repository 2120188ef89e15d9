//! Effects, lightning, and how units look.

use ability_api::{Rawcode, Slot};
use glam::Vec3;
use hotcast_model::SLOTS;
use hotcast_sim::script::{Animate, EffectArt, Target};

use super::{count, point, rawcode};
use crate::machine::Machine;
use crate::state::{Bolt, Effect};
use crate::value::{Handle, Text};

const LIGHTNING: Handle = Handle(6);

natives! { cx;
    AddSpecialEffect(model: string, x: real, y: real) -> effect = cx.show_model(model, point(x, y), None);
    AddSpecialEffectLoc(model: string, at: location) -> effect = cx.show_model(model, Target::Point(cx.point(at)?), None);
    AddSpecialEffectTarget(model: string, on: widget, attachment: string) -> effect =
        cx.show_model(model, cx.target(on)?, Some(attachment));
    AddSpellEffect(ability: string, slot: effecttype, x: real, y: real) -> effect =
        cx.show_art(cx.ability_named(&ability)?, slot, point(x, y), None)?;
    AddSpellEffectLoc(ability: string, slot: effecttype, at: location) -> effect =
        cx.show_art(cx.ability_named(&ability)?, slot, Target::Point(cx.point(at)?), None)?;
    AddSpellEffectTarget(ability: string, slot: effecttype, on: widget, attachment: string) -> effect =
        cx.show_art(cx.ability_named(&ability)?, slot, cx.target(on)?, Some(attachment))?;
    AddSpellEffectById(ability: integer, slot: effecttype, x: real, y: real) -> effect =
        cx.show_art(rawcode(ability), slot, point(x, y), None)?;
    AddSpellEffectByIdLoc(ability: integer, slot: effecttype, at: location) -> effect =
        cx.show_art(rawcode(ability), slot, Target::Point(cx.point(at)?), None)?;
    AddSpellEffectTargetById(ability: integer, slot: effecttype, on: widget, attachment: string) -> effect =
        cx.show_art(rawcode(ability), slot, cx.target(on)?, Some(attachment))?;
    DestroyEffect(effect: effect) = {
        cx.world.remove_prop(cx.get::<Effect>(effect)?.prop);
        cx.destroy::<Effect>(effect)
    };
    BlzSetSpecialEffectPosition(effect: effect, x: real, y: real, z: real) = cx.move_effect(effect, |_| Vec3::new(x, y, z));
    BlzSetSpecialEffectX(effect: effect, x: real) = cx.move_effect(effect, |at| at.with_x(x));
    BlzSetSpecialEffectY(effect: effect, y: real) = cx.move_effect(effect, |at| at.with_y(y));
    BlzSetSpecialEffectZ | BlzSetSpecialEffectHeight(effect: effect, z: real) = cx.move_effect(effect, |at| at.with_z(z));
    BlzGetLocalSpecialEffectX(effect: effect) -> real = cx.get::<Effect>(effect)?.at.x;
    BlzGetLocalSpecialEffectY(effect: effect) -> real = cx.get::<Effect>(effect)?.at.y;
    BlzGetLocalSpecialEffectZ(effect: effect) -> real = cx.get::<Effect>(effect)?.at.z;
    GetAbilityEffect(ability: string, slot: effecttype, index: integer) -> string =
        cx.art_name(cx.ability_named(&ability)?, slot, index)?;
    GetAbilityEffectById(ability: integer, slot: effecttype, index: integer) -> string =
        cx.art_name(rawcode(ability), slot, index)?;

    AddLightning(style: string, _fogged: boolean, x1: real, y1: real, x2: real, y2: real) -> lightning =
        cx.strike(&style, [Vec3::new(x1, y1, 0.0), Vec3::new(x2, y2, 0.0)])?;
    AddLightningEx(style: string, _fogged: boolean, x1: real, y1: real, z1: real, x2: real, y2: real, z2: real) -> lightning =
        cx.strike(&style, [Vec3::new(x1, y1, z1), Vec3::new(x2, y2, z2)].map(|end| cx.over_ground(end)))?;
    MoveLightning(bolt: lightning, _fogged: boolean, x1: real, y1: real, x2: real, y2: real) -> boolean =
        cx.move_bolt(bolt, [Vec3::new(x1, y1, 0.0), Vec3::new(x2, y2, 0.0)])?;
    MoveLightningEx(bolt: lightning, _fogged: boolean, x1: real, y1: real, z1: real, x2: real, y2: real, z2: real) -> boolean =
        cx.move_bolt(bolt, [Vec3::new(x1, y1, z1), Vec3::new(x2, y2, z2)].map(|end| cx.over_ground(end)))?;
    DestroyLightning(bolt: lightning) -> boolean = {
        cx.world.remove_prop(cx.get::<Bolt>(bolt)?.prop);
        cx.destroy::<Bolt>(bolt).is_some()
    };
    SetLightningColor(bolt: lightning, red: real, green: real, blue: real, alpha: real) -> boolean = {
        let bolt = cx.state.heap.get_mut::<Bolt>(bolt)?;
        bolt.colour = [red, green, blue, alpha].map(|share| share.clamp(0.0, 1.0));
        cx.world.tint_lightning(bolt.prop, bolt.colour.map(|share| (share * 255.0).round() as u8));
        true
    };
    GetLightningColorR(bolt: lightning) -> real = cx.get::<Bolt>(bolt)?.colour[0];
    GetLightningColorG(bolt: lightning) -> real = cx.get::<Bolt>(bolt)?.colour[1];
    GetLightningColorB(bolt: lightning) -> real = cx.get::<Bolt>(bolt)?.colour[2];
    GetLightningColorA(bolt: lightning) -> real = cx.get::<Bolt>(bolt)?.colour[3];

    SetUnitAnimation(unit: unit, names: string) = cx.animate(unit, Animate::Play(&names.shown()));
    SetUnitAnimationWithRarity(unit: unit, names: string, _rarity: raritycontrol) = cx.animate(unit, Animate::Play(&names.shown()));
    SetUnitAnimationByIndex(unit: unit, index: integer) = cx.animate(unit, Animate::Index(index.try_into().ok()?));
    QueueUnitAnimation(unit: unit, names: string) = cx.animate(unit, Animate::Queue(&names.shown()));
    AddUnitAnimationProperties(unit: unit, names: string, add: boolean) =
        cx.world.require_animation(cx.unit(unit)?, &names.shown(), add);
    SetUnitTimeScale(unit: unit, pace: real) = cx.world.set_animation_pace(cx.unit(unit)?, pace);
    SetUnitScale(unit: unit, scale: real, _y: real, _z: real) = cx.world.set_scale(cx.unit(unit)?, scale);
    SetUnitVertexColor(unit: unit, red: integer, green: integer, blue: integer, alpha: integer) =
        cx.world.set_tint(cx.unit(unit)?, [red, green, blue, alpha].map(|part| part.clamp(0, 255) as u8));
    SetDestructableAnimation(it: destructable, names: string) = cx.animate(it, Animate::Play(&names.shown()));
    QueueDestructableAnimation(it: destructable, names: string) = cx.animate(it, Animate::Queue(&names.shown()));
    SetDestructableAnimationSpeed(it: destructable, pace: real) = cx.world.set_animation_pace(cx.unit(it)?, pace);
}

/// The game numbers its effect types as [`SLOTS`] lists them.
fn slot_of(Handle(number): Handle) -> Option<Slot> {
    SLOTS.get(usize::try_from(number).ok()?).copied()
}

impl Machine<'_, '_> {
    fn show_model(&mut self, model: Text, on: Target, attachment: Option<Text>) -> Handle {
        self.show(EffectArt::Named(&model.shown()), model.clone(), on, attachment)
    }

    fn show_art(
        &mut self,
        id: Rawcode,
        slot: Handle,
        on: Target,
        attachment: Option<Text>,
    ) -> Option<Handle> {
        Some(self.show(
            EffectArt::Of(id, slot_of(slot)?, 0),
            Text::new(id.to_string()),
            on,
            attachment,
        ))
    }

    fn show(
        &mut self,
        art: EffectArt<'_>,
        name: Text,
        on: Target,
        attachment: Option<Text>,
    ) -> Handle {
        let attachment = attachment.as_ref().map(Text::shown).filter(|name| !name.is_empty());
        let prop = self.world.add_effect(art, on, attachment.as_deref());
        let (at, on) = match on {
            Target::Point(at) => (at.extend(self.world.ground_height(at)), None),
            Target::Unit(unit) => (Vec3::ZERO, Some(unit)),
            Target::Item(_) | Target::None => (Vec3::ZERO, None),
        };
        self.add(Effect { prop, made_at: self.site, art: name, at, on })
    }

    fn move_effect(&mut self, effect: Handle, change: impl FnOnce(Vec3) -> Vec3) -> Option<()> {
        let effect = self.get_mut::<Effect>(effect)?;
        effect.at = change(effect.at);
        let (prop, at) = (effect.prop, effect.at);
        self.world.move_effect(prop, self.over_ground(at));
        Some(())
    }

    /// A script's heights count from sea level, and the world's from the ground.
    fn over_ground(&self, at: Vec3) -> Vec3 {
        at.with_z(at.z - self.world.ground_height(at.truncate()))
    }

    fn strike(&mut self, style: &Text, ends: [Vec3; 2]) -> Option<Handle> {
        let style = Rawcode::new(&style.shown())?;
        let prop = self.world.add_lightning(style, ends);
        Some(self.add(Bolt { prop, made_at: self.site, style, colour: [1.0; 4] }))
    }

    fn move_bolt(&mut self, bolt: Handle, ends: [Vec3; 2]) -> Option<bool> {
        self.world.move_lightning(self.get::<Bolt>(bolt)?.prop, ends);
        Some(true)
    }

    fn animate(&mut self, widget: Handle, animate: Animate<'_>) -> Option<()> {
        self.unit(widget).map(|unit| self.world.animate(unit, animate))
    }

    /// An ability or a buff by its id, or an ability by its order's name.
    fn ability_named(&self, name: &Text) -> Option<Rawcode> {
        let (tables, name) = (self.world.tables(), name.shown());
        let id = Rawcode::new(&name);
        let known =
            id.filter(|&id| tables.abilities.get(id).is_some() || tables.buffs.get(id).is_some());
        let mut ordered = tables
            .abilities
            .iter()
            .filter(|(_, row)| row.orders.cast.iter().any(|order| *order == name));
        known.or_else(|| Some(ordered.next()?.0)).or(id)
    }

    /// An entry of a slot, or its last if there are not so many.
    fn art_name(&self, id: Rawcode, slot: Handle, index: i32) -> Option<Text> {
        match slot {
            LIGHTNING => Some(Text::new(self.world.lightning_name(id, count(index))?.to_string())),
            _ => self.world.art_name(id, slot_of(slot)?, count(index)).map(Text::new),
        }
    }
}
