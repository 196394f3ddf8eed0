//! Reads one hand of a PokerStars or GGPoker history.

use qipai_engine::{Message, Seat, Seats, Table, excerpt, message};
use qipai_parts::ImportedHand;

use super::amount::Scale;
use super::metadata::{Metadata, unsupported_variant};
use super::parsed_hand::{HistoryStep, ParsedHand, Replay, audit_winnings, uncalled_bets, winnings};
use super::site_lines;
use super::site_lines::{Header, PlayerLine, SeatedPlayer, strip_prefix_ignoring_case};
use crate::cards::Board;
use crate::rules::{
    Action, Holdem, House, Illegal, MAX_RUNS, Phase, SeatSetup, Settlement, Setup, TableRules,
};
use crate::types::{BySeat, Chips, MAX_SEATS};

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

pub(super) fn is_table(line: &str) -> bool {
    strip_prefix_ignoring_case(line.trim_start(), "table '")
        .is_some_and(|rest| rest.to_ascii_lowercase().contains("seat #"))
}

enum Item {
    /// By the index of a seated player.
    PlayerLine(usize, PlayerLine),
    Street(usize, Board),
}

/// A hand's lines, sorted out but not yet judged.
struct SiteHand<'a> {
    header: Header,
    table: Option<&'a str>,
    button: Option<u32>,
    seated: Vec<SeatedPlayer<'a>>,
    /// Each with its line number.
    items: Vec<(usize, Item)>,
    hero: Option<usize>,
    drop: f64,
    /// The summary's line, pot and fees.
    total: Option<(usize, f64, f64)>,
    /// Old histories count an uncalled bet in the pot, and have no line for it.
    returns_bets: bool,
    in_summary: bool,
}

pub(super) fn read(hand: &[(usize, String)]) -> Result<ImportedHand<Holdem>, Message> {
    let (first, last) = (hand[0].0, hand[hand.len() - 1].0);
    if !is_header(&hand[0].1) {
        return Err(message!("the hand's first line is missing or damaged", "这手牌的第一行缺失或已损坏")
            .at_line(first));
    }
    let mut site_hand = SiteHand {
        header: site_lines::header(&hand[0].1).map_err(|problem| problem.at_line(first))?,
        table: None,
        button: None,
        seated: Vec::new(),
        items: Vec::new(),
        hero: None,
        drop: 0.0,
        total: None,
        returns_bets: false,
        in_summary: false,
    };
    for (number, line) in &hand[1..] {
        site_hand.add(*number, line.trim()).map_err(|problem| problem.at_line(*number))?;
    }
    let order = site_hand.order().map_err(|problem| problem.at_line(first))?;
    let scale = site_hand.scale().map_err(|problem| problem.at_line(first))?;
    let posts = |(.., said): (_, _, PlayerLine)| matches!(said, PlayerLine::Small(_) | PlayerLine::Big(_));
    if !site_hand.said().any(posts) && site_hand.total.is_some() {
        return Err(unsupported_variant("a bomb pot, with no blinds").at_line(first));
    }
    site_hand.check_cash_outs()?;
    let mut parsed = site_hand.parsed(&order, scale)?;
    let Replay { table, fault } = parsed.replay().map_err(|problem| problem.at_line(first))?;
    let about = Metadata {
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
            let checked = site_hand.check_result(
                &table,
                &parsed,
                &order,
                [pot, fees].map(|amount| scale.units(amount)),
                scale,
            );
            checked.map(|settlements| parsed.settle(settlements)).err().map(|problem| problem.at_line(line))
        }
        (None, Some((line, ..))) => Some(
            message!("the summary comes before the hand is over", "这手牌还没打完就出现了结算").at_line(line),
        ),
        (None, None) => {
            Some(message!("the history breaks off before its summary", "记录在结算之前中断了").at_line(last))
        }
    };
    Ok(parsed.into_imported(&table, &about, fault))
}

impl<'a> SiteHand<'a> {
    fn add(&mut self, number: usize, line: &'a str) -> Result<(), Message> {
        // Names can hold anything, so a line is matched against those seated, longest first.
        let named = |text: &'a str| {
            let mut found: Vec<_> = self
                .seated
                .iter()
                .enumerate()
                .filter_map(|(at, player)| Some((at, strip_prefix_ignoring_case(text, player.name)?)))
                .collect();
            found.sort_by_key(|&(at, rest)| (rest.len(), !text.starts_with(self.seated[at].name)));
            found
        };
        let said = named(line).into_iter().find_map(|(at, rest)| Some((at, site_lines::said(rest)?)));
        if self.in_summary {
            let seat_line = strip_prefix_ignoring_case(line, "seat ").and_then(|rest| rest.split_once(": "));
            if let Some(total) = site_lines::total(line) {
                self.total = Some(total.map(|(pot, fees)| (number, pot, fees))?);
            } else if let Some(&(player, rest)) =
                seat_line.map(|(_, rest)| named(rest)).unwrap_or_default().first()
            {
                self.items.push((number, Item::PlayerLine(player, site_lines::holds(rest)?)));
            } else if let Some((player, Ok(said @ PlayerLine::CashOut(_)))) = said {
                self.items.push((number, Item::PlayerLine(player, said)));
            }
        } else if let Some((player, said)) = said {
            self.items.push((number, Item::PlayerLine(player, said?)));
        } else if let Some(street) = site_lines::street(line) {
            self.items.push((number, street.map(|(run, board)| Item::Street(run, board))?));
        } else if let Some(&(player, rest)) =
            strip_prefix_ignoring_case(line, "dealt to ").map(named).unwrap_or_default().first()
        {
            let said = site_lines::holds(rest)?;
            self.hero = self.hero.or(matches!(said, PlayerLine::Holds(Some(_))).then_some(player));
            self.items.push((number, Item::PlayerLine(player, said)));
        } else if let Some(seated) =
            site_lines::seated(line).filter(|_| self.items.is_empty() && self.seated.len() <= MAX_SEATS + 1)
        {
            self.seated.push(seated?);
        } else if let Some(rest) =
            strip_prefix_ignoring_case(line, "table '").filter(|_| self.seated.is_empty())
        {
            let (name, rest) = rest.rsplit_once('\'').unwrap_or_default();
            self.table = Some(name);
            self.button = rest.split_once('#').and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
        } else if let Some(rest) = strip_prefix_ignoring_case(line, "cash drop to pot") {
            self.drop += site_lines::amount(rest)?;
        } else if strip_prefix_ignoring_case(line, "uncalled bet").is_some() {
            self.returns_bets = true;
        } else {
            let words = named(line).first().map_or(line, |&(_, rest)| rest);
            let currency = self.seated.first().map_or("", |player| player.currency);
            if site_lines::moves_money(words, currency) {
                return Err(message!(
                    "`{}` names an amount, but is not understood",
                    "`{}` 涉及数额，但无法识别",
                    excerpt(line, 80)
                ));
            }
            self.in_summary = strip_prefix_ignoring_case(line, "*** summary").is_some();
        }
        Ok(())
    }

    fn said(&self) -> impl Iterator<Item = (usize, usize, PlayerLine)> + Clone {
        self.items.iter().filter_map(|(line, item)| match *item {
            Item::PlayerLine(player, said) => Some((*line, player, said)),
            Item::Street(..) => None,
        })
    }

    /// What a player got from the house, or paid it, outside the pots.
    fn cash_outs(&self, player: usize) -> impl Iterator<Item = f64> + Clone {
        self.said().filter_map(move |(_, other, said)| match said {
            PlayerLine::CashOut(amount) if other == player => Some(amount),
            _ => None,
        })
    }

    fn check_cash_outs(&self) -> Result<(), Message> {
        let unpriced = self.said().find(|&(_, player, said)| {
            matches!(said, PlayerLine::ChoosesCashOut) && self.cash_outs(player).next().is_none()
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

    /// The players who were dealt in, from the left of the button.
    fn order(&self) -> Result<Vec<usize>, Message> {
        let button = self
            .button
            .ok_or_else(|| message!("no line says which seat is the button", "没有哪一行说明庄家的座位"))?;
        let takes_part = |at: usize| {
            self.said().any(|(_, player, said)| {
                player == at && !matches!(said, PlayerLine::Holds(None) | PlayerLine::Waits)
            })
        };
        let waits = |at: usize| {
            self.seated[at].away
                || self.said().any(|(_, player, said)| player == at && matches!(said, PlayerLine::Waits))
        };
        let mut order: Vec<usize> = (0..self.seated.len())
            .filter(|&at| takes_part(at) || !waits(at) && self.seated[at].stack > 0.0)
            .collect();
        order.sort_by_key(|&at| (self.seated[at].number <= button, self.seated[at].number));
        if (2..=MAX_SEATS).contains(&order.len()) { Ok(order) } else { Err(Illegal::BadSeats.message()) }
    }

    /// Money is counted in cents even when every amount is whole, since a pot may be split or raked.
    fn scale(&self) -> Result<Scale, Message> {
        let amounts = self.said().filter_map(|(.., said)| match said {
            PlayerLine::Ante(amount)
            | PlayerLine::Small(amount)
            | PlayerLine::Big(amount)
            | PlayerLine::Both(amount)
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

    /// A header may be a level ahead of the hand, so a big blind that was posted in full overrules it.
    fn blinds(&self) -> [f64; 2] {
        let Header { small_blind, big_blind, .. } = self.header;
        let posted = self.said().find_map(|(_, player, said)| match said {
            PlayerLine::Big(amount) => Some((player, amount)),
            _ => None,
        });
        let Some((poster, posted)) = posted else { return [small_blind, big_blind] };
        let ante = self.said().find_map(|(_, player, said)| match said {
            PlayerLine::Ante(amount) if player == poster => Some(amount),
            _ => None,
        });
        // The margin is below the smallest coin, and above the error of a floating-point sum.
        let is_all_in = posted + ante.unwrap_or(0.0) > self.seated[poster].stack - 1e-7;
        if is_all_in || posted <= 0.0 || posted >= big_blind {
            return [small_blind, big_blind];
        }
        let small = self.said().find_map(|(.., said)| match said {
            PlayerLine::Small(amount) => Some(amount),
            _ => None,
        });
        [small.unwrap_or(small_blind).min(posted), posted]
    }

    fn setup(&self, order: &[usize], scale: Scale) -> Setup {
        let [small_blind, big_blind] = self.blinds().map(|amount| scale.units(amount));
        let stacks = order.iter().map(|&player| scale.units(self.seated[player].stack));
        let mut seat_setups: BySeat<SeatSetup> =
            stacks.map(|stack| SeatSetup { stack, bought: stack, ..SeatSetup::default() }).collect();
        let (mut small, mut big) = (None, None);
        for (_, player, said) in self.said() {
            let Some(seat) = order.iter().position(|&other| other == player) else { continue };
            let place = &mut seat_setups[seat];
            match said {
                PlayerLine::Ante(amount) => place.ante = scale.units(amount),
                PlayerLine::Small(amount) if small.is_none() && big.is_none() => {
                    (small, place.blind) = (Some(seat), scale.units(amount))
                }
                PlayerLine::Small(amount) => place.dead = scale.units(amount),
                PlayerLine::Big(amount) => (big, place.blind) = (big.or(Some(seat)), scale.units(amount)),
                PlayerLine::Both(amount) => {
                    (place.blind, place.dead) = (big_blind, (scale.units(amount) - big_blind).max(0))
                }
                PlayerLine::Straddle(amount) => place.blind = scale.units(amount),
                _ => {}
            }
        }
        // An ante that one seat pays for the table is dead money.
        if seat_setups.iter().filter(|place| place.ante > 0).count() == 1 {
            seat_setups.iter_mut().for_each(|place| place.dead += std::mem::take(&mut place.ante));
        }
        // A big blind who is all-in posts less or nothing, and the price stands all the same.
        let big =
            big.unwrap_or(small.map_or(usize::from(order.len() > 2), |small| (small + 1) % order.len()));
        if seat_setups[big].blind + seat_setups[big].ante + seat_setups[big].dead >= seat_setups[big].stack {
            seat_setups[big].blind = seat_setups[big].blind.max(big_blind);
        }
        let ante = seat_setups.iter().map(|place| place.ante).max().unwrap_or(0);
        let reruns = self
            .items
            .iter()
            .map(|(_, item)| if let Item::Street(run, _) = item { *run as u8 } else { 0 })
            .max();
        Setup {
            rules: TableRules { small_blind, big_blind, ante, ..TableRules::default() },
            seats: seat_setups,
            // Heads-up the small blind has the button, even if the marker lies on an empty seat.
            button: Seat(if order.len() == 2 { 1 - big } else { order.len() - 1 } as u8),
            big: Seat(big as u8),
            rebought: Seats::NONE,
            house: House {
                decimals: scale.decimals,
                reruns: reruns.unwrap_or(0),
                cap: self.header.cap.map(|cap| scale.units(cap)),
                drop: scale.units(self.drop),
                mucks: Seats::NONE,
            },
            settlements: Vec::new(),
        }
    }

    fn parsed(&self, order: &[usize], scale: Scale) -> Result<ParsedHand, Message> {
        let names = order.iter().map(|&player| self.seated[player].name.into()).collect();
        let holes = order.iter().map(|_| None).collect();
        let mut parsed = ParsedHand { setup: self.setup(order, scale), names, holes, steps: Vec::new() };
        let (mut boards, mut reruns) = ([Board::default(); MAX_RUNS], Vec::new());
        for &(line, ref item) in &self.items {
            let (seat, said) = match *item {
                Item::PlayerLine(player, said)
                    if let Some(seat) = order.iter().position(|&other| other == player) =>
                {
                    (Seat(seat as u8), said)
                }
                Item::PlayerLine(..) => continue,
                Item::Street(run, board) => {
                    let new = new_cards(&mut boards, run, board).map_err(|problem| problem.at_line(line))?;
                    let steps = if run == 0 { &mut parsed.steps } else { &mut reruns };
                    steps.extend(new.map(|cards| (line, HistoryStep::Board(cards))));
                    continue;
                }
            };
            if let PlayerLine::Folds(hole) | PlayerLine::Holds(hole) = said {
                parsed.reveal(seat, hole).map_err(|problem| problem.at_line(line))?;
            }
            parsed.steps.push((
                line,
                match said {
                    PlayerLine::Folds(_) => HistoryStep::Act(seat, Action::Fold),
                    PlayerLine::Calls(amount) => HistoryStep::Call(seat, scale.units(amount)),
                    PlayerLine::Bets(amount) => HistoryStep::Bet(seat, scale.units(amount)),
                    PlayerLine::RaisesTo(amount) => HistoryStep::Raise(seat, scale.units(amount)),
                    PlayerLine::Mucks => {
                        parsed.muck(seat);
                        continue;
                    }
                    _ => continue,
                },
            ));
        }
        parsed.steps.append(&mut reruns);
        Ok(parsed)
    }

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
            let collected = self.said().filter_map(|(_, other, said)| match said {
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
        for (seat, chips) in uncalled_bets(table).filter(|_| !self.returns_bets) {
            if pot == public.pot + chips {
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

/// The cards that a street's line adds. Each line repeats the board so far, and a second run may repeat the
/// streets that it shares with the first.
fn new_cards(boards: &mut [Board], run: usize, board: Board) -> Result<Option<Board>, Message> {
    let before = if board.len() > 3 { board.len() - 1 } else { 0 };
    let known = if boards[run].is_empty() { boards[0] } else { boards[run] };
    if !known.starts_with(&board[..before]) {
        return Err(message!("the board does not repeat the earlier cards", "公共牌与先前发出的不一致"));
    }
    boards[run] = board;
    Ok((run == 0 || !boards[0].starts_with(&board)).then(|| board[before..].iter().copied().collect()))
}
