//! Drives the real window with clicks and keys, on a display of its own. It needs `Xvfb` and `xdotool`.

#![cfg(all(feature = "graphics", target_os = "linux"))]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

/// How long a step may take before the test gives up on it.
const PATIENCE: Duration = Duration::from_secs(120);

/// The camera centres on the units, which puts the victim in the middle of the window and the seer to its
/// left. The seer is no hero, so it does not start selected, and its cooldown outlasts the test.
const MAP: &str = r#"
[ability.AOcl]
Cool = 9000
DataA = 100
Hotkey = "C"

[[unit]]
name = "seer"
at = [-400, 0]
abilities = { AOcl = 1 }

[[unit]]
name = "victim"
player = 1
at = [0, 0]

[[unit]]
name = "bystander"
at = [400, 0]
"#;

/// `xdotool` commands for a window of 1280 by 800.
const SELECT_SEER: &str = "mousemove 20 250 mousedown 1 mousemove 500 500 mouseup 1";
const CAST_AT_VICTIM: &str = "key c mousemove 640 390 click 1";

#[test]
fn a_player_selects_casts_quick_saves_and_quick_loads() {
    let mut window = Window::open(MAP);

    window.repeat(&["key F5"], |trace| logged(trace, "quick saved").is_some());
    window.repeat(&[SELECT_SEER, CAST_AT_VICTIM], |trace| !hits(trace).is_empty());
    assert_eq!(hits(&window.trace()), [("seer", "victim", 100.0)]);

    window.send("key F9");
    window.repeat(&[], |trace| logged(trace, "quick loaded").is_some());
    let trace = window.trace();
    let [saved, loaded] = ["quick saved", "quick loaded"].map(|it| logged(&trace, it).unwrap());
    assert_eq!(trace[loaded]["time"], trace[saved]["time"]);

    // Only a load from before the cast can have taken the cooldown back.
    window.repeat(&[SELECT_SEER, CAST_AT_VICTIM], |trace| !hits(&trace[loaded..]).is_empty());
    assert_eq!(hits(&window.trace()[loaded..]), [("seer", "victim", 100.0)]);
}

/// The position of the latest `log` event with this message.
fn logged(trace: &[Value], message: &str) -> Option<usize> {
    trace.iter().rposition(|event| event["event"] == "log" && event["message"] == message)
}

/// The source, target and amount of each `damage` event.
fn hits(trace: &[Value]) -> Vec<(&str, &str, f64)> {
    let damage = trace.iter().filter(|event| event["event"] == "damage");
    let read = damage.map(|hit| {
        Some((hit["source"].as_str()?, hit["target"].as_str()?, hit["amount"].as_f64()?))
    });
    read.collect::<Option<_>>().expect("a damage event lacks a field")
}

/// `hotcast play` on a virtual display. Dropping it ends both, in that order.
struct Window {
    hotcast: Process,
    _server: Process,
    display: String,
    folder: TempDir,
}

impl Window {
    fn open(map: &str) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            "1280x800x24",
        ]);
        let xvfb = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Process(xvfb.expect("this test needs Xvfb: `./dev test` installs it"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        let display = format!(":{}", number.trim());

        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("map.toml"), map).unwrap();
        let hotcast = Command::new(env!("CARGO_BIN_EXE_hotcast"))
            .args(["play", "map.toml", "--trace", "trace.jsonl"])
            .current_dir(folder.path())
            .env("HOTCAST_HOME", folder.path())
            .env("DISPLAY", &display)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env_remove("WAYLAND_DISPLAY")
            .stderr(fs::File::create(folder.path().join("stderr")).unwrap())
            .spawn();
        let mut window =
            Self { hotcast: Process(hotcast.unwrap()), _server: server, display, folder };

        // There is no window manager to give it the keyboard.
        let deadline = Instant::now() + PATIENCE;
        while !window.xdotool("search --onlyvisible --name Hotcast windowfocus") {
            window.wait(Duration::from_millis(50), deadline);
        }
        window
    }

    fn xdotool(&self, commands: &str) -> bool {
        let mut xdotool = Command::new("xdotool");
        let output = xdotool.args(commands.split(' ')).env("DISPLAY", &self.display).output();
        output.expect("this test needs xdotool: `./dev test` installs it").status.success()
    }

    fn send(&self, commands: &str) {
        assert!(self.xdotool(commands), "xdotool failed: {commands}");
    }

    /// Goes through `steps`, ever more slowly, until the trace is `done`. Like a player, it cannot tell
    /// when the window is ready for the next step, so it tries again.
    fn repeat(&mut self, steps: &[&str], done: impl Fn(&[Value]) -> bool) {
        let (deadline, mut pause) = (Instant::now() + PATIENCE, Duration::from_millis(50));
        while !done(&self.trace()) {
            for step in steps {
                self.wait(pause, deadline);
                self.send(step);
            }
            self.wait(pause, deadline);
            pause = pause.mul_f32(1.5);
        }
    }

    /// Fails, with all that Hotcast wrote, if it has exited or the deadline has passed.
    fn wait(&mut self, pause: Duration, deadline: Instant) {
        let exit = self.hotcast.0.try_wait().unwrap();
        assert!(
            exit.is_none() && Instant::now() < deadline,
            "gave up waiting (exit: {exit:?})\n{}\n{}",
            self.read("stderr"),
            self.read("trace.jsonl"),
        );
        thread::sleep(pause);
    }

    /// The events whose lines are complete.
    fn trace(&self) -> Vec<Value> {
        let text = self.read("trace.jsonl");
        let lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        lines.map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.path().join(file)).unwrap_or_default()
    }
}

/// A child that does not outlive a failed test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
