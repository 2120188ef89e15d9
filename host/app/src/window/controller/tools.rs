//! Which tools are open in the dock, beside the world.

use winit::keyboard::NamedKey;

use super::Controller;
use crate::live::Control;

/// The dock's width in points.
pub(crate) const DOCK_WIDTH: f32 = 400.0;
const MOST_OPEN: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tool {
    Maps,
    Palette,
    Inspector,
    Row,
    Log,
    Meter,
    Profile,
    Options,
}

impl Tool {
    /// Each with its name and its key.
    pub(crate) const ALL: [(Self, &str, NamedKey); 8] = [
        (Self::Maps, "Map", NamedKey::F10),
        (Self::Palette, "Palette", NamedKey::F2),
        (Self::Inspector, "Inspect", NamedKey::F3),
        (Self::Row, "Row", NamedKey::F4),
        (Self::Log, "Log", NamedKey::F6),
        (Self::Meter, "Meter", NamedKey::F11),
        (Self::Profile, "Time", NamedKey::F7),
        (Self::Options, "View", NamedKey::F8),
    ];

    pub(crate) fn of_key(key: NamedKey) -> Option<Self> {
        Self::ALL.iter().find(|(.., own)| *own == key).map(|&(tool, ..)| tool)
    }
}

impl Controller {
    /// The open tools, in the order that they were opened.
    pub(crate) fn tools(&self) -> &[Tool] {
        &self.tools
    }

    /// The size of the part of the window that shows the world, which starts at the left.
    pub(crate) fn world_size(&self) -> glam::Vec2 {
        self.size.with_x(if self.tools.is_empty() {
            self.size.x
        } else {
            (self.size.x - DOCK_WIDTH).max(1.0)
        })
    }

    /// A third tool takes the place of the one that was opened first.
    pub(super) fn toggle_tool(&mut self, tool: Tool) {
        let mut tools = self.tools.clone();
        tools.retain(|&open| open != tool);
        if tools.len() == self.tools.len() {
            tools.drain(..tools.len().saturating_sub(MOST_OPEN - 1));
            tools.push(tool);
        }
        self.open_tools(tools);
    }

    /// The camera draws back as far as it takes to show as much from side to side as it did.
    pub(super) fn open_tools(&mut self, tools: Vec<Tool>) {
        let width = self.world_size().x;
        self.tools = tools;
        let narrowing = width / self.world_size().x;
        self.camera.iter_mut().for_each(|camera| camera.distance *= narrowing);

        let is_inspecting = self.tools.contains(&Tool::Inspector);
        self.controls.push(Control::Inspect(is_inspecting));
        self.search_units(self.search.clone().filter(|_| is_inspecting));
    }

    pub(super) fn search_units(&mut self, text: Option<String>) {
        if text != self.search {
            self.search.clone_from(&text);
            self.controls.push(Control::Search(text));
        }
    }
}
