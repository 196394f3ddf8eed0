//! `qipai train`, and the player `trained` with weights from this program, an earlier release or another program.

use std::fs::{self, File};
use std::io::Write;

use serde_json::json;

use crate::user::User;

/// Release 0.1.0 wrote these, when `qipai train junqi --rounds 2` was stopped after its first round.
const RELEASED_WEIGHTS: &[u8] = include_bytes!("../released/junqi-0.1.0.weights");
const RELEASED_CHECKPOINT: &[u8] = include_bytes!("../released/junqi-0.1.0.weights.checkpoint");

const JUNQI_MATCH: &str = "match junqi trained random --deals 1 --rule seats=2 --rule quiet=1";
const DOUDIZHU_ADVICE: &str =
    "advise doudizhu --player trained --seat 0 --hand 33445566778899TJQKA2 --kitty 345";

/// Puts a `safetensors` file without metadata in the data folder, as another program would write it. Its values are
/// zeros, except for the first.
fn import(user: &User, game: &str, tensors: &[(String, Vec<usize>)], first_value: f32) {
    let mut header = serde_json::Map::new();
    let mut size = 0;
    for (name, shape) in tensors {
        let end = size + size_of::<f32>() * shape.iter().product::<usize>();
        header.insert(name.clone(), json!({"dtype": "F32", "shape": shape, "data_offsets": [size, end]}));
        size = end;
    }
    let header = serde_json::to_vec(&header).unwrap();
    let start = [&(header.len() as u64).to_le_bytes(), &header[..]].concat();
    fs::create_dir_all(user.path("weights")).unwrap();
    let mut file = File::create(user.path(&format!("weights/{game}.weights"))).unwrap();
    file.write_all(&start).unwrap();
    file.write_all(&first_value.to_le_bytes()).unwrap();
    file.set_len((start.len() + size) as u64).unwrap();
}

fn junqi_tensors(hidden: usize) -> Vec<(String, Vec<usize>)> {
    vec![("input.weight".into(), vec![201, hidden]), ("output.weight".into(), vec![1, hidden])]
}

fn doudizhu_tensors() -> Vec<(String, Vec<usize>)> {
    let mut tensors = Vec::new();
    for role in ["landlord", "peasant1", "peasant2"] {
        tensors.push((format!("{role}.input.weight"), vec![1257, 192]));
        for (layer, inputs, outputs) in [("hidden1", 192, 32), ("hidden2", 32, 32), ("output", 32, 8)] {
            tensors.push((format!("{role}.{layer}.weight"), vec![outputs, inputs]));
            tensors.push((format!("{role}.{layer}.bias"), vec![outputs]));
        }
    }
    tensors
}

fn assert_succeeds(user: &User, line: &str) {
    let ran = user.run(line);
    assert_eq!(ran.code, Some(0), "{line}: {}{}", ran.out, ran.err);
}

fn assert_fails(user: &User, line: &str, words: &str) {
    let ran = user.run(line);
    assert!(ran.code != Some(0) && ran.err.contains(words), "{line}: {}", ran.err);
}

#[test]
fn weights_are_the_same_on_any_number_of_threads_and_are_never_replaced_unasked() {
    let user = User::new();
    let first = user.run("train junqi --rounds 1 --threads 1");
    assert!(first.out.contains("Round 1 of 1"), "{}{}", first.out, first.err);
    let weights = fs::read(user.path("weights/junqi.weights")).unwrap();
    let header = r#"{"weights":"junqi","version":2,"command":"qipai train junqi --rounds 1 --seed 1","seed":1,"rounds":1,"done":1}"#;
    assert!(weights[8..].starts_with(format!(r#"{{"__metadata__":{}"#, json!({"qipai": header})).as_bytes()));
    assert_succeeds(&user, JUNQI_MATCH);

    let refused = user.run("train junqi --rounds 1 --seed 2");
    assert!(refused.code == Some(1) && refused.err.contains("--again"), "{}", refused.err);
    assert_succeeds(&user, "train junqi --rounds 1 --threads 3 --out other");
    assert!(fs::read(user.path("other")).unwrap() == weights);
    assert!(fs::read(user.path("weights/junqi.weights")).unwrap() == weights);

    assert_succeeds(&user, "train junqi --rounds 1 --seed 2 --again");
    assert!(fs::read(user.path("weights/junqi.weights")).unwrap() != weights);
}

#[test]
fn the_first_releases_weights_take_a_seat_and_its_checkpoint_resumes() {
    let user = User::new();
    fs::create_dir(user.path("weights")).unwrap();
    fs::write(user.path("weights/junqi.weights"), RELEASED_WEIGHTS).unwrap();
    fs::write(user.path("weights/junqi.weights.checkpoint"), RELEASED_CHECKPOINT).unwrap();
    assert_succeeds(&user, JUNQI_MATCH);

    let resumed = user.run("train junqi");
    assert!(resumed.out.contains("Going on from round 1 of 2"), "{}{}", resumed.out, resumed.err);
    assert!(!user.path("weights/junqi.weights.checkpoint").exists());
    assert_succeeds(&user, JUNQI_MATCH);
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_kept_even_with_again() {
    let header = r#"{"weights":"junqi","version":1,"command":"","seed":1,"rounds":9,"done":3}"#;
    for (text, words) in [
        (format!("{header}\nabc"), "cut short"),
        (header.replace(r#""version":1"#, r#""version":3"#), "newer qipai"),
        (header.replace(r#""version":1"#, r#""version":0"#), "not a file that `qipai train` wrote"),
        (header.replace("junqi", "2048"), "for 2048, not junqi"),
        ("hello".into(), "not a file that `qipai train` wrote"),
    ] {
        for name in ["mine", "mine.checkpoint"] {
            let user = User::new();
            fs::write(user.path(name), &text).unwrap();
            for flag in ["", " --again"] {
                let ran = user.run(&format!("train junqi --rounds 1 --out mine{flag}"));
                assert!(ran.err.contains(&format!("{name}: ")) && ran.err.contains(words), "{}", ran.err);
                assert_eq!(ran.code, Some(1));
                assert_eq!(fs::read_to_string(user.path(name)).unwrap(), text);
            }
        }
    }
    assert_fails(&User::new(), "train blackjack", "no weights to train");
}

#[test]
fn a_network_trained_elsewhere_takes_a_seat_in_each_game() {
    let user = User::new();
    import(&user, "junqi", &junqi_tensors(64), 0.5);
    assert_succeeds(&user, JUNQI_MATCH);
    import(&user, "doudizhu", &doudizhu_tensors(), 0.5);
    assert_succeeds(&user, DOUDIZHU_ADVICE);
    import(&user, "2048", &[("tuples".into(), vec![4, 1 << 24])], 0.5);
    assert_succeeds(&user, "match 2048 trained --deals 1 --rule stop_at=32");

    // A training that was stopped does not resume over it.
    let imported = fs::read(user.path("weights/junqi.weights")).unwrap();
    fs::write(user.path("weights/junqi.weights.checkpoint"), RELEASED_CHECKPOINT).unwrap();
    assert_fails(&user, "train junqi", "is already there");
    assert!(fs::read(user.path("weights/junqi.weights")).unwrap() == imported);
}

#[test]
fn a_network_that_does_not_fit_is_refused_with_the_reason() {
    let user = User::new();
    import(&user, "junqi", &junqi_tensors(32), 0.5);
    assert_fails(
        &user,
        JUNQI_MATCH,
        "`input.weight` has the shape [201, 32], but the network needs [201, 64]",
    );
    import(&user, "junqi", &junqi_tensors(64), f32::NAN);
    assert_fails(&user, JUNQI_MATCH, "junqi.weights: the tensor `input.weight` holds NaN");
    import(&user, "doudizhu", &junqi_tensors(64), 0.5);
    assert_fails(&user, DOUDIZHU_ADVICE, "`landlord.input.weight` is missing");
}

#[test]
fn the_trained_player_says_how_to_make_it_and_then_takes_a_seat() {
    let user = User::new();
    assert!(user.run("play 2048 trained").err.contains("qipai train 2048"));
    assert_fails(&user, "match doudizhu trained easy", "qipai train doudizhu");
    assert_fails(&user, "match blackjack trained easy", "cannot play here");

    // Tables of zeros are only an empty mask for every 64 entries. With them, only the points count.
    let header = r#"{"weights":"2048","version":1,"command":"","seed":1,"rounds":1,"done":1}"#;
    let weights = [header.as_bytes(), b"\n", &vec![0; 8 << 20]].concat();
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
        [header.replace("\"seed\":1", "\"seed\":2").as_bytes(), &weights[header.len()..]].concat();
    fs::write(user.path("weights/2048.weights"), retrained).unwrap();
    assert!(user.run(kept).err.contains("`trained` is another player there (weights: "));

    fs::write(user.path("weights/2048.weights"), &weights[..9000]).unwrap();
    assert!(user.run("play 2048 trained").err.contains("2048.weights: the file is cut short"));
    // A folder left behind would refuse the same match with another player.
    assert!(user.run("match 2048 trained random --out m").err.contains("the file is cut short"));
    assert!(!user.path("m").exists());
}
