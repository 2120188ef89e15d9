//! The one place where an event is declared.
//!
//! An entry gives the event's fields, and then:
//!
//! - `alters`, with the fields that a listener may change, if there are any;
//! - `traced`, with its name in a trace, if it has a line there that shows its fields as they are;
//! - `hooks`, each with its `Hook`, its method of `Status`, and who hears it: the statuses on the unit in a field (`for`),
//!   or those that listen to what happens round it (`near`).
//!
//! From this come the struct that packs see, the hooks, their dispatch, the case of the host's `GameEvent` and the
//! line of the trace. Fields cross the ABI by name, so an event can gain one. None may be renamed or removed.

/// Calls the macro `$reader` with every event.
#[doc(hidden)]
#[macro_export]
macro_rules! event_table {
    ($reader:ident) => {
        $reader! {
            /// A unit has accepted an order from the map, a player, the script or a pack.
            Ordered {
                /// Who was ordered.
                unit: Unit,
                /// The order's name in lower case: `stop`, `holdposition`, `move`, `attack`, `patrol`, `smart` (to pick an item
                /// up), `dropitem`, or that of an ability's row. An alias whose row names no order gives its id.
                order: String,
                /// What it is aimed at.
                target: Option<Place>,
                /// The item to pick up.
                item: Option<Item>,
            }
            hooks {
                /// Runs at once when the holder has accepted an order, before it acts on it. May do anything.
                Ordered = 32 => fn ordered(&events::Ordered) for unit;
            }

            /// A unit has paid for an ability, which is about to take effect.
            Cast {
                /// Who casts it.
                caster: Unit,
                /// The id that is cast.
                alias: Rawcode,
                /// The level that it is cast at.
                level: u32,
                /// What it is aimed at.
                target: Option<Place>,
                /// The item whose ability it is.
                item: Option<Item>,
                /// The mana that was paid.
                cost: f32,
            }
            hooks {
                /// Runs at once when the holder has paid for an ability, before that takes effect. May do anything.
                Casts = 33 => fn casts(&events::Cast) for caster;
                /// Runs at once when a unit has paid for an ability that is aimed at the holder, before any
                /// [`block`](Self::block). May do anything.
                Targeted = 34 => fn targeted(&events::Cast) for target;
                /// Runs at once when another unit has paid for an ability, within the radius that the holder
                /// [listens](Modifiers::listen) in. May do anything.
                CastNearby = 48 => fn cast_nearby(&events::Cast) near caster;
            }

            /// A unit has begun a swing.
            Attacked {
                /// Who swings.
                attacker: Unit,
                /// At whom.
                target: Unit,
            }
            hooks {
                /// Runs at once when a swing at the holder begins. May do anything.
                Attacked = 35 => fn attacked(&events::Attacked) for target;
                /// Runs at once when a swing begins at another unit, within the radius that the holder
                /// [listens](Modifiers::listen) in. May do anything: disarming the attacker cancels the swing.
                AttackNearby = 49 => fn attack_nearby(&events::Attacked) near target;
            }

            /// A unit is letting go of an attack that it has rolled.
            Striking {
                /// Who strikes.
                attacker: Unit,
                /// At whom.
                target: Unit,
                /// Whether its weapon reaches further than melee.
                is_ranged: bool,
                /// Whether it was ordered to fight, rather than idle or holding its ground.
                is_ordered: bool,
                /// What the damage is multiplied by as it lands, after its orb effect. The last hook to set it counts.
                multiplier: f32,
                /// What is added to the damage after that.
                bonus: f32,
                /// Set by a hook to keep it from missing and from being evaded.
                cannot_miss: bool,
                /// The alias whose orb effect it carries. Set it with [`load_orb`](crate::Context::load_orb).
                orb: Option<Rawcode>,
                /// That alias's level.
                #[doc(hidden)]
                orb_level: u32,
                /// That effect's rank.
                #[doc(hidden)]
                orb_rank: u32,
                /// The alias whose hook last changed `multiplier` or `bonus`.
                #[doc(hidden)]
                critical_by: Option<Rawcode>,
            }
            alters { multiplier, bonus, cannot_miss, orb, orb_level, orb_rank }
            hooks {
                /// Runs at once when the holder lets go of an attack. May give it a critical strike or an
                /// [orb effect](crate::Context#weapons), and do anything else.
                Striking = 52 => fn striking(&mut events::Striking) for attacker;
            }

            /// A hit has missed, or has been evaded.
            Missed {
                /// Who dealt it.
                source: Unit,
                /// Whom it was meant for.
                target: Unit,
                /// What it was.
                by: Cause,
                /// The alias whose status made it miss, if one did.
                stopped_by: Option<Rawcode>,
            }
            traced "miss"
            hooks {
                /// Runs after a hit that was meant for the holder has missed or been evaded. May do anything.
                Evaded = 36 => fn evaded(&events::Missed) for target;
            }

            /// A living unit is about to be healed.
            Healing {
                /// Who heals it.
                source: Unit,
                /// Who is healed.
                target: Unit,
                /// The life that it is offered, which a hook can change.
                amount: f32,
                /// What heals it.
                by: Cause,
            }
            alters { amount }
            hooks {
                /// Runs at once when the holder is about to be healed, other than by regeneration. May change the
                /// amount, and do anything else.
                Healing = 37 => fn healing(&mut events::Healing) for target;
            }

            /// A unit has been healed.
            Healed {
                /// Who healed it.
                source: Unit,
                /// Who was healed.
                target: Unit,
                /// The life that it really gained.
                amount: f32,
                /// What healed it.
                by: Cause,
            }
            hooks {
                /// Runs after the holder has been healed, other than by regeneration. May do anything.
                Healed = 38 => fn healed(&events::Healed) for target;
            }

            /// A living unit is about to be killed outright, and not by a hit or the end of its timed life.
            Killing {
                /// Who is to die.
                unit: Unit,
                /// Who kills it, or nobody.
                killer: Unit,
                /// Set by a hook to keep it alive.
                is_refused: bool,
            }
            alters { is_refused }
            hooks {
                /// Runs at once when a pack or the script is about to kill the holder outright. May refuse that, and then no
                /// later status is asked. May do anything. For a fatal hit, see [`dying`](Self::dying).
                BeingKilled = 54 => fn being_killed(&mut events::Killing) for unit;
            }

            /// A unit or destructable has died. Its own statuses learn of that in [`Status::end`](crate::Status::end).
            Died {
                /// Who died.
                unit: Unit,
                /// Who killed it, or nobody.
                killer: Unit,
                /// What it died of. That is [`Cause::Other`] if, say, its time ran out.
                by: Cause,
            }
            hooks {
                /// Runs after the holder has killed a unit or a destructable. May do anything.
                Killed = 39 => fn killed(&events::Died) for killer;
                /// Runs after any other unit or destructable, friend or foe, has died within the radius that it
                /// [listens](Modifiers::listen) in. May do anything.
                DeathNearby = 50 => fn death_nearby(&events::Died) near unit;
            }

            /// An ability has summoned a unit.
            Summoned {
                /// The ability's caster.
                summoner: Unit,
                /// The new unit.
                unit: Unit,
            }
            hooks {
                /// Runs after the holder has summoned a unit. May do anything.
                Summoned = 40 => fn summoned(&events::Summoned) for summoner;
            }

            /// A hero has gained one level or more.
            LevelGained {
                /// The hero.
                unit: Unit,
                /// The level that it has reached.
                level: u32,
            }
            traced "level"
            hooks {
                /// Runs after the holder has gained one level or more. May do anything.
                LevelGained = 41 => fn level_gained(&events::LevelGained) for unit;
            }

            /// A hero has spent a skill point.
            SkillLearned {
                /// The hero.
                unit: Unit,
                /// The skill.
                alias: Rawcode,
                /// The level that it now has in that.
                level: u32,
            }
            traced "learn"
            hooks {
                /// Runs after the holder has spent a skill point. May do anything.
                SkillLearned = 53 => fn skill_learned(&events::SkillLearned) for unit;
            }

            /// A unit has been given to another player.
            OwnerChanged {
                /// The unit.
                unit: Unit,
                /// Who owned it.
                from: Player,
                /// Who owns it now.
                to: Player,
            }
            traced "owner"
            hooks {
                /// Runs after the holder has been given to another player. May do anything.
                OwnerChanged = 42 => fn owner_changed(&events::OwnerChanged) for unit;
            }

            /// A unit has come by an item, or a powerup.
            ItemPickedUp {
                /// Who has it.
                unit: Unit,
                /// The item.
                item: Item,
                /// Its type.
                item_type: Rawcode,
            }
            hooks {
                /// Runs after the holder has come by an item, or a powerup. May do anything.
                ItemPickedUp = 43 => fn item_picked_up(&events::ItemPickedUp) for unit;
            }

            /// A unit has put an item down, given it away or dropped it on dying.
            ItemDropped {
                /// Who had it.
                unit: Unit,
                /// The item.
                item: Item,
                /// Its type.
                item_type: Rawcode,
            }
            hooks {
                /// Runs after the holder has put an item down or given it away. May do anything.
                ItemDropped = 44 => fn item_dropped(&events::ItemDropped) for unit;
            }

            /// A status is about to be applied to a unit, or refreshed. Passives and auras' statuses are not announced.
            StatusIncoming {
                /// Who is to have it.
                unit: Unit,
                /// Who applies it.
                caster: Unit,
                /// With which alias.
                alias: Rawcode,
                /// The buff that it shows, unless it is hidden.
                buff: Option<Rawcode>,
                /// What it imposes at first.
                conditions: Conditions,
                /// The tags that it declares.
                tags: Vec<Tag>,
                /// Whether it is [bad](crate::StatusInfo::is_harmful) for the unit.
                is_harmful: bool,
                /// How long it is to last, which a hook can change unless it is [`Millis::FOREVER`].
                length: Millis,
                /// Set by a hook to keep it off.
                is_refused: bool,
            }
            alters { length, is_refused }
            hooks {
                /// Runs at once when a status is about to be applied to the holder, by whichever pack. May shorten,
                /// lengthen or refuse it, and do anything else.
                StatusIncoming = 51 => fn status_incoming(&mut events::StatusIncoming) for unit;
            }

            /// A unit shows a buff that it did not show before.
            BuffGained {
                /// The unit.
                unit: Unit,
                /// The buff's id.
                buff: Rawcode,
            }
            hooks {
                /// Runs after the holder has gained a buff that it did not show before. May do anything.
                BuffGained = 45 => fn buff_gained(&events::BuffGained) for unit;
            }

            /// A unit no longer shows a buff.
            BuffLost {
                /// The unit.
                unit: Unit,
                /// The buff's id.
                buff: Rawcode,
            }
            hooks {
                /// Runs after the holder has lost the last status that showed a buff. May do anything.
                BuffLost = 46 => fn buff_lost(&events::BuffLost) for unit;
            }

            /// A corpse or a dead hero has come back to life.
            Revived {
                /// The unit.
                unit: Unit,
            }
            traced "revive"
            hooks {
                /// Runs after the holder has come back to life, once its passives have started again. May do anything.
                Revived = 47 => fn revived(&events::Revived) for unit;
            }
        }
    };
}
