use qipai_engine::{Decision, Notation, Random, Rng, Seat, Step, Table};
use qipai_junqi::{Action, Event, Junqi, Kind, Layout, Piece};
use qipai_parts::suite::{self, CoachTest, Redeal};
use qipai_parts::{Advice, Block, Bots, Coach, CoachRequest, Grade};

use crate::play;
use crate::rules::{say, table};

fn advise(table: &Table<Junqi>, seat: Seat) -> Advice<Junqi> {
    Junqi::advise(&table.info_state(seat), &CoachRequest::default())
}

fn after(rules: &[&str], moves: &str) -> Table<Junqi> {
    let mut table = table(rules);
    for text in moves.split_whitespace() {
        say(&mut table, text).unwrap();
    }
    table
}

fn grade(table: &Table<Junqi>, seat: Seat, text: &str) -> Grade {
    let info = table.info_state(seat);
    Junqi::judge(&info, &Junqi::parse(&info.view, text).unwrap()).unwrap().grade
}

fn bars(advice: &Advice<Junqi>, point: &str) -> Vec<String> {
    let (_, blocks) = advice.spots.iter().find(|(name, _)| name == point).unwrap();
    let bars = blocks.iter().flat_map(|block| if let Block::Bars(bars) = block { &bars[..] } else { &[] });
    bars.map(|bar| format!("{} {}", bar.label, bar.figure)).collect()
}

/// Shuffles the opponents' officers that have neither moved nor been attacked. Flags, mines and bombs stay where they
/// are, since only they are restricted in where they may start.
fn redeal(steps: &mut [Step<Junqi>], table: &Table<Junqi>, seat: Seat, rng: &mut Rng) {
    let mut touched = Vec::new();
    for (_, event) in table.log() {
        if let Event::Moved(result) = event {
            touched.push(result.piece);
            touched.extend(result.target);
        }
    }
    let mut shuffle = |owner: Seat, layout: &mut Layout| {
        if owner.0 % 2 == seat.0 % 2 {
            return;
        }
        let is_free = |&slot: &usize| {
            let is_officer = !matches!(layout.0[slot], None | Some(Kind::Flag | Kind::Mine | Kind::Bomb));
            is_officer && !touched.contains(&Piece::new(owner, slot))
        };
        let slots: Vec<usize> = (0..layout.0.len()).filter(is_free).collect();
        let mut kinds: Vec<_> = slots.iter().map(|&slot| layout.0[slot]).collect();
        rng.shuffle(&mut kinds);
        for (slot, kind) in slots.into_iter().zip(kinds) {
            layout.0[slot] = kind;
        }
    };
    for step in steps {
        match step {
            Step::Chance(layouts) => {
                for (owner, layout) in Seat::all(layouts.len()).zip(layouts) {
                    shuffle(owner, layout);
                }
            }
            Step::Act(owner, Action::Arrange(layout) | Action::Ready(layout)) => shuffle(*owner, layout),
            Step::Act(..) => {}
        }
    }
}

#[test]
fn the_coach_passes_the_shared_suite() {
    let check = |rules: &[&str], stride, redeal: Option<Redeal<Junqi>>| {
        let player = Junqi::bot("easy").unwrap();
        suite::check_coach(rules, CoachTest { hands: 1, stride, player, redeal });
    };
    check(&["quiet=8"], 5, Some(redeal));
    check(&["preset=4gj", "quiet=8"], 10, Some(redeal));
    check(&["seats=2", "visibility=open"], 40, None);
}

#[test]
fn a_flag_within_reach_is_taken_and_its_owner_was_warned() {
    let mut chances = 0;
    for seed in 0..4 {
        play(&["seats=2", "visibility=open"], "medium", seed, |table, seat| {
            let info = table.info_state(seat);
            let takes_flag = |action: &Action| {
                let Action::Move(_, to) = action else { return false };
                info.view.public.cells[*to]
                    .is_some_and(|piece| info.view.ranks[piece.index()] == Some(Kind::Flag))
            };
            let actions = info.legal_actions();
            let Some(other) =
                actions.iter().find(|action| !takes_flag(action)).filter(|_| actions.iter().any(takes_flag))
            else {
                return;
            };
            assert!(takes_flag(&advise(table, seat).advised.unwrap().0));
            assert!(Junqi::judge(&info, other).unwrap().loss > 0.0);
            assert!(format!("{:?}", advise(table, seat.next(2)).panels[2]).contains("can take your flag"));
            chances += 1;
        });
    }
    assert!(chances > 0);
}

#[test]
fn leaving_the_marshal_next_to_a_known_bomb_is_an_error() {
    let table = after(&["seats=2", "visibility=open"], "g6-g12 i13-h13");
    assert!(Junqi::notate(&advise(&table, Seat(0)).advised.unwrap().0).starts_with("g12-"));
    assert!(grade(&table, Seat(0), "k6-j5") >= Grade::Inaccuracy);
}

#[test]
fn every_hidden_piece_has_its_likely_ranks_on_and_off_turn() {
    let start = advise(&after(&[], ""), Seat(0));
    assert_eq!(start.spots.len(), 75);
    assert!(bars(&start, "f7").last().unwrap().starts_with("g6-f7 marshal"));
    let later = advise(&after(&["seats=2"], "g6-g12"), Seat(0));
    assert_eq!((later.spots.len(), later.advised), (24, None));
    let loser = advise(&after(&["seats=2"], "g6-g12"), Seat(1));
    assert!(!format!("{:?}", bars(&loser, "g12")).contains("engineer"));
}

#[test]
fn a_marshal_in_a_headquarters_is_swapped_out() {
    let mut table = suite::table::<Junqi>(&[]);
    table.deal(&mut Rng::new(0)).unwrap();
    let layout = Layout::read("21523/7.B.8/63.47/4.B.6/1M215/MFM93").unwrap();
    table.decide(Seat(0), Decision::plain(Action::Arrange(layout))).unwrap();
    let judged = Junqi::judge(&table.info_state(Seat(0)), &Action::Ready(layout)).unwrap();
    assert!(judged.grade >= Grade::Mistake, "{judged:?}");
    table.decide(Seat(0), Decision::plain(advise(&table, Seat(0)).advised.unwrap().0)).unwrap();
    assert!(matches!(advise(&table, Seat(0)).advised, Some((Action::Ready(_), _))));
}

#[test]
fn an_even_game_is_played_on_though_a_draw_is_no_error() {
    let mut table = after(&["seats=2"], &"i6-h5 i12-j13 h5-i6 j13-i12 ".repeat(5));
    assert_eq!(grade(&table, Seat(0), "resign"), Grade::Blunder);
    say(&mut table, "draw").unwrap();
    assert_eq!(advise(&table, Seat(1)).advised.unwrap().0, Action::Decline);
    assert_eq!(grade(&table, Seat(1), "accept"), Grade::Good);
}

#[test]
fn the_fifth_skip_is_judged_like_resigning() {
    let table = after(&["seats=2"], &"skip ".repeat(8));
    assert_eq!(grade(&table, Seat(0), "skip"), Grade::Blunder);
}
