//! Map files.

use ability_api::{Millis, Player, Traits};
use glam::{Vec2, vec2};
use hotcast_data::{Error, MapFile, PackData, Source, Subject, compile};
use hotcast_model::{Action, Aim, Scenario, SimpleAttack, UnitType};
use miette::{GraphicalReportHandler, GraphicalTheme};
use serde_json::json;

use crate::support::{assert_refused, id};

const PACK: &str = "[ability.Aspk]\nOrder = 'spark'\nOrderon = 'sparkon'";

/// Follows a test's own text, so that the text starts at line 1.
const CAST: &str = "
[[unit]]
name = 'seer'
[[unit]]
name = 'mob'
count = 4
[[destructable]]
name = 'oak'
";

fn load(text: &str) -> Result<(MapFile, Scenario), Error> {
    let pack = PackData::parse(&[Source::new("pack.toml", PACK)])?;
    let map = MapFile::parse(&Source::new("map.toml", text))?;
    let scenario = map.scenario(&compile(&[&pack], &[], Some(&map))?.tables)?;
    Ok((map, scenario))
}

#[track_caller]
fn scenario(text: &str) -> Scenario {
    load(text).map_err(|error| error.to_string()).unwrap().1
}

/// Checks that each text is refused at its last line, with a message that says that.
#[track_caller]
fn assert_each_refused(heading: &str, cases: &[(&str, &str)]) {
    for (case, says) in cases {
        let text = format!("{heading}{case}");
        let place = format!("map.toml:{}", text.lines().count());
        assert_refused(load(&format!("{text}{CAST}")), &place, says);
    }
}

#[test]
fn an_empty_map_has_the_defaults() {
    let (map, scenario) = load("item = []").unwrap();
    assert_eq!((map.duration, scenario.seed, scenario.step), (None, 0, Millis(50)));
    assert_eq!(
        (scenario.hour, scenario.bounds),
        (12.0, [Vec2::splat(-2048.0), Vec2::splat(2048.0)])
    );
}

#[test]
fn the_top_level_keys_are_read() {
    let (map, scenario) = load(
        "seed = 7\nduration = 1.2346\nstep_ms = 40\nsize = [100, 200]\nhour = 24\n\
         allies = [[0, 1], [2, 'neutral_hostile']]",
    )
    .unwrap();
    assert_eq!((map.duration, scenario.seed, scenario.step), (Some(Millis(1235)), 7, Millis(40)));
    assert_eq!((scenario.hour, scenario.bounds), (0.0, [vec2(-50.0, -100.0), vec2(50.0, 100.0)]));
    assert_eq!(scenario.forces[1].players, [Player::new(2).unwrap(), Player::NEUTRAL_HOSTILE]);
}

#[test]
fn a_unit_takes_every_key() {
    let scenario = scenario(
        "[[unit]]\nname = 'a'\nplayer = 3\nat = [1, 2.5]\nfacing = -270\nlife = 5\nmax_life = 6\n\
         mana = 0\nmax_mana = 8\nspeed = 0\narmor = -2\nlevel = 4\nabilities = { Aspk = 2 }\n\
         autocast = ['Aspk']\nitems = []\ntraits = ['hero', 'air']\nattack = { damage = 12 }\n\
         [[destructable]]",
    );
    let unit = &scenario.units[0];
    assert_eq!((unit.name.as_deref(), unit.unit_type), (Some("a"), UnitType::DUMMY));
    assert_eq!((unit.player.number(), &unit.positions[..]), (3, &[vec2(1.0, 2.5)][..]));
    assert_eq!((unit.facing, unit.is_block), (90.0_f32.to_radians(), false));
    assert_eq!((unit.life, unit.mana, unit.level), (Some(5.0), Some(0.0), Some(4)));
    assert_eq!((&unit.abilities, &unit.autocast), (&vec![(id("Aspk"), 2)], &vec![id("Aspk")]));
    let given = unit.overrides;
    let numbers = [given.max_life, given.max_mana, given.speed, given.armor];
    assert_eq!(numbers, [6.0, 8.0, 0.0, -2.0].map(Some));
    assert_eq!(given.traits, Traits::HERO | Traits::AIR);
    assert_eq!(
        given.attack,
        Some(SimpleAttack { damage: 12.0, cooldown: Millis(1000), range: 90.0 })
    );

    let tree = &scenario.destructables[0];
    assert_eq!((tree.unit_type.0, tree.player), (id("tree"), Player::NEUTRAL_PASSIVE));
}

#[test]
fn a_block_is_a_square_filled_row_by_row() {
    let positions = |keys| scenario(&format!("[[unit]]\n{keys}")).units.remove(0).positions;
    assert_eq!(
        positions("count = 4"),
        [vec2(-32.0, -32.0), vec2(32.0, -32.0), vec2(-32.0, 32.0), vec2(32.0, 32.0)]
    );
    assert_eq!(
        positions("count = 5\nspacing = 10\nat = [100, 0]")[2..],
        [vec2(110.0, -10.0), vec2(90.0, 0.0), vec2(100.0, 0.0)]
    );
}

#[test]
fn the_default_size_holds_what_is_placed_and_ordered_up_to_the_limit() {
    let bounds = |x| {
        let unit = "[[unit]]\nname = 'a'\nat = [5000, 0]";
        scenario(&format!("{unit}\n[[order]]\nunit = 'a'\norder = 'move'\npoint = [{x}, 100]"))
            .bounds
    };
    assert_eq!(bounds(4000), [vec2(1952.0, -2048.0), vec2(7048.0, 2148.0)]);
    assert_eq!(bounds(999_999_999), [vec2(2952.0, -2048.0), vec2(2952.0 + 131_072.0, 2148.0)]);
}

#[test]
fn an_order_is_built_in_an_id_or_a_name() {
    let command = |keys| scenario(&format!("[[order]]\n{keys}{CAST}")).orders.remove(0);
    let action = |keys| command(format!("unit = 'seer'\n{keys}")).command.action;
    assert_eq!(action("order = 'hold'"), Action::Hold);
    assert_eq!(action("order = 'Aspk'"), Action::Cast(id("Aspk")));
    assert_eq!(action("order = 'SparkOn'"), Action::Named("sparkon".into()));
    assert_eq!(action("order = 'Aspk'\nautocast = false"), Action::Autocast(id("Aspk"), false));

    let keys =
        "time = 2\nunit = ['mob', 'dummy#2']\norder = 'attack'\ntarget = 'mob.3'\nqueue = true";
    let order = command(keys.into());
    assert_eq!((order.time, order.command.queued), (Millis(2000), true));
    assert_eq!(order.command.units, ["mob", "dummy#2"]);
    assert_eq!(order.command.aim, Aim::Unit("mob.3".into()));
}

#[test]
fn an_expectation_is_about_a_unit_a_player_or_the_world() {
    let text = "duration = 3\n\
        [[expect]]\nunit = 'mob'\nlife = 915\nplayer = 'neutral_hostile'\nstatuses = ['Bb', 'Ba']\n\
        [[expect]]\ntime = 1\nplayer = 2\ngold = 5\nwithin = 2\ndata = 'roc'\n\
        [[expect]]\nmissiles = 0";
    let (map, _) = load(&format!("{text}{CAST}")).unwrap();
    let [unit, player, world] = &map.expectations[..] else { panic!("three expectations") };
    assert_eq!(unit.subject, Subject::Unit("mob".into()));
    assert_eq!((unit.time, unit.within, unit.line), (Millis(3000), 0.01, 2));
    assert_eq!(
        json!(unit.fields),
        json!([["life", 915], ["player", 24], ["statuses", ["Ba", "Bb"]]])
    );
    assert_eq!(
        (&player.subject, json!(player.fields)),
        (&Subject::Player(2), json!([["gold", 5]]))
    );
    assert_eq!((player.time, player.within), (Millis(1000), 2.0));
    assert_eq!(player.data, ["roc"]);
    assert_eq!((&world.subject, world.line), (&Subject::World, 13));
}

#[test]
fn mistakes_at_the_top_level_name_their_line() {
    let cases = [
        ("duration = ", "invalid TOML"),
        ("duration\u{a0}= 1", "a no-break space (U+00A0)"),
        ("duration =\u{a0}1", "a no-break space (U+00A0)"),
        ("\u{3000}duration = 1", "an unusual space (U+3000)"),
        ("size = [1 2] # 1\u{a0}km", "invalid TOML: string values must be quoted"),
        ("duration = -1", "a number from 0"),
        ("duration = inf", "a number from 0"),
        ("duration = '3'", "not `'3'`"),
        ("step_ms = 0", "a whole number from 1"),
        ("seed = -1", "a whole number from 0"),
        ("size = [200000, 1]", "to 131072"),
        ("size = 5", "two numbers"),
        ("hour = 25", "from 0 to 24"),
        ("allies = [0, 1]", "a list of groups"),
        ("[order]", "write `[[order]]`"),
        ("script = 'a.j'", "`a.j` was not read with this map"),
        ("[[item]]", "an item needs `type`"),
        ("[[item]]\ntype = 'spro'", "no item type `spro`"),
        ("[[missile]]", "a missile needs `unit`"),
        ("size = [500, 500]\n[[unit]]\nat = [251, 0]", "outside the map"),
    ];
    assert_each_refused("# A map.\n", &cases);
}

#[test]
fn mistakes_in_units_name_their_line() {
    let cases = [
        ("lfie = 1", "did you mean `life`?"),
        ("type = 'dumy'", "did you mean `dummy`?"),
        ("type = 'tree'", "place it with `[[destructable]]`"),
        ("player = '1'", "drop the quotes"),
        ("player = 28", "a player from 0 to 27"),
        ("player = 'neutral_hostil'", "did you mean `neutral_hostile`?"),
        ("at = [0, nan]", "a number from"),
        ("max_life = 0", "above 0"),
        ("max_life = 5\nlife = 6", "at most its `max_life` of 5"),
        ("level = 0", "from 1 to 1000"),
        ("abilities = { Aspk = 0 }", "from 1 to 1000"),
        ("abilities = { Aspl = 1 }", "did you mean `Aspk`?"),
        ("abilities = ['Aspk']", "write `{ A000 = 1 }`"),
        ("autocast = ['Aspk']", "add it to `abilities`"),
        ("traits = ['undaed']", "did you mean `undead`?"),
        ("attack = { range = 5 }", "needs `damage`"),
        ("attack = { damage = 1, cooldown = 0 }", "from 0.001"),
        ("items = ['spro']", "no item type `spro`"),
        ("count = 1000001", "from 1 to 1000000"),
        ("count = 1000000\n[[unit]]", "places over 1000000"),
        ("spacing = 5", "needs `count`"),
        ("[[unit]]\nat = [130000, 0]", "over 131072 units across"),
        ("name = 'a#1'", "cannot be a name"),
        ("name = 'mob.9'", "is taken"),
        ("name = 'a'\n[[unit]]\nname = 'a'", "is taken by line 2"),
    ];
    assert_each_refused("[[unit]]\n", &cases);
}

#[test]
fn chat_and_escape_are_a_players_and_order_nobody() {
    let orders = "order = [{ time = 1, order = 'chat', text = '-level 5' }, { order = 'escape', player = 3 }]";
    let commands = Vec::from_iter(
        scenario(orders)
            .orders
            .into_iter()
            .map(|it| (it.time, it.command.units, it.command.action)),
    );
    let chat = Action::Chat(Player::default(), "-level 5".into());
    assert_eq!(
        commands,
        [
            (Millis(1000), vec![], chat),
            (Millis(0), vec![], Action::Escape(Player::new(3).unwrap()))
        ]
    );

    let too_long = format!("order = 'chat'\ntext = '{}'", "x".repeat(256));
    assert_each_refused(
        "[[order]]\n",
        &[
            ("order = 'chat'\ntext = ''", "one line of 1 to 255 bytes"),
            ("order = 'chat'\ntext = \"a\\nb\"", "one line"),
            (&too_long, "255 bytes"),
            ("order = 'chat'\ntext = 'a'\nunit = 'seer'", "a `chat` order"),
            ("order = 'escape'\ntext = 'a'", "an `escape` order"),
            ("order = 'escape'\nplayer = 99", "a player from 0"),
            ("order = 'chta'\ntext = 'a'", "did you mean `chat`?"),
            ("unit = 'seer'\norder = 'stop'\nplayer = 1", "`unit` says who is ordered"),
        ],
    );
    assert_refused(load("[[order]]\norder = 'chat'"), "map.toml:1", "`text`");
}

#[test]
fn mistakes_in_orders_name_their_line() {
    let cases = [
        ("order = 'sprak'", "did you mean `spark`?"),
        ("order = 'aspk'", "did you mean `Aspk`?"),
        ("order = 'pickup'", "`pickup` needs an item"),
        ("order = 'pickup'\ntarget = 'seer'", "is not an item"),
        ("order = 'use'\nitem = 'spro'", "no item type `spro`"),
        ("item = 'spro'\norder = 'give'", "needs someone to give to"),
        ("order = 'stop'\nitem = 'spro'", "only `use`, `drop` and `give`"),
        ("order = 'move'", "add `target` or `point`"),
        ("point = [0, 0]\norder = 'stop'", "is not aimed"),
        ("autocast = true\norder = 'spark'", "an ability's id"),
        ("order = 'Aspk'\ntime = -1", "a number from 0"),
        ("order = 'Aspk'\ntarget = 'seer'\npoint = [0, 0]", "both `target` and `point`"),
        ("order = 'Aspk'\ntarget = 'sear'", "did you mean `seer`?"),
        ("order = 'Aspk'\ntarget = 'mob'", "such as `mob.0`"),
        ("order = 'Aspk'\ntarget = 'mob.4'", "numbered from 0 to 3"),
        ("order = 'Aspk'\ntarget = 'dummy#0'", "a number from 1"),
        ("order = 'Aspk'\ntarget = 'wolf#1'", "no unit type `wolf`"),
        ("order = 'stop'\n[[order]]\norder = 'stop'\nunit = 'oak'", "is a destructable"),
        ("order = 'stop'\n[[order]]", "needs `order`"),
    ];
    assert_each_refused("[[order]]\nunit = 'seer'\n", &cases);
}

#[test]
fn mistakes_in_expectations_name_their_line() {
    let cases = [
        ("unit = 'seer'\nlief = 1", "did you mean `life`?"),
        ("unit = 'seer'\nlife = 'full'", "must be a number"),
        ("unit = 'seer'\nlife = nan", "must be a number"),
        ("unit = 'seer'\nalive = 1", "true or false"),
        ("unit = 'seer'\nat = [1]", "two numbers"),
        ("life = 1", "with no `unit`"),
        ("player = 0\nlife = 1", "of a player"),
        ("units = 1\nunit = 'nobody'", "no unit is named"),
        ("units = 1\ntime = 3.5", "after the map ends"),
        ("units = 1\nwithin = -1", "a number from 0"),
        ("units = 1\n[[expect]]", "checks nothing"),
    ];
    assert_each_refused("duration = 3\n[[expect]]\n", &cases);
    let of_an_item = "item = [{ name = 'r', type = 'I000' }]\nexpect = [{ unit = 'r', life = 1 }]";
    assert_refused(load(of_an_item), "map.toml:2", "`r` is an item");
    assert_refused(load("[[expect]]\nunits = 1"), "map.toml:1", "give the map a `duration`");
}

#[test]
fn endless_nesting_is_refused() {
    for text in [format!("size = {}", "[".repeat(50_000)), format!("{}a = 1", "a.".repeat(50_000))]
    {
        assert_refused(load(&text), "map.toml:1", "invalid TOML");
    }
}

#[test]
fn an_error_is_one_line_and_its_report_shows_the_source() {
    let error = MapFile::parse(&Source::new("m.toml", "seed = 1\nduraton = 2")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "m.toml:2:1: unknown key `duraton` in a map; did you mean `duration`?"
    );

    let mut report = String::new();
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::none());
    handler.render_report(&mut report, &error).unwrap();
    assert!(report.contains("[m.toml:2:1]") && report.contains("2 | duraton = 2"), "{report}");
}
