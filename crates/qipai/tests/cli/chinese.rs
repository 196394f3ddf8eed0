//! The command line in Chinese: its help, its errors, its names and its Junqi.

use crate::user::User;

/// The names in a help page's lists of commands and games.
fn subcommands(page: &str) -> Vec<&str> {
    let sections =
        page.split("\n\n").filter(|section| section.starts_with("命令：") || section.starts_with("游戏："));
    let rows = sections.flat_map(str::lines).filter_map(|row| row.strip_prefix("  "));
    rows.filter_map(|row| row.split(' ').next()).filter(|name| !["", "help"].contains(name)).collect()
}

fn has_chinese(text: &str) -> bool {
    text.contains(|c| ('一'..='龥').contains(&c))
}

#[test]
fn every_line_of_help_is_in_the_chosen_language() {
    // The window is so wide that each description takes one line.
    let user = User::new().with("COLUMNS", "1000");
    let mut commands = vec![String::new()];
    let mut pages = 0;
    while let Some(command) = commands.pop() {
        let chinese = user.run(&format!("{command} --help --lang zh")).out;
        for line in chinese.lines().map(str::trim).filter(|line| !line.is_empty()) {
            assert!(has_chinese(line) || line.starts_with("2048"), "{command}: {line}");
        }
        let english = user.run(&format!("{command} --help")).out;
        assert!(english.contains("Usage:") && !has_chinese(&english), "{english}");
        commands.extend(subcommands(&chinese).iter().map(|name| format!("{command} {name}")));
        pages += 1;
    }
    assert!(pages >= 40, "only {pages} pages");
}

#[test]
fn help_follows_the_settings() {
    let user = User::new();
    std::fs::write(user.path("settings.toml"), "version = 1\nlanguage = \"zh\"\n").unwrap();
    assert!(user.run("--help").out.contains("用法："));
    assert!(user.run("--lang=en --help").out.contains("Usage:"));
}

#[test]
fn wrong_usage_is_explained_in_chinese() {
    for (line, words) in [
        ("plya", "是不是想输入 `play`"),
        ("play", "缺少参数"),
        ("play 军棋 --dels 3", "无法识别参数 `--dels`"),
        ("play 军棋 --deals 0", "请输入不小于 1 的整数"),
        ("play 军棋 --deals", "需要一个值"),
        ("play 军棋 --seed x", "请输入非负整数"),
        ("play 军棋 --new --new", "给了两次"),
        ("play 象棋", "可选：斗地主、四国军棋"),
        ("play 军棋 我 特级", "可选：随机、初级、中级、高级"),
        ("play 军棋 --rule 明暗=半明", "四暗、双明、全明"),
        ("serve --port 70000", "请输入 0 至 65535 的整数"),
        ("match 2048 初级 --json --csv", "不能与"),
        ("completions dos", "可选：`bash`"),
        ("moves", "后面还缺一项"),
        ("rpc", "请指定上面的一个命令"),
    ] {
        let ran = User::new().run(&format!("--lang zh {line}"));
        assert!(ran.code == Some(2) && ran.err.contains(words) && ran.out.is_empty(), "{line}: {}", ran.err);
    }
}

#[test]
fn chinese_names_play_the_same_match() {
    let user = User::new();
    let english =
        user.run("match doudizhu easy random --rule bidding=rob --rule spring=false --seed 1 --json");
    let chinese = user.run("match 斗地主 初级 随机 --rule 叫地主方式=抢地主 --rule 春天=否 --seed 1 --json");
    assert_eq!(chinese.json()[0]["players"], english.json()[0]["players"]);
}

#[test]
fn a_game_begun_with_chinese_names_resumes_with_either() {
    let user = User::new();
    assert_eq!(user.run("play 德州 我 跟注站 --save g").code, Some(0));
    for players in ["human station", "我 跟注站"] {
        let ran = user.run(&format!("play holdem {players} --resume --save g"));
        assert!(ran.code == Some(0) && ran.err.contains("Going on"), "{}", ran.err);
    }
}

#[test]
fn junqi_names_the_seats_by_the_order_of_play() {
    for (preset, next) in [("standard", "1  下家"), ("4gj", "3  下家")] {
        let out =
            User::new().run(&format!("--lang zh play 军棋 我 初级 初级 初级 --rule preset={preset}")).out;
        assert!([next, "2  对家（初级 2）", "上家"].iter().all(|words| out.contains(words)), "{out}");
    }
}

#[test]
fn a_mark_is_shown_until_it_is_removed() {
    let typed = "完成\n标记 h12师长\n标记 i6 司令\n标记 h12 元帅\n标记 h12\n";
    let out = User::new().feed("--lang zh play 军棋 我 初级 初级 初级 --seed 1", typed).out;
    assert_eq!(out.matches("?师").count(), 1, "{out}");
    assert!(out.contains("是明的") && out.contains("没有 `元帅` 这种棋子"), "{out}");
}
