//! `qipai rpc play`. The protocol carries no money, so the bankrolls are kept here.

use qipai_engine::{Lang, tr};
use qipai_parts::{Line, Tone};
use qipai_rpc::{DECKS, Verdict};

use super::args::PlayArgs;
use super::prompt::Prompt;
use super::remote::Remote;
use super::screen;
use crate::app::{Outcome, Stop};
use crate::console;

const MAX_MONEY: u64 = 1_000_000_000;

struct Sitting {
    remote: Remote,
    prompt: Prompt,
    lang: Lang,
    decks: u32,
    player: u64,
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
    let mut prompt = Prompt::new(lang);
    let decks = u64::from(*DECKS.start())..=u64::from(*DECKS.end());
    let decks = prompt.number(lang.pick("How many decks?", "用几副牌？"), decks, 6)? as u32;
    let player = prompt.number(lang.pick("Your bankroll?", "你的本金？"), 1..=MAX_MONEY, 100)?;
    let dealer = prompt.number(lang.pick("The dealer's bankroll?", "庄家的本金？"), 1..=MAX_MONEY, player)?;

    let mut sitting = Sitting { remote, prompt, lang, decks, player, dealer, bet: player.div_ceil(10) };
    let outcome = sitting.play_out();
    let money = sitting.player;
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

impl Sitting {
    fn play_out(&mut self) -> Outcome {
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
        // No more than either side could pay.
        let most = self.player.min(self.dealer);
        self.bet = self.prompt.number(lang.pick("Your bet?", "下注多少？"), 1..=most, self.bet.min(most))?;
        let verdict = loop {
            if let Some(verdict) = state.verdict {
                break verdict;
            }
            let Some(next) = self.remote.play(self.prompt.play()?)? else {
                let words = lang.pick(
                    "The server has dropped this round, so your bet is returned.",
                    "服务器已丢弃这一局，赌注退回。",
                );
                return Ok(console::show([Line::new(Tone::Accent, words)])?);
            };
            state = next;
            console::show(screen::table(&state, lang))?;
        };
        (self.player, self.dealer) = match verdict {
            Verdict::PlayerWins => (self.player + self.bet, self.dealer - self.bet),
            Verdict::DealerWins => (self.player - self.bet, self.dealer + self.bet),
            Verdict::Push => (self.player, self.dealer),
        };
        Ok(console::show([screen::result(&state, verdict, self.bet, lang)])?)
    }
}
