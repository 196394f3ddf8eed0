//! `qipai rpc play`. The protocol carries no money, so the bankrolls are kept here.

use qipai_engine::{Lang, tr};
use qipai_parts::{Line, Tone};
use qipai_rpc::{DECKS, Verdict};

use super::args::PlayArgs;
use super::questions::Questions;
use super::remote::Remote;
use super::screen;
use crate::app::{Outcome, Stop};
use crate::console;

const DEFAULT_DECKS: u64 = 6;
const DEFAULT_BANKROLL: u64 = 100;
const MAX_MONEY: u64 = 1_000_000_000;

struct Session {
    remote: Remote,
    questions: Questions,
    lang: Lang,
    decks: u32,
    /// The player's bankroll.
    player: u64,
    /// The dealer's bankroll.
    dealer: u64,
    /// The latest bet, which Enter repeats.
    bet: u64,
}

pub(super) fn run(lang: Lang, args: &PlayArgs) -> Outcome {
    let remote = Remote::connect(args)?;
    let rules = lang.pick(
        "A win pays 1 to 1, and the dealer stands on 17. Type quit to leave.",
        "赢一注赔一注，庄家满 17 点停牌。输入 quit 退出。",
    );
    console::show([Line::new(Tone::Accent, remote.greeting().get(lang)), Line::new(Tone::Faint, rules)])?;
    let mut questions = Questions::new(lang);
    let decks = u64::from(*DECKS.start())..=u64::from(*DECKS.end());
    let decks = questions.number(lang.pick("How many decks?", "用几副牌？"), decks, DEFAULT_DECKS)? as u32;
    let player =
        questions.number(lang.pick("Your bankroll?", "你的本金？"), 1..=MAX_MONEY, DEFAULT_BANKROLL)?;
    let dealer =
        questions.number(lang.pick("The dealer's bankroll?", "庄家的本金？"), 1..=MAX_MONEY, player)?;

    let mut session = Session { remote, questions, lang, decks, player, dealer, bet: player.div_ceil(10) };
    let outcome = session.play_until_broke();
    let money = session.player;
    let farewell = match &outcome {
        Ok(()) if money == 0 => {
            Line::new(Tone::Bad, lang.pick("You are broke. The dealer wins.", "你输光了，庄家获胜。"))
        }
        Ok(()) => Line::new(
            Tone::Good,
            tr!(lang, "The dealer is broke. You win, with {money}!", "庄家输光了，你带着 {money} 获胜！"),
        ),
        Err(Stop::Interrupted) => return outcome,
        Err(_) => Line::plain(tr!(lang, "You leave with {money}.", "你带着 {money} 离桌。")),
    };
    let shown = console::show([Line::default(), farewell]);
    outcome.and(Ok(shown?))
}

impl Session {
    fn play_until_broke(&mut self) -> Outcome {
        let mut round = 0;
        while self.player > 0 && self.dealer > 0 {
            round += 1;
            self.play_round(round)?;
        }
        Ok(())
    }

    fn play_round(&mut self, round: u64) -> Outcome {
        let lang = self.lang;
        let mut state = self.remote.deal(self.decks)?;
        console::show([Line::default(), screen::heading(round, self.player, self.dealer, lang)])?;
        console::show(screen::table(&state, lang))?;
        // A bet is no more than either side could pay.
        let max = self.player.min(self.dealer);
        self.bet = self.questions.number(lang.pick("Your bet?", "下注多少？"), 1..=max, self.bet.min(max))?;
        let verdict = loop {
            if let Some(verdict) = state.verdict {
                break verdict;
            }
            let play = self.questions.play()?;
            let Some(next) = self.remote.play(play)? else {
                let words = lang.pick(
                    "The server has dropped this round, so your bet is returned.",
                    "服务器已丢弃这一局，赌注退回。",
                );
                return Ok(console::show([Line::new(Tone::Accent, words)])?);
            };
            state = next;
            console::show(screen::table(&state, lang))?;
        };
        match verdict {
            Verdict::PlayerWins => {
                self.player += self.bet;
                self.dealer -= self.bet;
            }
            Verdict::DealerWins => {
                self.player -= self.bet;
                self.dealer += self.bet;
            }
            Verdict::Push => {}
        }
        Ok(console::show([screen::result(&state, verdict, self.bet, lang)])?)
    }
}
