//! Packs and hosts of different ages. The older and the newer API are both today's source, edited; an edit that
//! no longer applies fails the test.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};
use std::fs;
use std::path::PathBuf;
use std::sync::LazyLock;

use ability_api::host::VERSION;

use crate::support::packs::{self, Library, PROBE};
use crate::support::{Finish, Finished, TestDir, target_folder, text};

/// A hero's blow on fortified armour, and then a channel that is broken off.
const MAP: &str = r#"
duration = 2.0
unit_type.h000 = { base = "dummy", defType = "fort" }
unit_type.h001 = { base = "dummy", cool1 = 100, dmgplus1 = 80, atkType1 = "hero" }
unit = [
    { name = "witness", type = "h000", abilities = { Xwit = 1, Xcha = 1 } },
    { name = "hero", type = "h001", player = 1, at = [100, 0] },
]
order = [
    { time = 0.0, unit = "hero", order = "attack", target = "witness" },
    { time = 0.5, unit = "witness", order = "Xcha" },
    { time = 1.0, unit = "witness", order = "stop" },
]
"#;

/// A library that is built against today's API.
static CURRENT: Library = Library::new(|| {
    let dir = TestDir::new();
    write_witness(&dir, "current");
    packs::build(&dir, "current")
});

/// It lacks a hook, a case of three enums, and the last service of two families.
static OLDER: LazyLock<Built> = LazyLock::new(|| {
    let api = Fork::new("older");
    api.remove("src/abi/hook.rs", "Damaged = 11,");
    api.remove("src/dispatch.rs", "Hook::Damaged =>");
    api.edit("src/status.rs", "cx.unsubscribe(Self::NAME, Hook::Damaged);", "");
    api.remove("src/damage.rs", "Hero = 6,");
    api.remove("src/status.rs", "Interrupted = 4,");
    api.remove("src/unit.rs", "Casting = 3,");
    let services = [
        ("lasting_lightning", "context/effects.rs", "Effect::default()"),
        ("conceal", "diablo/client.rs", ""),
    ];
    for (service, caller, result) in services {
        let next = api.remove("src/abi/services.rs", &format!("fn {service}("));
        assert_eq!(next.trim(), "}", "remove the services that follow `{service}` too");
        api.edit(
            &format!("src/{caller}"),
            &format!("self.host.{service}("),
            &format!("{result} // "),
        );
    }
    api.build()
});

/// It has the next minor version, and one more hook, attack type, service, family of services and function
/// of the pack's.
static NEWER: LazyLock<Built> = LazyLock::new(|| {
    let api = Fork::new("newer");
    api.edit(
        "Cargo.toml",
        &format!("\nversion = \"{VERSION}\""),
        &format!("\nversion = \"{}\"", next()),
    );
    api.edit("src/abi/hook.rs", "Validate = 1,", "Validate = 1, Dawn = 900,");
    api.edit("src/damage.rs", "Normal = 0,", "Normal = 0, Psychic = 900,");
    api.edit(
        "src/abi/services.rs",
        "\n    }\n}\n\n/// The pack's end",
        "fn omen(unit: Unit) -> bool; }
         weather: WeatherServices, WeatherTable, WeatherTableRef { fn rain(depth: f32); } }
         impl<T> WeatherServices for T {}
         /// The pack's end",
    );
    let module = "src/abi/module.rs";
    api.edit(
        module,
        "RVec<RawColumn>, Fault>,\n}",
        "RVec<RawColumn>, Fault>, farewell: extern \"C\" fn() }",
    );
    api.edit(
        module,
        "adopt: adopt::<P>",
        "adopt: adopt::<P>, farewell: { extern \"C\" fn bye() {} bye }",
    );
    let described = "let raw = self.0.describe()";
    api.edit(
        module,
        described,
        &format!("println!(\"farewell: {{:?}}\", self.0.farewell()); {described}"),
    );
    api.build()
});

#[test]
fn an_older_pack_gives_the_outcome_of_a_current_one() {
    let run = |library: &[u8]| {
        let dir = TestDir::with_map(MAP);
        dir.save("witness.so", library);
        let report = dir.run("run map.toml --pack witness.so --json --trace trace.jsonl").report();
        let trace = dir.trace();
        trace.assert_none("fault");
        let logged = trace.all("log").into_iter().map(|line| text(&line["message"]).to_owned());
        (report, logged.collect::<Vec<_>>())
    };
    let (current, heard) = run(&CURRENT);
    assert_eq!(heard, ["defend Hero", "damaged", "act Casting", "end Interrupted"]);

    let (older, heard) = run(&OLDER.library);
    assert_eq!(heard, ["defend Chaos", "act Other", "end Removed"]);
    // Halved by the hook, and again by the armour, which chaos damage would have ignored.
    assert_eq!(older["units"]["witness"]["life"], 980);
    assert_eq!(older["hash"], current["hash"]);
}

#[test]
fn a_newer_pack_is_refused_with_both_versions() {
    let dir = TestDir::with_map(MAP);
    dir.save("witness.so", &NEWER.library);
    let refusal = dir.run("run map.toml --pack witness.so");
    refusal.refuses(&["witness.so", &next(), VERSION, "upgrade"]);
}

#[test]
fn a_newer_host_runs_a_current_pack() {
    let expected = "\
farewell: None
Ability Dawn: Unsubscribed
Passive Dawn: Unsubscribed
defend Chaos
altered to 40 Psychic, flags 0x80000000
Passive Defend: Done
Task Dawn: Unsubscribed
Function Dawn: Unsubscribed
hatch OfArea
Function Function: Done
Function Function: Done
";
    assert_eq!(NEWER.host_current_pack().exits(0).stdout, expected);
}

/// The two have one version, as they would if it had not been raised.
#[test]
fn a_host_refuses_a_pack_that_knows_a_service_that_it_lacks() {
    OLDER.host_current_pack().refuses(&["ABI mismatch", "Table` differs"]);
}

/// The next minor version.
fn next() -> String {
    let parts: Vec<u32> = VERSION.split('.').map(|part| part.parse().unwrap()).collect();
    format!("{}.{}.0", parts[0], parts[1] + 1)
}

fn write_witness(dir: &TestDir, name: &str) {
    PROBE.write(dir, name);
    dir.save(format!("{name}/src/lib.rs"), include_str!("fixtures/witness.rs"));
    dir.save(format!("{name}/data/rows.toml"), "[ability.Xwit]\n[ability.Xcha]");
}

/// A copy of the API, in a crate that makes the witness and a small host of it.
struct Fork {
    dir: TestDir,
    name: &'static str,
    api: String,
}

impl Fork {
    fn new(name: &'static str) -> Self {
        let dir = TestDir::new();
        write_witness(&dir, name);
        dir.save(format!("{name}/src/bin/{name}-host.rs"), include_str!("fixtures/small_host.rs"));
        // abi_stable has brought it in already.
        dir.edit(&format!("{name}/Cargo.toml"), "[workspace]", "libloading = '0.7'\n[workspace]");
        let fork = Self { api: packs::fork_api(&dir, name), dir, name };
        let declared = "fn $name(&mut self, $($arg: $type),*) $(-> $result)?";
        let defaulted = format!("{declared} {{ Default::default() }}");
        fork.edit("src/abi/services.rs", &format!("{declared};"), &defaulted);
        fork
    }

    fn edit(&self, file: &str, old: &str, new: &str) {
        self.dir.edit(&format!("{}/{file}", self.api), old, new);
    }

    /// Removes the one line that starts so, with its doc comment. Returns the line that followed.
    fn remove(&self, file: &str, start: &str) -> String {
        let file = format!("{}/{file}", self.api);
        let source = self.dir.read_text(&file);
        let mut lines: Vec<_> = source.lines().collect();
        let starts = |line: &str, start| line.trim_start().starts_with(start);
        let found: Vec<_> = (0..lines.len()).filter(|&at| starts(lines[at], start)).collect();
        let [last] = found[..] else { panic!("{file} has `{start}` on the lines {found:?}") };
        let first = lines[..last].iter().rposition(|line| !starts(line, "///")).unwrap() + 1;
        lines.drain(first..=last);
        self.dir.save(file, lines.join("\n"));
        lines[first].into()
    }

    fn build(self) -> Built {
        let (Self { dir, name, .. }, folder) = (&self, target_folder().join("test-packs/hotcast"));
        dir.command(env!("CARGO"))
            .args(["build", "--profile", "hotcast"])
            .current_dir(dir.path(name))
            .finish()
            .exits(0);
        Built {
            library: fs::read(folder.join(format!("{DLL_PREFIX}{name}{DLL_SUFFIX}"))).unwrap(),
            host: folder.join(format!("{name}-host{EXE_SUFFIX}")),
        }
    }
}

struct Built {
    library: Vec<u8>,
    host: PathBuf,
}

impl Built {
    fn host_current_pack(&self) -> Finished {
        let dir = TestDir::new();
        dir.save("current.so", &*CURRENT);
        dir.command(&self.host).arg(dir.path("current.so")).arg("hotcast_pack_current").finish()
    }
}
