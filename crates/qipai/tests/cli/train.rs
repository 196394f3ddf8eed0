use std::fs;

use crate::User;

#[test]
fn weights_are_the_same_on_any_number_of_threads_and_are_never_replaced_unasked() {
    let user = User::new();
    let first = user.run("train junqi --rounds 1 --threads 1");
    assert!(first.out.contains("Round 1 of 1"), "{}{}", first.out, first.err);
    let weights = fs::read(user.path("weights/junqi.weights")).unwrap();
    assert!(
        weights.starts_with(
            br#"{"weights":"junqi","version":1,"command":"qipai train junqi --rounds 1 --seed 1""#
        )
    );

    let refused = user.run("train junqi --rounds 1 --seed 2");
    assert!(refused.code == Some(1) && refused.err.contains("--again"), "{}", refused.err);
    assert_eq!(user.run("train junqi --rounds 1 --threads 3 --out other").code, Some(0));
    assert!(
        fs::read(user.path("other")).unwrap() == weights
            && fs::read(user.path("weights/junqi.weights")).unwrap() == weights
    );
}

#[test]
fn a_damaged_or_newer_checkpoint_is_named_and_kept() {
    let heading = r#"{"weights":"junqi","version":1,"command":"","seed":1,"rounds":9,"done":3}"#;
    for (text, words) in [
        (format!("{heading}\nabc"), "cut short"),
        (heading.replace(":1,\"c", ":2,\"c"), "newer qipai"),
        (heading.replace("junqi", "2048"), "for 2048, not junqi"),
        ("hello".into(), "not a file that `qipai train` wrote"),
    ] {
        let user = User::new();
        fs::write(user.path("mine.checkpoint"), &text).unwrap();
        let ran = user.run("train junqi --out mine");
        assert!(ran.err.contains("mine.checkpoint") && ran.err.contains(words), "{}", ran.err);
        assert_eq!(fs::read_to_string(user.path("mine.checkpoint")).unwrap(), text);
    }
    assert!(User::new().run("train holdem").err.contains("no weights to train"));
}

#[test]
fn the_trained_player_says_how_to_make_it_and_then_takes_a_seat() {
    let user = User::new();
    assert!(user.run("play 2048 trained").err.contains("qipai train 2048"));
    assert!(user.run("match doudizhu trained easy").err.contains("cannot play here"));

    // Tables of zeros: a mask for each 64 of their entries. With them, only the points count.
    let heading = r#"{"weights":"2048","version":1,"command":"","seed":1,"rounds":1,"done":1}"#;
    let weights = [heading.as_bytes(), b"\n", &vec![0; 8 << 20]].concat();
    fs::create_dir(user.path("weights")).unwrap();
    fs::write(user.path("weights/2048.weights"), &weights).unwrap();
    let played = user.run("match 2048 trained random --deals 1 --rule stop_at=32 --json");
    assert_eq!(played.code, Some(0), "{}", played.err);
    let advised =
        user.run("advise 2048 --player trained --board 2,4,8,16/4,8,16,32/8,16,32,512/16,32,64,512");
    assert!(advised.out.contains("up") || advised.out.contains("down"), "{}{}", advised.out, advised.err);

    let kept = "match 2048 trained --deals 1 --rule stop_at=32 --out kept";
    assert_eq!(user.run(kept).code, Some(0));
    let retrained =
        [heading.replace("\"seed\":1", "\"seed\":2").as_bytes(), &weights[heading.len()..]].concat();
    fs::write(user.path("weights/2048.weights"), retrained).unwrap();
    assert!(user.run(kept).err.contains("`trained` is another player there (weights: "));

    fs::write(user.path("weights/2048.weights"), &weights[..9000]).unwrap();
    assert!(user.run("play 2048 trained").err.contains("2048.weights: the file is cut short"));
    // A folder left behind would refuse the same match with another player.
    assert!(user.run("match 2048 trained random --out m").err.contains("the file is cut short"));
    assert!(!user.path("m").exists());
}
