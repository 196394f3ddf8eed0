//! Exact values and charts, against published figures.

use qipai_blackjack::{Blackjack, Calculator, Chart, Options, Row};
use qipai_engine::{Game, Rules};
use qipai_parts::suite;
use serde_json::{Value, json};

use crate::positions::advise;

fn options(rules: &Value) -> Options {
    Blackjack::setup(&Rules::from_json(Blackjack::RULES, rules).unwrap()).unwrap().options
}

fn assert_close(found: f64, wanted: &Value, what: &Value) {
    assert!((found - wanted.as_f64().unwrap()).abs() < 2e-9, "{found} is not {wanted} in {what}");
}

#[test]
fn the_presets_have_their_known_returns() {
    for (rules, wanted) in [
        (json!({"decks": 1}), 0.001819343),
        (json!({"preset": "tutorial"}), -0.045932075),
        (json!({"preset": "tutorial", "decks": 1, "win_pays": 2}), 0.390827649),
        (json!({"preset": "gymnasium"}), -0.043113105),
        (json!({"preset": "gymnasium", "naturals": "totals"}), -0.046555977),
        (json!({"preset": "gymnasium", "naturals": "totals", "natural_pays": 1.5}), -0.025729183),
    ] {
        assert_close(Calculator::new(&options(&rules)).best_return(), &json!(wanted), &rules);
    }
}

#[test]
fn the_six_deck_chart_is_basic_strategy() {
    let mut calculator = Calculator::new(&Options::CASINO);
    let chart = Chart::new(&mut calculator);
    let row = |row| Chart::UP_CARDS.map(|up| chart.cell(row, up).unwrap().to_string()).join(" ");
    assert_eq!(row(Row::Hard(11)), "Dh Dh Dh Dh Dh Dh Dh Dh Dh H");
    assert_eq!(row(Row::Hard(12)), "H H S S S H H H H H");
    assert_eq!(row(Row::Soft(18)), "S Ds Ds Ds Ds S S H H H");
    assert_eq!(row(Row::Pair(9)), "P P P P P S P P S S");
    assert_close(calculator.chart_return(&chart), &json!(-0.004059224), &json!("the chart"));
}

#[test]
#[ignore = "needs QIPAI_CORPUS"]
fn every_figure_of_farmers_calculator_is_reproduced() {
    let path = suite::corpus("blackjack/edges.json");
    let edges: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    for table in edges["casino"].as_array().unwrap() {
        let mut rules = table.clone();
        rules.as_object_mut().unwrap().retain(|key, _| Blackjack::RULES.iter().any(|rule| rule.key == key));
        let mut calculator = Calculator::new(&options(&rules));
        assert_close(calculator.best_return(), &table["ev"]["composition_cdz"], table);
        if let Some(wanted) = table["ev"].get("total_chart") {
            let chart = Chart::new(&mut calculator);
            assert_close(calculator.chart_return(&chart), wanted, table);
        }
        for hand in edges["hands"].as_array().unwrap().iter().filter(|hand| hand["rules"] == table["id"]) {
            let answer =
                advise(json!({"hand": hand["player"], "dealer": hand["dealer"], "rules": rules})).unwrap();
            for (action, value) in answer["ev"].as_object().unwrap() {
                assert_close(value.as_f64().unwrap(), &hand[action], hand);
            }
        }
    }
}
