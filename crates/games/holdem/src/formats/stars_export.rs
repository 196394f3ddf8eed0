//! Writes the text of a PokerStars history, which trackers and solvers read.

use qipai_engine::{Card, Game, Lang, Message, Record, Seat, Table, Viewer, excerpt, message};
use qipai_parts::ExportSlot;

use super::metadata::{Metadata, export_names};
use super::payouts::winnings;
use crate::cards::hand_name;
use crate::rules::{ActionKind, Event, Holdem, MAX_RUNS, Phase, Public, View};
use crate::types::Chips;

const RUNS: [&str; MAX_RUNS] = ["FIRST ", "SECOND ", "THIRD "];

struct Writer<'a> {
    record: &'a Record<Holdem>,
    table: &'a Table<Holdem>,
    public: &'a Public,
    view: View,
    metadata: Metadata,
    names: Vec<String>,
    lines: Vec<String>,
}

pub(super) fn write(
    record: &Record<Holdem>,
    table: &Table<Holdem>,
    slot: ExportSlot,
) -> Result<String, Message> {
    let public = table.game().public();
    let view = table.game().view(Viewer::Omniscient);
    if public.phase != Phase::Over {
        return Err(message!(
            "a PokerStars history cannot hold an unfinished hand",
            "PokerStars 格式无法记录未打完的牌"
        ));
    }
    let metadata = Metadata::of(record);
    if !metadata.unknown_stacks.is_empty() {
        return Err(message!(
            "a PokerStars history cannot hold an unknown stack",
            "PokerStars 格式无法记录未知的筹码量"
        ));
    }
    let mut writer =
        Writer { record, table, public, view, metadata, names: export_names(record), lines: Vec::new() };
    writer.heading(slot.number);
    writer.posts();
    writer.hole_cards(slot.seat);
    writer.play();
    writer.summary();
    Ok(writer.lines.join("\n") + "\n\n\n")
}

impl Writer<'_> {
    fn money(&self, chips: Chips) -> String {
        format!("{}{}", excerpt(&self.metadata.currency, 4), self.public.money(chips))
    }

    /// Returns the rake on a seat's winnings. A stored rake may be anything, so it is bounded by them.
    fn rake(&self, seat: Seat, won: Chips) -> Chips {
        self.record.setup.settlement(seat).rake.clamp(-won, won)
    }

    fn has_cashed_out(&self, seat: Seat) -> bool {
        self.record.setup.settlement(seat).cash_out != 0
    }

    /// Returns the word that marks a run of the board, or nothing if there was only one.
    fn run_prefix(&self, run: u8) -> &'static str {
        if self.public.run > 0 { RUNS[usize::from(run)] } else { "" }
    }

    fn heading(&mut self, number: u64) {
        let public = self.public;
        let metadata = &self.metadata;
        let started = self
            .record
            .started
            .as_ref()
            .and_then(|time| time.parse::<jiff::Timestamp>().ok())
            .unwrap_or_default();
        // Trackers drop a hand whose number they have seen, so a hand with no site's number gets one from its
        // time.
        let given = metadata
            .hand
            .as_ref()
            .filter(|_| metadata.time.is_some())
            .and_then(|hand| hand.trim_start_matches(char::is_alphabetic).parse().ok());
        let hand: u64 = given.unwrap_or(started.as_second().unsigned_abs() * 1000 + number);
        let time = metadata
            .time
            .as_ref()
            .map_or_else(|| started.strftime("%Y/%m/%d %H:%M:%S UTC").to_string(), |time| excerpt(time, 80));
        let small = self.money(public.rules.small_blind);
        let big = self.money(public.rules.big_blind);
        let cap = public.house.cap.map(|cap| format!(" - {} Cap", self.money(cap))).unwrap_or_default();
        let name = excerpt(metadata.table.as_deref().unwrap_or("qipai"), 80);
        let seats = public.seats.len();
        let stakes = format!("({small}/{big}{cap})");
        let game = match metadata.tournament.as_deref().map(|tournament| excerpt(tournament, 300)) {
            None => format!(" Hold'em No Limit {stakes}"),
            Some(words) if words.contains("Tournament #") && words.contains("Hold'em No Limit - ") => words,
            // Of another format's words, only the tournament's number fits this header.
            Some(words) => {
                let number = words.split(|c: char| !c.is_ascii_digit()).max_by_key(|digits| digits.len());
                let number = number.filter(|digits| !digits.is_empty()).unwrap_or("0");
                format!("Tournament #{number}, Hold'em No Limit - Level I {stakes}")
            }
        };
        self.lines.push(format!("PokerStars Hand #{hand}: {game} - {time}"));
        self.lines.push(format!("Table '{name}' {seats}-max Seat #{} is the button", public.button.0 + 1));
        for seat in public.dealt.iter() {
            let stack = self.money(self.record.setup.seats[seat.index()].stack);
            self.lines.push(format!("Seat {}: {} ({stack} in chips)", seat.0 + 1, self.names[seat]));
        }
        if public.house.drop > 0 {
            self.lines.push(format!("Cash Drop to Pot : total {}", self.money(public.house.drop)));
        }
    }

    /// Writes the antes, then the blinds, then any missed small blinds.
    fn posts(&mut self) {
        let public = self.public;
        let seat_setups = &self.record.setup.seats;
        let blinds: Vec<(Seat, Chips)> = self
            .table
            .events(Viewer::Spectator)
            .filter_map(|event| match *event {
                Event::Blind { seat, chips } => Some((seat, chips)),
                _ => None,
            })
            .collect();
        let mut left: Vec<Chips> = public.seats.iter().map(|state| state.start).collect();
        let mut missed_blinds = Vec::new();
        let mut post = |writer: &Self, seat: Seat, what: &str, chips: Chips| {
            let chips = chips.min(left[seat]);
            left[seat] -= chips;
            let all_in = if left[seat] == 0 { " and is all-in" } else { "" };
            (chips > 0)
                .then(|| format!("{}: posts {what} {}{all_in}", writer.names[seat], writer.money(chips)))
        };
        let payers = seat_setups.iter().filter(|seat_setup| seat_setup.dead > 0).count();
        // A lone ante came back unmatched, but in a history it would be dead money.
        let is_matched = public.dealt.iter().filter(|seat| seat_setups[seat.index()].ante > 0).count() > 1;
        for seat in public.dealt.iter() {
            let seat_setup = seat_setups[seat.index()];
            // Dead money is an ante if the big blind or everyone pays it, and otherwise a missed small blind.
            let dead_is_ante = seat == public.big || payers == public.dealt.len();
            let mut ante = if is_matched { seat_setup.ante } else { 0 };
            if dead_is_ante {
                ante += seat_setup.dead;
            } else {
                missed_blinds.push((seat, seat_setup.dead));
            }
            self.lines.extend(post(self, seat, "the ante", ante));
        }
        for (seat, chips) in blinds {
            let what = match chips {
                _ if chips > public.rules.big_blind && seat != public.big => "straddle",
                _ if Some(seat) == public.small => "small blind",
                _ => "big blind",
            };
            self.lines.extend(post(self, seat, what, chips));
        }
        for (seat, chips) in missed_blinds {
            self.lines.extend(post(self, seat, "small blind", chips));
        }
    }

    /// Writes the hero's cards. The hero is the player who saved the hand, or else a person at the table, by
    /// preference the one in the `asking` seat, and then the one whose copy the record is.
    fn hole_cards(&mut self, asking: Seat) {
        let people = Seat::all(self.public.seats.len()).filter(|&seat| self.record.is_person(seat));
        let preferred = people.min_by_key(|&seat| (seat != asking, Some(seat) != self.record.hero));
        let hero = self.metadata.hero.map(Seat).or(preferred);
        self.lines.push("*** HOLE CARDS ***".into());
        // With no person at the table every hand is given, unless a site's observer saved it.
        for seat in self.public.dealt.iter() {
            let is_given = hero.map_or(self.metadata.time.is_none(), |hero| hero == seat);
            if is_given && let Some(hole) = self.view.holes[seat] {
                self.lines.push(format!("Dealt to {} [{}]", self.names[seat], Card::spaced(&hole.0)));
            }
        }
    }

    /// Writes the actions, the streets, the showdown and the payments.
    fn play(&mut self) {
        let mut showdown = Vec::new();
        let mut shown_run = None;
        let mut rake_left: Vec<Chips> =
            winnings(self.table).iter().zip(0..).map(|(&won, seat)| self.rake(Seat(seat), won)).collect();
        for &event in self.table.events(Viewer::Spectator) {
            let line = match event {
                Event::Acted { seat, kind, chips, total, all_in, current_bet, .. } => {
                    let words = match kind {
                        ActionKind::Fold => "folds".into(),
                        ActionKind::Check => "checks".into(),
                        ActionKind::Call => format!("calls {}", self.money(chips)),
                        ActionKind::Bet => format!("bets {}", self.money(chips)),
                        ActionKind::Raise => {
                            format!("raises {} to {}", self.money(total - current_bet), self.money(total))
                        }
                    };
                    format!("{}: {words}{}", self.names[seat], if all_in { " and is all-in" } else { "" })
                }
                Event::Forfeited { seat } => format!("{}: folds", self.names[seat]),
                Event::Returned { seat, chips } => {
                    format!("Uncalled bet ({}) returned to {}", self.money(chips), self.names[seat])
                }
                Event::Board { board, run, .. } => {
                    let shared = self.public.all_in_at.is_none_or(|shared| board.len() <= shared.into());
                    let run = if shared { "" } else { self.run_prefix(run) };
                    let new = board[board.len() - 1];
                    let before = &board[..board.len() - 1];
                    match board.len() {
                        3 => format!("*** {run}FLOP *** [{}]", Card::spaced(&board)),
                        length => format!(
                            "*** {run}{} *** [{}] [{new}]",
                            if length == 4 { "TURN" } else { "RIVER" },
                            Card::spaced(before)
                        ),
                    }
                }
                // PokerStars shows the hands after the last board card, even in an all-in.
                Event::Shown { seat, .. } | Event::Mucked { seat } => {
                    showdown.push(seat);
                    continue;
                }
                Event::Won { seat, chips, pot, pots, run, .. } => {
                    if !showdown.is_empty() && shown_run.replace(run) != Some(run) {
                        self.show_down(&showdown, run);
                    }
                    if self.has_cashed_out(seat) {
                        continue;
                    }
                    let rake = rake_left[seat].min(chips);
                    rake_left[seat] -= rake;
                    let pot = match (pot, pots) {
                        (_, 1) => "pot".into(),
                        (0, _) => "main pot".into(),
                        (_, 2) => "side pot".into(),
                        _ => format!("side pot-{pot}"),
                    };
                    format!("{} collected {} from {pot}", self.names[seat], self.money(chips - rake))
                }
                // PokerStars states a cash-out in place of the winnings.
                Event::Settled { seat, settlement } if self.has_cashed_out(seat) => {
                    let paid = winnings(self.table)[seat] + settlement.net();
                    format!("{} cashed out the hand for {}", self.names[seat], self.money(paid))
                }
                _ => continue,
            };
            self.lines.push(line);
        }
    }

    /// Returns a shown hand's cards, and the name of what they make.
    fn shown(&self, seat: Seat, run: u8) -> Option<(String, String)> {
        let cards = self.view.cards_of(seat, run).filter(|_| self.public.shown.contains(seat))?;
        Some((Card::spaced(&cards[..2]), hand_name(&cards, Lang::En)))
    }

    fn show_down(&mut self, seats: &[Seat], run: u8) {
        self.lines.push(format!("*** {}SHOW DOWN ***", self.run_prefix(run)));
        for &seat in seats {
            let words = self
                .shown(seat, run)
                .map_or("mucks hand".into(), |(cards, name)| format!("shows [{cards}] ({name})"));
            self.lines.push(format!("{}: {words}", self.names[seat]));
        }
    }

    fn summary(&mut self) {
        let public = self.public;
        let won = winnings(self.table);
        let rake = public.dealt.iter().map(|seat| self.rake(seat, won[seat])).sum();
        self.lines.push("*** SUMMARY ***".into());
        self.lines.push(format!("Total pot {} | Rake {}", self.money(public.pot), self.money(rake)));
        match public.run {
            0 => {}
            1 => self.lines.push("Hand was run twice".into()),
            _ => self.lines.push("Hand was run three times".into()),
        }
        if !public.board().is_empty() {
            for run in 0..=public.run {
                let cards = Card::spaced(&public.boards[usize::from(run)]);
                self.lines.push(format!("{}Board [{cards}]", self.run_prefix(run)));
            }
        }
        let mut folded = vec![""; public.seats.len()];
        let mut street = "before Flop";
        for event in self.table.events(Viewer::Spectator) {
            match *event {
                Event::Board { board, .. } => {
                    street = ["on the Flop", "on the Turn", "on the River"][board.len() - 3]
                }
                Event::Acted { seat, kind: ActionKind::Fold, .. } | Event::Forfeited { seat } => {
                    folded[seat] = street
                }
                _ => {}
            }
        }
        for seat in public.dealt.iter() {
            let roles = [
                (seat == public.button, " (button)"),
                (Some(seat) == public.small, " (small blind)"),
                (seat == public.big, " (big blind)"),
            ];
            let roles: String = roles.iter().filter(|(has, _)| *has).map(|(_, role)| *role).collect();
            let prize = self.money(won[seat] - self.rake(seat, won[seat]));
            let fate = match self.shown(seat, 0) {
                Some((cards, name)) if self.has_cashed_out(seat) => {
                    format!("showed [{cards}] and cashed out with {name}")
                }
                Some((cards, name)) if won[seat] > 0 => {
                    format!("showed [{cards}] and won ({prize}) with {name}")
                }
                Some((cards, name)) => format!("showed [{cards}] and lost with {name}"),
                None if won[seat] > 0 => format!("collected ({prize})"),
                None if public.live.contains(seat) => "mucked".into(),
                None => format!("folded {}", folded[seat]),
            };
            self.lines.push(format!("Seat {}: {}{roles} {fate}", seat.0 + 1, self.names[seat]));
        }
    }
}
