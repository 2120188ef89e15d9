//! The hooks' codes. Those from 32 on are declared with their events, in `events/table.rs`.

macro_rules! declare_hooks {
    ($(
        $(#[$doc:meta])* $event:ident $fields:tt $(alters $altered:tt)? $(traced $line:literal)?
        hooks { $($(#[$hook_doc:meta])* $hook:ident = $code:literal => fn $method:ident $parameter:tt $($party:ident)+;)* }
    )*) => {
        coded! {
            /// Which method of a behaviour is being called.
            pub enum Hook else Unknown {
                /// One from a later release.
                Unknown = 0,
                /// `Ability::validate`.
                Validate = 1,
                /// `Ability::cast`.
                Cast = 2,
                /// `Ability::autocast`.
                Autocast = 3,
                /// `Ability::turn_off`.
                TurnOff = 4,
                /// `Status::modify`, `Task::area` or `Missile::hitbox`.
                Modify = 5,
                /// `Status::apply`.
                Apply = 6,
                /// `Status::tick` or `Task::run`.
                Tick = 7,
                /// `Status::end` or `Task::end`.
                End = 8,
                /// `Status::attack`.
                Attack = 9,
                /// `Status::defend`.
                Defend = 10,
                /// `Status::damaged`.
                Damaged = 11,
                /// `Missile::land`.
                Land = 12,
                /// `Status::act`.
                Act = 13,
                /// `Task::start`.
                Start = 14,
                /// `Status::block`.
                Block = 15,
                /// `Status::item_used`.
                ItemUsed = 16,
                /// A `diablo::Function`.
                Function = 17,
                /// `Status::enter` or `Task::enter`.
                Enter = 18,
                /// `Status::leave` or `Task::leave`.
                Leave = 19,
                /// `Status::push_ended` or `Task::push_ended`.
                PushEnded = 20,
                /// `Missile::touch`.
                Touch = 21,
                /// `Missile::fly`.
                Fly = 22,
                /// `Status::attack`, for a passive that `LANDS_AFTER_DEATH`.
                AttackAfterDeath = 23,
                /// `Status::miss`.
                Miss = 24,
                /// `Status::evade`.
                Evade = 25,
                /// `Status::deal`.
                Deal = 26,
                /// `Status::absorb`.
                Absorb = 27,
                /// `Status::dying`.
                Dying = 28,
                /// `Status::dealt`.
                Dealt = 29,
                /// `Passive::orb_hits`.
                OrbHits = 30,
                /// `Passive::orb_dealt`.
                OrbDealt = 31,
                $($(
                    #[doc = concat!("`Status::", stringify!($method), "`.")]
                    $hook = $code,
                )*)*
            }
        }
    };
}

event_table!(declare_hooks);
