//! Drives the real window with clicks and keys, on a display of its own. It needs `Xvfb` and `xdotool`.

#![cfg(all(feature = "graphics", target_os = "linux"))]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::Value;

use crate::support::packs::{DOUBLED, PLAIN, archive};
use crate::support::{PATIENCE, TestDir, number, poll};

/// The camera centres on the units, which puts the victim in the middle of the window and the seer to its
/// left. The seer is no hero, so it does not start selected, and its cooldown outlasts the test.
const MAP: &str = r#"
[ability.Xpul]
Cool = 9000
DataA = 1
Hotkey = "C"

[[unit]]
name = "seer"
at = [-400, 0]
abilities = { Xpul = 1 }

[[unit]]
name = "victim"
player = 1
life = 1000000
at = [0, 0]

[[unit]]
name = "bystander"
at = [400, 0]
"#;

/// `xdotool` commands for a window of 1280 by 800.
const SELECT_SEER: &str = "mousemove 20 250 mousedown 1 mousemove 400 500 mouseup 1";
const CAST_AT_VICTIM: &str = "key c mousemove 640 390 click 1";

/// The dock leaves less room for the world, whose middle moves to the left.
const CAST_BESIDE_DOCK: &str = "key c mousemove 440 390 click 1";

/// Opens the row editor, and types over `DataA` or `Cool`.
const OPEN_ROW: &str = "key F4";
const TYPE_DAMAGE: &str = "mousemove 1000 135 click 1 sleep 0.3 key ctrl+a 7 Return";
const TYPE_NONSENSE: &str = "mousemove 1000 227 click 1 sleep 0.3 key ctrl+a 8 x Return";

#[test]
fn a_player_selects_casts_reloads_retunes_quick_saves_and_quick_loads() {
    let mut window = Window::open(MAP);
    let last_hit = |trace: &[Value]| hits(trace).last().map(|&(.., amount)| amount);

    window.repeat(&["key F5"], |trace| logged(trace, "quick saved").is_some());
    window.repeat(&[SELECT_SEER, CAST_AT_VICTIM], |trace| !hits(trace).is_empty());
    assert_eq!(hits(&window.trace())[0], ("seer", "victim", 1.0));

    // The pulse that is already on the victim takes up the new build, and then the new row.
    window.dir.save("probe.so", &*DOUBLED);
    window.repeat(&[], |trace| last_hit(trace) == Some(2.0));
    window.send(OPEN_ROW);
    window.repeat(&["key Escape", SELECT_SEER, TYPE_DAMAGE], |trace| last_hit(trace) == Some(14.0));

    window.repeat(&["key F9"], |trace| logged(trace, "quick loaded").is_some());
    let trace = window.trace();
    let [saved, loaded] = ["quick saved", "quick loaded"].map(|it| logged(&trace, it).unwrap());
    assert_eq!(trace[loaded]["time"], trace[saved]["time"]);

    // Only a load from before the cast can have taken the cooldown back.
    let is_cast = |event: &Value| event["event"] == "cast";
    window.repeat(&[SELECT_SEER, CAST_BESIDE_DOCK], |trace| trace[loaded..].iter().any(is_cast));
}

#[test]
fn a_refused_cell_can_be_corrected_and_a_restart_undone() {
    let mut window = Window::open(MAP);
    let last_hit = |trace: &[Value]| hits(trace).last().map(|&(.., amount)| amount);
    window.repeat(&[SELECT_SEER, CAST_AT_VICTIM], |trace| !hits(trace).is_empty());

    // `Cool` must be a number. Backspace takes the letter away, rather than restarting the map.
    window.send(OPEN_ROW);
    let steps = ["key Escape", SELECT_SEER, TYPE_NONSENSE, "sleep 0.5 key BackSpace Return"];
    window.repeat(&steps, |trace| trace.iter().any(|event| event["event"] == "retune"));

    window.repeat(&["key Escape", SELECT_SEER, CAST_BESIDE_DOCK], |trace| {
        trace.last().is_some_and(|event| event["event"] == "log") && last_hit(trace) == Some(1.0)
    });
    let fought = number(&window.trace().last().unwrap()["time"]);
    window.repeat(&["key Escape", "key BackSpace"], |trace| {
        logged(trace, "began the map again").is_some()
    });
    window.repeat(&["key shift+BackSpace"], |trace| {
        let undone =
            trace.iter().filter(|event| event["message"] == "went back to the earlier run");
        undone.into_iter().any(|event| number(&event["time"]) >= fought)
    });
}

/// On a new map: a footman for player 1 and a Far Seer for player 0 from the palette, then Chain Lightning.
const BUILD_AND_CAST: [&str; 12] = [
    "mousemove 994 140 click 1",
    "mousemove 1050 86 click 1",
    "key ctrl+a h f o o",
    "key Return",
    "mousemove 550 400 click 1",
    "mousemove 922 140 click 1",
    "mousemove 1050 86 click 1",
    "key ctrl+a o f a r",
    "key Return",
    "mousemove 300 400 click 1",
    "key c",
    "mousemove 550 390 click 1 key space",
];

#[test]
fn a_fight_that_is_built_on_an_empty_map_is_kept_as_a_test_that_passes() {
    let mut window = Window::open(MAP);
    let is_struck = |event: &Value| {
        event["event"] == "damage" && event["by"] == "AOcl" && event["target"] == "footman"
    };

    // A step that came too early spoils the fight, so each try has a new map, and is slower.
    let (deadline, mut pause) = (Instant::now() + PATIENCE, Duration::from_millis(200));
    'tries: loop {
        let start = window.trace().len();
        window.repeat(&["key Escape ctrl+n"], |trace| {
            logged(&trace[start..], "opened new map").is_some()
        });
        let opened = logged(&window.trace(), "opened new map").unwrap();
        for step in BUILD_AND_CAST {
            window.wait(pause, deadline);
            window.send(step);
        }
        for _ in 0..20 {
            window.wait(pause, deadline);
            if window.trace()[opened..].iter().any(is_struck) {
                break 'tries;
            }
        }
        pause *= 2;
    }

    // The full stop pauses, and Enter takes the name that is offered.
    window.send("key period");
    window.repeat(&["key ctrl+e", "key Return"], |trace| {
        let mut messages = trace.iter().filter_map(|event| event["message"].as_str());
        messages.any(|message| message.starts_with("wrote the fight and its outcome"))
    });
    let Window { hotcast, server, dir, .. } = window;
    drop((hotcast, server));
    let test = || dir.hotcast("test fight.toml").output().unwrap();
    let (fight, passed) = (dir.read_text("fight.toml"), test());
    let said = String::from_utf8_lossy(&passed.stdout);
    assert!(passed.status.success() && said.contains("(2 checked)"), "{said}\n{fight}");

    // What it expects depends on the cast.
    dir.save("fight.toml", format!("{fight}\n[ability.AOcl]\nDataA = 1\n"));
    assert_eq!(test().status.code(), Some(1), "{fight}");
}

/// A hero who starts selected, and a script that says what it hears.
const SCRIPTED: &str = r#"
script = "hear.j"
unit = [{ name = "hero", type = "H000" }]
unit_type.H000 = { base = "dummy", heroAbilList = "Xpul" }
ability.Xpul.Hotkey = "C"
"#;
const HEAR: &str = r#"
function Chat takes nothing returns nothing
    call BJDebugMsg("heard " + GetEventPlayerChatString())
endfunction
function Escape takes nothing returns nothing
    call BJDebugMsg("heard Esc")
endfunction
function Skill takes nothing returns nothing
    call BJDebugMsg("learned level " + I2S(GetLearnedSkillLevel()))
endfunction
function Heard takes code action returns trigger
    local trigger made = CreateTrigger()
    call TriggerAddAction(made, action)
    return made
endfunction
function main takes nothing returns nothing
    call TriggerRegisterPlayerChatEvent(Heard(function Chat), Player(0), "-", false)
    call TriggerRegisterPlayerEvent(Heard(function Escape), Player(0), EVENT_PLAYER_END_CINEMATIC)
    call TriggerRegisterUnitEvent(Heard(function Skill), HotcastUnit("hero"), EVENT_UNIT_HERO_SKILL)
endfunction
"#;

#[test]
fn a_script_hears_chat_escape_and_a_learned_skill_and_so_does_a_replay() {
    let dir = TestDir::with_map(SCRIPTED);
    dir.save("hear.j", HEAR);
    let mut window = Window::play(dir, "map.toml --pack probe.so --record run.tape");
    let heard = ["heard Esc", "learned level 1", "heard -Level 5"];
    let steps: [&[&str]; 3] = [
        &["key Escape"],
        &["key Escape o c"],
        &["key Escape Return minus L e v e l space 5 Return"],
    ];
    for (steps, message) in steps.into_iter().zip(heard) {
        window.repeat(steps, |trace| logged(trace, message).is_some());
    }
    window.dir.signal(window.hotcast.0.id(), "TERM");
    poll(|| window.hotcast.0.try_wait().unwrap()).unwrap();

    let replay = window.dir.run("replay run.tape --pack probe.so --json --trace trace.jsonl");
    assert_eq!(replay.report()["replay"]["matches"], true);
    assert!(heard.iter().all(|message| logged(&window.trace(), message).is_some()));
}

#[test]
fn a_lost_display_or_a_signal_costs_no_file() {
    for (is_display_lost, status) in [(true, 2), (false, 143)] {
        let dir = TestDir::with_map(MAP);
        let mut window =
            Window::play(dir, "map.toml --pack probe.so --save run.save --record run.tape");
        window.repeat(&[SELECT_SEER, CAST_AT_VICTIM], |trace| !hits(trace).is_empty());
        let ended = if is_display_lost { &window.server } else { &window.hotcast };
        window.dir.signal(ended.0.id(), "TERM");
        let exit = poll(|| window.hotcast.0.try_wait().unwrap()).unwrap();
        assert_eq!(exit.code(), Some(status), "{}", window.dir.read_text("stderr"));

        let saved = window.dir.run("run --load run.save --pack probe.so --for 0 --json").report();
        assert!(number(&saved["units"]["victim"]["life"]) < 1e6);
        assert_eq!(saved["hash"], window.dir.run("replay run.tape --pack probe.so --json").hash());
    }
}

#[test]
fn the_quick_save_of_a_packs_map_is_found_by_a_later_run() {
    let home = TestDir::new();
    home.save("probe/maps/demo.toml", MAP);
    archive(&home, "probe", "version = '1.0.0'", &PLAIN);
    let arguments = "probe:maps/demo.toml --pack probe.hcpack";
    let mut window = Window::play(home, arguments);
    window.repeat(&["key F5"], |trace| logged(trace, "quick saved").is_some());

    let Window { hotcast, server, dir, .. } = window;
    drop((hotcast, server));
    let mut window = Window::play(dir, arguments);
    window.repeat(&["key F9"], |trace| logged(trace, "quick loaded").is_some());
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
    server: Process,
    display: String,
    dir: TestDir,
}

impl Window {
    fn open(map: &str) -> Self {
        Self::play(TestDir::with_map(map), "map.toml --pack probe.so")
    }

    fn play(dir: TestDir, arguments: &str) -> Self {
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

        dir.save("probe.so", &*PLAIN);
        let hotcast = dir
            .hotcast(&format!("play {arguments} --trace trace.jsonl"))
            .env("DISPLAY", &display)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .stderr(fs::File::create(dir.path("stderr")).unwrap())
            .spawn();
        let mut window = Self { hotcast: Process(hotcast.unwrap()), server, display, dir };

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
            "gave up waiting (exit: {exit:?})\n{}\n{:?}",
            self.dir.read_text("stderr"),
            self.trace(),
        );
        thread::sleep(pause);
    }

    fn trace(&self) -> Vec<Value> {
        self.dir.trace().0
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
