//! Writes the text of a PokerStars history, which trackers and solvers read.

use qipai_engine::{Card, Game, Lang, Message, Record, Seat, Table, Viewer, excerpt, message};
use qipai_parts::ExportSlot;

use super::metadata::{Metadata, export_names};
use super::parsed_hand::winnings;
use crate::cards::hand_name;
use crate::rules::{ActionKind, Event, Holdem, MAX_RUNS, Phase, Public, View};
use crate::types::Chips;

const RUNS: [&str; MAX_RUNS] = ["FIRST ", "SECOND ", "THIRD "];

struct Writer<'a> {
    record: &'a Record<Holdem>,
    table: &'a Table<Holdem>,
    public: &'a Public,
    view: View,
    about: Metadata,
    names: Vec<String>,
    lines: Vec<String>,
}

pub(super) fn write(
    record: &Record<Holdem>,
    table: &Table<Holdem>,
    slot: ExportSlot,
) -> Result<String, Message> {
    let (public, view) = (table.game().public(), table.game().view(Viewer::Omniscient));
    if public.phase != Phase::Over {
        return Err(message!(
            "a PokerStars history cannot hold an unfinished hand",
            "PokerStars 格式无法记录未打完的牌"
        ));
    }
    let mut writer = Writer {
        record,
        table,
        public,
        view,
        about: Metadata::of(record),
        names: export_names(record),
        lines: Vec::new(),
    };
    writer.heading(slot.number);
    writer.posts();
    writer.play(slot.seat);
    writer.summary();
    Ok(writer.lines.join("\n") + "\n\n\n")
}

impl Writer<'_> {
    fn money(&self, chips: Chips) -> String {
        format!("{}{}", excerpt(&self.about.currency, 4), self.public.money(chips))
    }

    fn kept(&self, seat: Seat, won: Chips) -> Chips {
        self.record.setup.settlement(seat).rake.clamp(-won, won)
    }

    fn has_cashed_out(&self, seat: Seat) -> bool {
        self.record.setup.settlement(seat).cash_out != 0
    }

    fn run(&self, run: u8) -> &'static str {
        if self.public.run > 0 { RUNS[usize::from(run)] } else { "" }
    }

    fn heading(&mut self, number: u64) {
        let (public, about) = (self.public, &self.about);
        let started = self
            .record
            .started
            .as_ref()
            .and_then(|time| time.parse::<jiff::Timestamp>().ok())
            .unwrap_or_default();
        // Trackers drop a hand whose number they have seen.
        let given = about
            .hand
            .as_ref()
            .filter(|_| about.time.is_some())
            .and_then(|hand| hand.trim_start_matches(char::is_alphabetic).parse().ok());
        let hand: u64 = given.unwrap_or(started.as_second().unsigned_abs() * 1000 + number);
        let time = about
            .time
            .as_ref()
            .map_or_else(|| started.strftime("%Y/%m/%d %H:%M:%S UTC").to_string(), |time| excerpt(time, 80));
        let (small, big) = (self.money(public.rules.small_blind), self.money(public.rules.big_blind));
        let cap = public.house.cap.map(|cap| format!(" - {} Cap", self.money(cap))).unwrap_or_default();
        let (name, seats) = (excerpt(about.table.as_deref().unwrap_or("qipai"), 80), public.seats.len());
        let game = about
            .tournament
            .as_ref()
            .map_or(format!(" Hold'em No Limit ({small}/{big}{cap})"), |game| excerpt(game, 300));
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

    fn posts(&mut self) {
        let (public, seat_setups) = (self.public, &self.record.setup.seats);
        let blinds: Vec<(Seat, Chips)> = self
            .table
            .events(Viewer::Spectator)
            .filter_map(|event| match *event {
                Event::Blind { seat, chips } => Some((seat, chips)),
                _ => None,
            })
            .collect();
        let (mut left, mut late): (Vec<Chips>, _) =
            (public.seats.iter().map(|state| state.start).collect(), Vec::new());
        let mut post = |writer: &Self, seat: Seat, what: &str, chips: Chips| {
            let chips = chips.min(left[seat]);
            left[seat] -= chips;
            let all_in = if left[seat] == 0 { " and is all-in" } else { "" };
            (chips > 0)
                .then(|| format!("{}: posts {what} {}{all_in}", writer.names[seat], writer.money(chips)))
        };
        let payers = seat_setups.iter().filter(|place| place.dead > 0).count();
        // A lone ante came back unmatched, but in a history it would be dead money.
        let is_matched = public.dealt.iter().filter(|seat| seat_setups[seat.index()].ante > 0).count() > 1;
        for seat in public.dealt.iter() {
            let place = seat_setups[seat.index()];
            let is_ante = seat == public.big || payers == public.dealt.len();
            self.lines.extend(post(
                self,
                seat,
                "the ante",
                if is_matched { place.ante } else { 0 } + if is_ante { place.dead } else { 0 },
            ));
            late.extend((!is_ante).then_some((seat, place.dead)));
        }
        for (seat, chips) in blinds {
            let what = match chips {
                _ if chips > public.rules.big_blind && seat != public.big => "straddle",
                _ if Some(seat) == public.small => "small blind",
                _ => "big blind",
            };
            self.lines.extend(post(self, seat, what, chips));
        }
        for (seat, chips) in late {
            self.lines.extend(post(self, seat, "small blind", chips));
        }
    }

    /// Of several people, the history is told from the `asking` seat.
    fn play(&mut self, asking: Seat) {
        let is_person =
            |&seat: &Seat| self.record.players.get(seat.index()).is_some_and(|player| player == "human");
        let people = Seat::all(self.public.seats.len()).filter(is_person);
        let hero = self.about.hero.map(Seat).or(people.min_by_key(|&seat| seat != asking));
        self.lines.push("*** HOLE CARDS ***".into());
        // With no person at the table every hand is given, unless a site's observer saved it.
        for seat in self
            .public
            .dealt
            .iter()
            .filter(|&seat| hero.map_or(self.about.time.is_none(), |hero| hero == seat))
        {
            self.lines.extend(
                self.view.holes[seat]
                    .map(|hole| format!("Dealt to {} [{}]", self.names[seat], Card::spaced(&hole.0))),
            );
        }
        let (mut showdown, mut shown_run) = (Vec::new(), None);
        let mut to_keep: Vec<Chips> =
            winnings(self.table).iter().zip(0..).map(|(&won, seat)| self.kept(Seat(seat), won)).collect();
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
                Event::Returned { seat, chips } => {
                    format!("Uncalled bet ({}) returned to {}", self.money(chips), self.names[seat])
                }
                Event::Board { board, run, .. } => {
                    let shared = self.public.all_in_at.is_none_or(|shared| board.len() <= shared.into());
                    let (run, (new, before)) = (
                        if shared { "" } else { self.run(run) },
                        (board[board.len() - 1], &board[..board.len() - 1]),
                    );
                    match board.len() {
                        3 => format!("*** {run}FLOP *** [{}]", Card::spaced(&board)),
                        length => format!(
                            "*** {run}{} *** [{}] [{new}]",
                            if length == 4 { "TURN" } else { "RIVER" },
                            Card::spaced(before)
                        ),
                    }
                }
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
                    let kept = to_keep[seat].min(chips);
                    to_keep[seat] -= kept;
                    let pot = match (pot, pots) {
                        (_, 1) => "pot".into(),
                        (0, _) => "main pot".into(),
                        (_, 2) => "side pot".into(),
                        _ => format!("side pot-{pot}"),
                    };
                    format!("{} collected {} from {pot}", self.names[seat], self.money(chips - kept))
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

    /// A shown hand's cards, and what they make.
    fn shown(&self, seat: Seat, run: u8) -> Option<(String, String)> {
        let cards = self.view.cards_of(seat, run).filter(|_| self.public.shown.contains(seat))?;
        Some((Card::spaced(&cards[..2]), hand_name(&cards, Lang::En)))
    }

    fn show_down(&mut self, seats: &[Seat], run: u8) {
        self.lines.push(format!("*** {}SHOW DOWN ***", self.run(run)));
        for &seat in seats {
            let words = self
                .shown(seat, run)
                .map_or("mucks hand".into(), |(cards, name)| format!("shows [{cards}] ({name})"));
            self.lines.push(format!("{}: {words}", self.names[seat]));
        }
    }

    fn summary(&mut self) {
        let (public, won) = (self.public, winnings(self.table));
        let rake = public.dealt.iter().map(|seat| self.kept(seat, won[seat])).sum();
        self.lines.push("*** SUMMARY ***".into());
        self.lines.push(format!("Total pot {} | Rake {}", self.money(public.pot), self.money(rake)));
        self.lines.extend(
            ["Hand was run twice", "Hand was run three times"]
                .get(usize::from(public.run).wrapping_sub(1))
                .map(|&line| line.into()),
        );
        for run in (0..=public.run).filter(|_| !public.board().is_empty()) {
            self.lines.push(format!(
                "{}Board [{}]",
                self.run(run),
                Card::spaced(&public.boards[usize::from(run)])
            ));
        }
        let (mut folded, mut street) = (vec![""; public.seats.len()], "before Flop");
        for event in self.table.events(Viewer::Spectator) {
            match *event {
                Event::Board { board, .. } => {
                    street = ["on the Flop", "on the Turn", "on the River"][board.len() - 3]
                }
                Event::Acted { seat, kind: ActionKind::Fold, .. } => folded[seat] = street,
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
            let prize = self.money(won[seat] - self.kept(seat, won[seat]));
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
