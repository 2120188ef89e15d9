//! What the hooks of a [`Status`] are told about events in the world.
//!
//! The host raises each event whoever caused it: a player, a pack or the map's script. A later release may give
//! any of them more fields.
//!
//! ```
//! # use ability_api::prelude::*;
//! /// Halves the healing that its holder gets, until the holder kills something.
//! #[derive(Default, Serialize, Deserialize)]
//! struct Festering;
//!
//! impl Status for Festering {
//!     const NAME: &str = "festering";
//!
//!     fn healing(&mut self, _: &mut Context, healing: &mut events::Healing) {
//!         healing.amount /= 2.0;
//!     }
//!
//!     fn killed(&mut self, cx: &mut Context, _: &events::Died) {
//!         cx.stop();
//!     }
//! }
//! ```

pub(crate) mod fields;
#[macro_use]
mod table;

use crate::abi::hook::Hook;
use crate::{Cause, Conditions, Context, Item, Millis, Place, Player, Rawcode, Status, Tag, Unit};
use fields::EventField;
use fields::read_field;

macro_rules! declare_events {
    ($(
        $(#[$doc:meta])*
        $event:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* }
        $(alters { $($altered:ident),* })?
        $(traced $line:literal)?
        hooks { $($(#[$hook_doc:meta])* $hook:ident = $code:literal => fn $method:ident($parameter:ty) $($party:ident)+;)* }
    )*) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Debug, PartialEq)]
            #[non_exhaustive]
            pub struct $event {
                $($(#[$field_doc])* pub $field: $type,)*
            }
        )*

        /// The event that a call is about.
        pub(crate) enum Event {
            $($event($event),)*
        }

        impl Event {
            /// `None` if the call is to no hook of the table.
            pub(crate) fn read(cx: &Context) -> Option<Self> {
                Some(match cx.hook() {
                    $($(Hook::$hook)|* => Self::$event($event { $($field: read_field(cx, stringify!($field)),)* }),)*
                    _ => return None,
                })
            }

            /// Hands back what a hook may have changed.
            pub(crate) fn write_back(self, cx: &Context) {
                match self {
                    $(Self::$event(_event) => {
                        $($(cx.host.alter_event(stringify!($altered).into(), _event.$altered.to_raw());)*)?
                    })*
                }
            }
        }

        /// A method rather than a function, for the reason that `dispatch` gives.
        pub(crate) trait Listener: Status {
            fn hear(&mut self, cx: &mut Context, event: &mut Event) {
                match (cx.hook(), event) {
                    $($((Hook::$hook, Event::$event(event)) => self.$method(cx, event),)*)*
                    _ => {}
                }
            }
        }

        impl<S: Status> Listener for S {}

        /// The table's methods of `Status`.
        macro_rules! event_hooks {
            () => {
                $($(
                    $(#[$hook_doc])*
                    fn $method(&mut self, cx: &mut Context, event: $parameter) {
                        let _ = event;
                        cx.unsubscribe(Self::NAME, Hook::$hook);
                    }
                )*)*
            };
        }
    };
}

event_table!(declare_events);
