use std::path::Path;

use ability_api::Rawcode;
use hotcast_packs::{Candidate, Manifest, arrange};

/// A pack's name, the rest of its manifest, and its codes. Its version is 1.2.0.
type Pack = (&'static str, &'static str, &'static str);

/// Each pack in order, with the codes that it has lost, or else the message. It must not depend on the
/// order that they are given in.
fn arranged(packs: &[Pack]) -> String {
    let manifests = Vec::from_iter(packs.iter().map(|(name, rest, _)| {
        let text = format!("name = '{name}'\nversion = '1.2.0'\n{rest}");
        Manifest::parse(&text, Path::new("pack.toml")).unwrap()
    }));
    let mut candidates = Vec::from_iter(manifests.iter().zip(packs).map(|(manifest, pack)| {
        let codes = pack.2.split_whitespace().map(|code| Rawcode::new(code).unwrap());
        Candidate { manifest, codes: codes.collect() }
    }));
    let outcome = |candidates: &[Candidate]| match arrange(candidates) {
        Ok(order) => Vec::from_iter(order.iter().map(|placed| {
            let lost = String::from_iter(placed.lost.iter().map(|code| format!("-{code}")));
            candidates[placed.index].manifest.name.clone() + &lost
        }))
        .join(" "),
        Err(conflict) => conflict.to_string(),
    };
    let first = outcome(&candidates);
    for _ in 0..2 {
        for _ in packs {
            candidates.rotate_left(1);
            assert_eq!(outcome(&candidates), first);
        }
        candidates.reverse();
    }
    first
}

#[test]
fn the_order_is_bundled_then_by_dependency_then_by_name() {
    let plain = |name| (name, "", "");
    assert_eq!(
        arranged(&["c", "missiles", "a", "warcraft-base", "b"].map(plain)),
        "warcraft-base missiles a b c"
    );
    assert_eq!(
        arranged(&[("a", "dependencies.c = '1'", ""), plain("b"), plain("c"), plain("d")]),
        "b c a d"
    );
    assert_eq!(arranged(&[("a", "replaces = ['b', 'absent']", ""), plain("b")]), "b a");
    assert_eq!(arranged(&[("missiles", "dependencies.z = '1'", ""), plain("z")]), "z missiles");
}

#[test]
fn a_pack_wins_only_the_codes_that_it_shares_with_one_that_it_replaces() {
    let old = ("old", "", "Xone Xtwo");
    assert_eq!(arranged(&[old, ("new", "replaces = ['old']", "Xtwo Xnew")]), "old-Xtwo new");

    let (second, third) = (("b", "replaces = ['old']", "Xone"), ("a", "replaces = ['b']", "Xone"));
    assert_eq!(arranged(&[old, second, third]), "old-Xone b-Xone a");
    let both = ("a", "replaces = ['b', 'old']", "Xone");
    assert_eq!(arranged(&[old, ("b", "", "Xone"), both]), "b-Xone old-Xone a");
}

#[test]
fn what_cannot_run_together_is_explained() {
    let heir = |name| (name, "replaces = ['a']", "Xone");
    let cases: [(&[Pack], &str); 10] = [
        (&[("a", "", "Xone"), ("b", "", "Xone")], "the packs `a` and `b` both implement Xone; "),
        (
            &[("a", "", "Xone"), ("b", "dependencies.a = '1'", "Xone")],
            "put `replaces = [\"a\"]` in the pack.toml of `b`",
        ),
        (&[("a", "", "Xone"), heir("b"), heir("c")], "`b` and `c` both implement Xone"),
        // What a pack replaces gives way to it alone.
        (
            &[("a", "", "Xone"), ("b", "replaces = ['a']", ""), ("c", "replaces = ['b']", "Xone")],
            "`a` and `c` both",
        ),
        (&[("a", "dependencies.b = '1'", "")], "`a` needs the pack `b` ^1, which is missing"),
        (
            &[("a", "dependencies.b = '1.3'", ""), ("b", "", "")],
            "`a` needs the pack `b` ^1.3, not 1.2.0",
        ),
        (&[("a", "api = '>=1.99'", "")], "`a` needs ability-api >=1.99, and this Hotcast has 1."),
        (&[("a", "", ""), ("a", "", "")], "two packs are called `a`"),
        (&[("a", "replaces = ['a']", "")], "in a circle: a -> a"),
        (
            &[
                ("a", "dependencies.b = '1'", ""),
                ("b", "dependencies.c = '1'", ""),
                ("c", "replaces = ['b']", ""),
            ],
            "in a circle: b -> c -> b",
        ),
    ];
    for (packs, words) in cases {
        let message = arranged(packs);
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_bundled_pack_gives_way_to_any_other_but_not_to_a_bundled_one() {
    let (bolts, chains) = (("warcraft-bolts", "", "AHtb"), ("warcraft-chains", "", "AOcl"));
    assert_eq!(
        arranged(&[bolts, chains, ("a", "", "AHtb")]),
        "warcraft-bolts-AHtb warcraft-chains a"
    );
    assert!(
        arranged(&[bolts, ("a", "", "AHtb"), ("b", "", "AHtb")])
            .contains("`a` and `b` both implement AHtb")
    );
    assert!(arranged(&[bolts, ("warcraft-chains", "", "AHtb")]).contains("both implement AHtb"));
}

#[test]
fn warcraft_names_the_whole_family_unless_a_pack_has_that_name() {
    let (base, user) = (
        ("warcraft-base", "", ""),
        ("a", "replaces = ['warcraft']\ndependencies.warcraft = '1'", ""),
    );
    assert_eq!(arranged(&[base, user]), "warcraft-base a");
    assert_eq!(arranged(&[base, user, ("warcraft", "", "")]), "warcraft-base warcraft a");
    assert!(arranged(&[base, ("a", "dependencies.warcraft = '2'", "")]).contains("not 1.2.0"));
}
