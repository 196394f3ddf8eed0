//! Plays random games in which every legal move is listed before one is chosen, as most engines do. The bot `random`
//! can sample a move without that. It prints the number of games, for `benchmarks/run.py` to time.
//!
//! Usage: `listing GAME GAMES [RULE=VALUE]...`

use qipai_catalog::{GameVisitor, with_game};
use qipai_engine::{Message, RandomPlayer, Rng, Rules, Seats, Table, TakeTurn, Turn};
use qipai_parts::Playable;

struct Listing<'a> {
    games: u64,
    rules: &'a [String],
}

impl GameVisitor for Listing<'_> {
    type Output = Result<(), Message>;

    fn run<G: Playable>(self) -> Self::Output {
        let explain = |illegal| G::explain(&illegal);
        let mut table = Table::<G>::new(G::setup(&Rules::parse(G::RULES, self.rules)?)?).map_err(explain)?;
        table.set_bookkeeping(Seats::NONE, false);
        let opening = table.game().clone();
        let mut player = RandomPlayer::<G>::default();
        let mut rng = Rng::new(1);
        for _ in 0..self.games {
            table.restart(&opening);
            loop {
                match table.turn() {
                    Turn::Chance => table.deal(&mut rng),
                    Turn::Awaiting(seats) => {
                        player.take_turn(&mut table, seats.first().unwrap_or_default(), &mut rng)
                    }
                    Turn::Over => break,
                }
                .map_err(explain)?;
            }
        }
        println!("{}", self.games);
        Ok(())
    }
}

fn main() -> Result<(), String> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [game, games, rules @ ..] = &words[..] else {
        return Err("usage: listing GAME GAMES [RULE=VALUE]...".into());
    };
    let games = games.parse().map_err(|_| "GAMES is a whole number")?;
    with_game(game, Listing { games, rules }).flatten().map_err(|problem| problem.to_string())
}
