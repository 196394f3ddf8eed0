//! Reads one hand of a PokerStars or GGPoker history: it builds the setup and the steps from the sorted
//! lines, has the referee replay them, and checks the summary.

use qipai_engine::{Message, Seat, Seats, Table, excerpt, message};
use qipai_parts::ImportedHand;

use super::amount::Scale;
use super::metadata::{Metadata, unsupported_variant};
use super::parsed_hand::{HistoryStep, ParsedHand, Replay, audit_winnings, uncalled_bets, winnings};
use super::site_hand::{Item, SiteHand};
use super::site_lines;
use super::site_lines::{Header, PlayerLine, strip_prefix_ignoring_case};
use crate::cards::Board;
use crate::rules::{
    Action, Holdem, House, Illegal, MAX_RUNS, Phase, SeatSetup, Settlement, Setup, TableRules,
};
use crate::types::{BySeat, Chips, MAX_SEATS};

/// Returns whether a line is like `PokerStars Hand #123: ...`, which opens a hand.
pub(super) fn is_header(line: &str) -> bool {
    let Some((site, rest)) = line.trim_start().split_once('#') else { return false };
    let is_site = ["pokerstars ", "poker hand ", "ggpoker "]
        .iter()
        .any(|name| strip_prefix_ignoring_case(site, name).is_some());
    let is_hand = ["hand ", "game "].iter().any(|word| site.to_ascii_lowercase().ends_with(word));
    is_site
        && is_hand
        && rest.split_once(':').is_some_and(|(id, _)| id.trim().chars().all(|c| c.is_ascii_alphanumeric()))
}

/// Returns whether a line is like `Table 'Elm' 6-max Seat #1 is the button`.
pub(super) fn is_table_line(line: &str) -> bool {
    strip_prefix_ignoring_case(line.trim_start(), "table '")
        .is_some_and(|rest| rest.to_ascii_lowercase().contains("seat #"))
}

/// Reads one hand from its numbered lines, of which there must be at least one.
pub(super) fn read(hand: &[(usize, String)]) -> Result<ImportedHand<Holdem>, Message> {
    let first = hand[0].0;
    let last = hand[hand.len() - 1].0;
    if !is_header(&hand[0].1) {
        return Err(message!("the hand's first line is missing or damaged", "这手牌的第一行缺失或已损坏")
            .at_line(first));
    }
    let header = site_lines::header(&hand[0].1).map_err(|problem| problem.at_line(first))?;
    let site_hand = SiteHand::read(header, &hand[1..])?;
    let order = site_hand.order().map_err(|problem| problem.at_line(first))?;
    let scale = site_hand.scale().map_err(|problem| problem.at_line(first))?;
    let has_blinds = site_hand
        .player_lines()
        .any(|(.., entry)| matches!(entry, PlayerLine::SmallBlind(_) | PlayerLine::BigBlind(_)));
    if !has_blinds && site_hand.total.is_some() {
        return Err(unsupported_variant("a bomb pot, with no blinds").at_line(first));
    }
    site_hand.check_cash_outs()?;
    let mut parsed = site_hand.to_parsed_hand(&order, scale)?;
    let Replay { table, fault } = parsed.replay().map_err(|problem| problem.at_line(first))?;
    let metadata = Metadata {
        site: None,
        hand: Some(site_hand.header.hand.clone()),
        table: site_hand.table.map(Into::into),
        tournament: site_hand.header.tournament.clone(),
        time: site_hand.header.time.clone(),
        currency: site_hand.seated[0].currency.into(),
        hero: order.iter().position(|&player| Some(player) == site_hand.hero).map(|seat| seat as u8),
    };
    let fault = match (fault, site_hand.total) {
        (Some((line, problem)), _) => Some(problem.at_line(line)),
        (None, Some((line, pot, fees))) if table.game().public().phase == Phase::Over => {
            let pot_and_fees = [pot, fees].map(|amount| scale.units(amount));
            match site_hand.check_result(&table, &parsed, &order, pot_and_fees, scale) {
                Ok(settlements) => {
                    parsed.settle(settlements);
                    None
                }
                Err(problem) => Some(problem.at_line(line)),
            }
        }
        (None, Some((line, ..))) => Some(
            message!("the summary comes before the hand is over", "这手牌还没打完就出现了结算").at_line(line),
        ),
        (None, None) => {
            Some(message!("the history breaks off before its summary", "记录在结算之前中断了").at_line(last))
        }
    };
    Ok(parsed.into_imported(&table, &metadata, fault))
}

impl SiteHand<'_> {
    /// Refuses a finished hand in which a player cashes out for an amount that is never given.
    fn check_cash_outs(&self) -> Result<(), Message> {
        let unpriced = self.player_lines().find(|&(_, player, entry)| {
            matches!(entry, PlayerLine::ChoosesCashOut) && self.cash_outs(player).next().is_none()
        });
        match unpriced {
            Some((line, player, _)) if self.total.is_some() => {
                let name = excerpt(self.seated[player].name, 60);
                Err(message!(
                    "{name} cashes out, but no line says for how much",
                    "{name} 选择了兑现，但没有哪一行给出数额"
                )
                .at_line(line))
            }
            _ => Ok(()),
        }
    }

    /// Returns the players who were dealt in, as indices into `seated`, from the left of the button. A
    /// player's index in the result is their seat at the referee's table.
    fn order(&self) -> Result<Vec<usize>, Message> {
        let button = self
            .button
            .ok_or_else(|| message!("no line says which seat is the button", "没有哪一行说明庄家的座位"))?;
        let takes_part = |at: usize| {
            self.player_lines().any(|(_, player, entry)| {
                player == at && !matches!(entry, PlayerLine::Holds(None) | PlayerLine::Waits)
            })
        };
        let waits = |at: usize| {
            self.seated[at].away
                || self
                    .player_lines()
                    .any(|(_, player, entry)| player == at && matches!(entry, PlayerLine::Waits))
        };
        let mut order: Vec<usize> = (0..self.seated.len())
            .filter(|&at| takes_part(at) || !waits(at) && self.seated[at].stack > 0.0)
            .collect();
        order.sort_by_key(|&at| (self.seated[at].number <= button, self.seated[at].number));
        if (2..=MAX_SEATS).contains(&order.len()) { Ok(order) } else { Err(Illegal::BadSeats.message()) }
    }

    /// Finds the unit of the hand's amounts. Money is counted in cents even when every amount is whole, since
    /// a pot may be split or raked.
    fn scale(&self) -> Result<Scale, Message> {
        let amounts = self.player_lines().filter_map(|(.., entry)| match entry {
            PlayerLine::Ante(amount)
            | PlayerLine::SmallBlind(amount)
            | PlayerLine::BigBlind(amount)
            | PlayerLine::BothBlinds(amount)
            | PlayerLine::Straddle(amount) => Some(amount),
            PlayerLine::Calls(amount)
            | PlayerLine::Bets(amount)
            | PlayerLine::RaisesTo(amount)
            | PlayerLine::Collected(amount)
            | PlayerLine::CashOut(amount) => Some(amount),
            _ => None,
        });
        let cent = (!self.seated[0].currency.is_empty()).then_some(0.01);
        Scale::fit(
            amounts
                .chain(self.seated.iter().map(|player| player.stack))
                .chain([self.header.big_blind, self.drop])
                .chain(cent),
        )
    }

    /// Returns the small and the big blind. A tournament's header may be a level ahead of the hand, so a big
    /// blind that was posted in full overrules it.
    fn blinds(&self) -> [f64; 2] {
        let Header { small_blind, big_blind, .. } = self.header;
        let posted = self.player_lines().find_map(|(_, player, entry)| match entry {
            PlayerLine::BigBlind(amount) => Some((player, amount)),
            _ => None,
        });
        let Some((poster, posted)) = posted else { return [small_blind, big_blind] };
        let ante = self.player_lines().find_map(|(_, player, entry)| match entry {
            PlayerLine::Ante(amount) if player == poster => Some(amount),
            _ => None,
        });
        // The margin is below the smallest coin, and above the error of a floating-point sum.
        let is_all_in = posted + ante.unwrap_or(0.0) > self.seated[poster].stack - 1e-7;
        if is_all_in || posted <= 0.0 || posted >= big_blind {
            return [small_blind, big_blind];
        }
        let small = self.player_lines().find_map(|(.., entry)| match entry {
            PlayerLine::SmallBlind(amount) => Some(amount),
            _ => None,
        });
        [small.unwrap_or(small_blind).min(posted), posted]
    }

    fn setup(&self, order: &[usize], scale: Scale) -> Setup {
        let [small_blind, big_blind] = self.blinds().map(|amount| scale.units(amount));
        let stacks = order.iter().map(|&player| scale.units(self.seated[player].stack));
        let mut seat_setups: BySeat<SeatSetup> =
            stacks.map(|stack| SeatSetup { stack, bought: stack, ..SeatSetup::default() }).collect();
        let mut small = None;
        let mut big = None;
        for (_, player, entry) in self.player_lines() {
            let Some(seat) = order.iter().position(|&other| other == player) else { continue };
            let seat_setup = &mut seat_setups[seat];
            match entry {
                PlayerLine::Ante(amount) => seat_setup.ante = scale.units(amount),
                PlayerLine::SmallBlind(amount) if small.is_none() && big.is_none() => {
                    small = Some(seat);
                    seat_setup.blind = scale.units(amount);
                }
                // Any further small blind is a missed one, which is dead money.
                PlayerLine::SmallBlind(amount) => seat_setup.dead = scale.units(amount),
                PlayerLine::BigBlind(amount) => {
                    big = big.or(Some(seat));
                    seat_setup.blind = scale.units(amount);
                }
                PlayerLine::BothBlinds(amount) => {
                    seat_setup.blind = big_blind;
                    seat_setup.dead = (scale.units(amount) - big_blind).max(0);
                }
                PlayerLine::Straddle(amount) => seat_setup.blind = scale.units(amount),
                _ => {}
            }
        }
        // An ante that one seat pays for the table is dead money.
        if seat_setups.iter().filter(|seat_setup| seat_setup.ante > 0).count() == 1 {
            for seat_setup in seat_setups.iter_mut() {
                seat_setup.dead += std::mem::take(&mut seat_setup.ante);
            }
        }
        // A big blind who is all-in posts less or nothing, and the others must match the full blind all the
        // same.
        let big = match (big, small) {
            (Some(big), _) => big,
            (None, Some(small)) => (small + 1) % order.len(),
            (None, None) => usize::from(order.len() > 2),
        };
        let poster = &mut seat_setups[big];
        if poster.blind + poster.ante + poster.dead >= poster.stack {
            poster.blind = poster.blind.max(big_blind);
        }
        let ante = seat_setups.iter().map(|seat_setup| seat_setup.ante).max().unwrap_or(0);
        let runs = self.items.iter().filter_map(|(_, item)| match item {
            Item::Street(run, _) => Some(*run as u8),
            Item::PlayerLine(..) => None,
        });
        Setup {
            rules: TableRules { small_blind, big_blind, ante, ..TableRules::default() },
            seats: seat_setups,
            // Heads-up the small blind has the button, even if the marker lies on an empty seat.
            button: Seat(if order.len() == 2 { 1 - big } else { order.len() - 1 } as u8),
            big: Seat(big as u8),
            rebought: Seats::NONE,
            house: House {
                decimals: scale.decimals,
                reruns: runs.max().unwrap_or(0),
                cap: self.header.cap.map(|cap| scale.units(cap)),
                drop: scale.units(self.drop),
                mucks: Seats::NONE,
            },
            settlements: Vec::new(),
            buy_ins: Vec::new(),
            top_ups: Vec::new(),
        }
    }

    /// Turns the lines into steps. The referee deals one run of the board after another, so the cards of
    /// later runs go last.
    fn to_parsed_hand(&self, order: &[usize], scale: Scale) -> Result<ParsedHand, Message> {
        let names = order.iter().map(|&player| self.seated[player].name.into()).collect();
        let holes = order.iter().map(|_| None).collect();
        let mut parsed = ParsedHand { setup: self.setup(order, scale), names, holes, steps: Vec::new() };
        let mut boards = [Board::default(); MAX_RUNS];
        let mut reruns = Vec::new();
        for &(line, ref item) in &self.items {
            let (seat, entry) = match *item {
                Item::PlayerLine(player, entry)
                    if let Some(seat) = order.iter().position(|&other| other == player) =>
                {
                    (Seat(seat as u8), entry)
                }
                Item::PlayerLine(..) => continue,
                Item::Street(run, board) => {
                    let new = new_cards(&mut boards, run, board).map_err(|problem| problem.at_line(line))?;
                    let steps = if run == 0 { &mut parsed.steps } else { &mut reruns };
                    if let Some(cards) = new {
                        steps.push((line, HistoryStep::Board(cards)));
                    }
                    continue;
                }
            };
            if let PlayerLine::Folds(hole) | PlayerLine::Holds(hole) = entry {
                parsed.reveal(seat, hole).map_err(|problem| problem.at_line(line))?;
            }
            let step = match entry {
                PlayerLine::Folds(_) => HistoryStep::Act(seat, Action::Fold),
                PlayerLine::Calls(amount) => HistoryStep::Call(seat, scale.units(amount)),
                PlayerLine::Bets(amount) => HistoryStep::Bet(seat, scale.units(amount)),
                PlayerLine::RaisesTo(amount) => HistoryStep::Raise(seat, scale.units(amount)),
                PlayerLine::Mucks => {
                    parsed.muck(seat);
                    continue;
                }
                _ => continue,
            };
            parsed.steps.push((line, step));
        }
        parsed.steps.append(&mut reruns);
        Ok(parsed)
    }

    /// Checks the summary's pot and fees, and what each player collected, against the referee. Returns each
    /// seat's rake and cash-out.
    fn check_result(
        &self,
        table: &Table<Holdem>,
        parsed: &ParsedHand,
        order: &[usize],
        [mut pot, fees]: [Chips; 2],
        scale: Scale,
    ) -> Result<Vec<Settlement>, Message> {
        let public = table.game().public();
        let won = winnings(table);
        let claim = |(&player, &won): (&usize, &Chips)| {
            let collected = self.player_lines().filter_map(|(_, other, entry)| match entry {
                PlayerLine::Collected(amount) if other == player => Some(scale.units(amount)),
                _ => None,
            });
            let collected: Chips = collected.sum();
            // PokerStars keeps the winnings of a player who has cashed out, and has no line for them.
            let is_sold = won > 0 && collected == 0 && self.cash_outs(player).any(|amount| amount >= 0.0);
            (!is_sold).then_some(collected)
        };
        let mut claimed: Vec<Option<Chips>> = order.iter().zip(&won).map(claim).collect();
        let mut collected = claimed.iter().flatten().sum::<Chips>();
        for (seat, chips) in uncalled_bets(table) {
            if !self.returns_bets && pot == public.pot + chips {
                pot = public.pot;
                collected -= chips;
                claimed[seat] = claimed[seat].map(|sum| sum - chips);
            }
        }
        let [due, stated, paid_out] = [public.pot, pot, collected + fees].map(|chips| public.money(chips));
        if pot != public.pot {
            return Err(message!(
                "the pot is {due}, not {stated} as recorded",
                "底池应为 {due}，记录里却是 {stated}"
            ));
        }
        if paid_out != due && !claimed.contains(&None) {
            return Err(message!(
                "the pot is {due}, but winnings and fees make {paid_out}",
                "底池为 {due}，但各家所得加上抽水是 {paid_out}"
            ));
        }
        let rakes = audit_winnings(table, &claimed, fees, &parsed.names)?;
        let settlement = |(seat, rake): (usize, Chips)| {
            let received: Chips = self.cash_outs(order[seat]).map(|amount| scale.units(amount)).sum();
            let given_up = if claimed[seat].is_none() { won[seat] - rake } else { 0 };
            Settlement { rake, cash_out: received - given_up }
        };
        Ok(rakes.into_iter().enumerate().map(settlement).collect())
    }
}

/// Returns the cards that a street's line adds, if any. Each line repeats the board so far, and a second run
/// may repeat the streets that it shares with the first.
fn new_cards(boards: &mut [Board], run: usize, board: Board) -> Result<Option<Board>, Message> {
    let before = if board.len() > 3 { board.len() - 1 } else { 0 };
    let known = if boards[run].is_empty() { boards[0] } else { boards[run] };
    if !known.starts_with(&board[..before]) {
        return Err(message!("the board does not repeat the earlier cards", "公共牌与先前发出的不一致"));
    }
    boards[run] = board;
    Ok((run == 0 || !boards[0].starts_with(&board)).then(|| board[before..].iter().copied().collect()))
}
