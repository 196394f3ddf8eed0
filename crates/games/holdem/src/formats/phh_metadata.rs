//! The fields of a PHH hand that say where and when it was played, read and written.

use qipai_engine::excerpt;
use serde_json::{Value, json};

use super::metadata::{Metadata, find_time, write_time};
use super::phh_file::Field;
use super::words::contains_ignoring_case;

/// PHH has no mark for a tournament, and a televised cash game is an `event` too.
const TOURNAMENT_WORDS: [&str; 7] =
    ["tournament", "championship", "world series", "wsop", "main event", "final table", "sit & go"];
/// A hand may name its currency by its code alone.
const CURRENCIES: [(&str, &str); 4] = [("USD", "$"), ("EUR", "€"), ("GBP", "£"), ("CNY", "¥")];

/// Returns a hand's details, and the name of the player whose copy it is.
pub(super) fn read(fields: &[Field<'_>]) -> (Metadata, Option<String>) {
    let text = |key: &str| match &fields.iter().find(|field| field.key == key)?.value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    };
    let time = || {
        let number = |key| text(key)?.parse().ok();
        let date = [number("year")?, number("month")?, number("day")?];
        let clock = text("time").unwrap_or_default();
        let mut clock = clock.split([':', '.']).map(|part| part.parse().ok());
        let [hour, minute, second] = [(); 3].map(|()| clock.next().flatten().unwrap_or(0));
        let zone = text("time_zone_abbreviation").or_else(|| text("time_zone")).unwrap_or_default();
        write_time([date[0], date[1], date[2], hour, minute, second], &zone)
    };
    let tournament = text("_tournament").or_else(|| {
        let is_tournament = |event: &String| {
            TOURNAMENT_WORDS.iter().any(|word| contains_ignoring_case(event, word))
                && !contains_ignoring_case(event, "cash")
        };
        match text("level") {
            Some(level) => Some(text("event").unwrap_or_else(|| format!("Level {level}"))),
            None => text("event").filter(is_tournament),
        }
    });
    let currency = text("currency_symbol").or_else(|| {
        let code = text("currency").filter(|_| tournament.is_none())?;
        Some(CURRENCIES.iter().find(|(known, _)| *known == code).map_or(code, |(_, sign)| sign.to_string()))
    });
    let about = Metadata {
        site: text("venue"),
        hand: text("hand"),
        table: text("table"),
        tournament,
        time: time(),
        currency: currency.unwrap_or_default(),
        ..Metadata::default()
    };
    (about, text("_hero"))
}

/// Returns the fields from which `read` gives the same details, each with its value in TOML.
pub(super) fn write(about: &Metadata) -> Vec<(&'static str, String)> {
    // A JSON string with no control characters is also a TOML string.
    let quoted = |text: &str| json!(excerpt(text, 300)).to_string();
    let mut fields = Vec::new();
    if let Some(hand) = &about.hand {
        let is_number = hand.parse::<i64>().is_ok_and(|number| number.to_string() == *hand);
        fields.push(("hand", if is_number { hand.clone() } else { quoted(hand) }));
    }
    for (key, text) in [("venue", &about.site), ("table", &about.table), ("_tournament", &about.tournament)] {
        if let Some(text) = text {
            fields.push((key, quoted(text)));
        }
    }
    if let Some((parts, zone)) = about.time.as_deref().and_then(find_time)
        && write_time(parts, zone).is_some()
    {
        let [year, month, day, hour, minute, second] = parts;
        fields.push(("year", year.to_string()));
        fields.push(("month", month.to_string()));
        fields.push(("day", day.to_string()));
        fields.push(("time", format!("{hour:02}:{minute:02}:{second:02}")));
        if !zone.is_empty() {
            fields.push((
                if zone.contains('/') { "time_zone" } else { "time_zone_abbreviation" },
                quoted(zone),
            ));
        }
    }
    if !about.currency.is_empty() {
        fields.push(("currency_symbol", quoted(&about.currency)));
    }
    fields
}
