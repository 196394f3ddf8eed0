// Generated from Rust. `QIPAI_BLESS=1 ./test` rewrites it.

export type Bar = { label: string, figure: string, length: number | null, detail: string | null, is_best: boolean, };

export type Block = { "type": "text", text: string, } | { "type": "note", text: string, } | { "type": "facts", facts: Array<[string, string]>, } | { "type": "bars", bars: Array<Bar>, } | { "type": "grid", caption: string, legend: Array<[string, Shade]>, cells: Array<[string, Array<number>]>, marked: number | null, };

/**
 * Values to change. `null` restores a default, and a key that is left out stays as it is.
 * So does a secret that is left empty.
 */
export type Changes = { values: Record<string, string | number | null>, };

export type Choice = { value: string, label: string, };

export type CoachStyle = "concise" | "gto";

export type Coaching = { 
/**
 * The move, and the line about it.
 */
advised: [string, string] | null, panels: Array<Panel>, spots: { [key in string]: Array<Block> }, 
/**
 * The seat's last move, in a game that corrects at once.
 */
correction: Judged | null, has_styles: boolean, 
/**
 * It is a quick answer, and the full advice is worth asking for.
 */
is_provisional: boolean, };

export type Control = { "type": "text" } | { "type": "secret" } | { "type": "headers" } | { "type": "number", least: number, most: number, whole: boolean, } | { "type": "choice", options: Array<Choice>, };

/**
 * One seat's hand.
 */
export type Digest = { hand: number, seat: number, 
/**
 * Only digests of the same game, category and player may be added up.
 */
game: string, category: string | null, player: string, caption: string, 
/**
 * A hand that fails or was left has none.
 */
result: number | null, result_unit: string, loss: number, loss_unit: string, 
/**
 * The worst of its moves.
 */
grade: Grade, habits: Array<[string, boolean]>, own_losses: Array<OwnLoss>, };

export type Digests = { hands: Array<Digest>, 
/**
 * The hand to ask for next.
 */
next: number | null, 
/**
 * The hands of a file that had come before, and are left out.
 */
repeats: number, 
/**
 * The hands, and the files of a zip, that could not be read, and the first causes.
 */
skipped_hands: number, skipped_files: number, causes: Array<string>, };

/**
 * What a game's drill can deal.
 */
export type Drill = { 
/**
 * Each kind's key and name. A game without a drill has none.
 */
kinds: Array<[string, string]>, loss_unit: string, };

export type DrillSpot = { position: Position, 
/**
 * How the hand got here.
 */
story: string, };

export type Exchange = { 
/**
 * The frame that shows the move.
 */
frame: number, seat: number, 
/**
 * Empty while it is the same as at this seat's last move.
 */
system: string, prompt: string, tries: Array<Try>, 
/**
 * Which bot moved instead, and why.
 */
fallback: string | null, input_tokens: number, output_tokens: number, milliseconds: number, };

export type Field = { key: string, label: string, help: string, 
/**
 * What an empty value means.
 */
default: string, control: Control, };

/**
 * Results are in big blinds, after rake.
 */
export type Figures = { hands: number, result: number, 
/**
 * The result with all-ins at their equity.
 */
all_in_result: number, 
/**
 * The part of the result that came from hands that the player took to a showdown.
 */
showdown_result: number, rake: number, 
/**
 * The result in 100 hands, and half the width of its 95% interval.
 */
per_100: number, margin: number | null, 
/**
 * The result of cash games in each currency, by its sign. Chips have the empty sign.
 */
money: { [key in string]: number }, samples: { [key in Stat]?: Sample }, 
/**
 * Bets and raises for each call, after the flop.
 */
aggression_factor: number | null, };

export type Form = { fields: Array<Field>, 
/**
 * `null` stands for the default.
 */
values: Record<string, string | number | null>, model_fields: Array<Field>, models: Array<ModelForm>, 
/**
 * What the environment makes of `llm`, if it says anything.
 */
from_environment: string | null, };

export type Frame = { view: unknown, log: Array<LogLine>, };

export type GameCard = { id: GameId, name: string, 
/**
 * Under the default rules.
 */
seats: number, bots: Array<Choice>, models: Array<Choice>, 
/**
 * The bots that fill empty seats, in turn.
 */
house: Array<string>, rules: Array<RuleCard>, };

export type GameId = "2048" | "blackjack" | "doudizhu" | "holdem" | "junqi";

export type GameProfile = { scale: Scale, standing: Standing, history: Array<Point>, 
/**
 * Positions name a person's hidden cards, so only they are given these.
 */
mistakes: Mistakes | null, };

export type GameStandings = { scale: Scale, rows: Array<Standing>, };

/**
 * A tournament's chips are not money, so the two are never added together.
 */
export type GameType = "cash" | "tournament";

export type Grade = "good" | "inaccuracy" | "mistake" | "blunder";

/**
 * The results after the first `hands` hands.
 */
export type GraphPoint = { hands: number, date: string | null, result: number, all_in_result: number, showdown_result: number, };

export type HandCounts = { cash: number, tournament: number, };

/**
 * What the coach has found wrong in a hand, or in its decisions of one kind.
 */
export type HandErrors = { loss: number, 
/**
 * The worst move's step in the record, and its grade.
 */
step: number, grade: Grade, verdict: string, };

export type HandList = { total: number, page: number, pages: number, hands: Array<ListedHand>, };

export type HandOrder = "latest" | "earliest" | "pot" | "won" | "lost" | "errors";

export type HandReport = { 
/**
 * Such as `AsKh`, with the higher card first.
 */
hand: string, 
/**
 * Such as `AKs`, `AKo` or `AA`.
 */
class: string, 
/**
 * The hand's weight, of which the range's largest is 1, times the chance that it makes its player's moves so far.
 */
reach: number, 
/**
 * The chance that the player holds this hand here, allowing for the opponent's cards.
 */
share: number, equity: number, 
/**
 * The chance of each move.
 */
strategy: Array<number>, 
/**
 * The expected chips of each move from here on, with folding as 0.
 */
values: Array<number>, 
/**
 * Such as "top pair" or "flush draw".
 */
made: string, };

/**
 * A WebSocket client's first message.
 */
export type Hello = { token: string, lang: 'en' | 'zh', };

export type Import = { id: string, name: string, 
/**
 * Seconds since 1970.
 */
time: number, parts: number, parts_done: number, added: number, 
/**
 * The hands that the person had already, or that came twice.
 */
repeats: number, skipped_hands: number, skipped_files: number, causes: Array<ImportCause>, };

/**
 * The first hand or file that was left out for one reason.
 */
export type ImportCause = { file: string, 
/**
 * The hand's number in its file. There is none if the whole file was left out.
 */
hand: number | null, why: string, 
/**
 * How many were left out for this reason, with the first.
 */
count: number, };

export type Join = { name?: string, 
/**
 * The first open one, unless given.
 */
seat?: number, 
/**
 * A token of the client's choosing, which makes the request safe to repeat.
 */
token?: string, 
/**
 * A key of the client's choosing. With it, whoever joins becomes one of the room's people.
 */
key?: string, };

export type Joined = { seat: number, 
/**
 * A person gets none, since their key opens the seat.
 */
token: string | null, };

export type Judged = { step: number, grade: Grade, verdict: string, loss: string, position: string, played: string, best: string, 
/**
 * The better move, in the game's notation.
 */
best_move: string, reason: string, prospects: number, 
/**
 * Whether the position before the move can be opened in the solver.
 */
has_solver_spot: boolean, };

export type LeaderboardPage = { title: string, html: string, css: string, } | PublishedGame;

export type Leak = { key: string, name: string, decisions: number, 
/**
 * The decisions that were not good, and the big blinds that they lost.
 */
errors: number, loss: number, };

export type Leaks = { hands: number, judged: number, 
/**
 * The big blinds in the pots of all these hands, and of those that are judged.
 */
pots: number, judged_pots: number, 
/**
 * The kinds that have come up, the dearest first.
 */
kinds: Array<Leak>, };

/**
 * All amounts are in big blinds.
 */
export type ListedHand = { id: number, 
/**
 * As the file gives it, such as `2024-03-01 19:22`.
 */
time: string | null, site: string, stakes: string, position: string, hole: Array<string>, board: Array<string>, pot: number, result: number, errors: HandErrors | null, };

/**
 * A table in one of the lobby's lists.
 */
export type Listing = { id: string, game: GameId, hand: number, closed: boolean, 
/**
 * When it was last played at, in seconds since 1970.
 */
time: number, 
/**
 * Who is in each seat. It is empty if the stored table is garbled.
 */
names: Array<string>, 
/**
 * The asker's seat.
 */
seat: number | null, 
/**
 * That seat is being kept for them, as for a rematch.
 */
is_expected: boolean, free_seats: number, 
/**
 * The names without those of the free seats.
 */
seated: Array<string>, 
/**
 * Whether the asker may close it.
 */
is_host: boolean, results: Results | null, };

export type Lobby = { version: string, games: Array<GameCard>, 
/**
 * Whose key the request bears, if anyone's.
 */
me: Person | null, 
/**
 * Where other machines reach the room, if they can. Only the room's people are told.
 */
address: string | null, 
/**
 * Only for those who may open tables.
 */
defaults: TableDefaults | null, };

export type LockReport = { 
/**
 * The line that leads to the locked decision.
 */
line: Array<string>, player: number, 
/**
 * The moves whose chances are fixed.
 */
moves: Array<string>, 
/**
 * For how many combinations they are fixed.
 */
combinations: number, };

export type LogLine = { 
/**
 * Set where a seat speaks, and then `spans` holds only its words.
 */
speaker: number | null, spans: Array<[Style, string]>, };

export type MatchDeal = { number: number, has_record: boolean, fallbacks: number, 
/**
 * Each side's name and score.
 */
games: Array<Array<[string, number]>>, };

export type MatchListing = MatchSummary | { id: string, problem: string, time: number, };

export type MatchReport = { title: string, 
/**
 * The arena's own report, which has no script and escapes every name.
 */
html: string, css: string, folder: string, is_over: boolean, is_exam: boolean, deals: Array<MatchDeal>, 
/**
 * The `skip` of the pages before and after this one.
 */
earlier: number | null, later: number | null, };

export type MatchSummary = { id: string, game: GameId, names: Array<string>, deals: number, planned: number, is_over: boolean, is_exam: boolean, 
/**
 * The player who has been shown to be ahead.
 */
leader: string | null, 
/**
 * Seconds since 1970.
 */
time: number, };

export type Measurement = { iterations: number, 
/**
 * As a share of the pot.
 */
exploitability: number, };

export type Mistake = { table: string, hand: number, step: number, time: number, grade: Grade, verdict: string, loss: string, position: string, };

export type Mistakes = { 
/**
 * Runs of about equally many moves, from hands that count, the earliest first.
 */
trend: Array<Period>, 
/**
 * The costliest moves, from any hand.
 */
worst: Array<Mistake>, };

export type ModelForm = { name: string, values: Record<string, string | number | null>, has_key: boolean, 
/**
 * The secret fields that have a value.
 */
stored: Array<string>, };

export type Move = { turn: number, move: string, };

export type MoveKind = "fold" | "check" | "call" | "bet" | "raise" | "all_in" | "card";

export type MoveReport = { kind: MoveKind, 
/**
 * Who makes the move. A card has nobody.
 */
player: number | null, 
/**
 * The player's total on the street after a call, a bet or a raise.
 */
amount: number | null, 
/**
 * What a bet or a raise adds to the call, as a share of the pot after that call.
 */
pot_share: number | null, };

export type NewImport = { name: string, 
/**
 * How many files or zips will be sent.
 */
parts: number, };

export type NewPerson = { 
/**
 * A key of the client's choosing, which makes the request safe to repeat.
 */
key: string, name?: string, 
/**
 * The table whose seat the request's token opens. Without one, the token must be the room's invitation.
 */
table?: string, };

export type NewSolve = { 
/**
 * Any text that the client has not used for its present solve. A request with that one's id starts nothing.
 */
id: string, spot: SpotText, };

export type NewTable = { 
/**
 * An id of the client's choosing, which makes the request safe to repeat.
 */
id?: string, game: string, rules?: Record<string, string>, 
/**
 * Bots fill the rest.
 */
seats?: Array<string>, 
/**
 * The opener's own seat, which their key then opens.
 */
sit?: number, 
/**
 * The owner's name at this table, if it is not to be their name in the room.
 */
name?: string, speed?: number, 
/**
 * Seconds for a move, or 0 for no clock.
 */
clock?: number, 
/**
 * Allows the coach although several people play.
 */
coach?: boolean, 
/**
 * Every member may see the table, and take an open seat.
 */
listed?: boolean, 
/**
 * Makes it a practice table, for one person.
 */
seed?: number, };

export type Newer = { version: string, notes: string, 
/**
 * It runs once qipai is restarted.
 */
installed: boolean, failure: UpdateFailure | null, };

export type NextStep = "decision" | "card" | "over";

export type Opened = { id: string, tokens: Array<string | null>, invite: string, };

/**
 * What the asker lost by one decision of their own, in a game whose decisions have kinds. The page drills by these.
 */
export type OwnLoss = { step: number, kind: string, 
/**
 * It is 0 for a good move, whose loss may be only the coach's own error.
 */
loss: number, };

export type Panel = { key: string, title: string, blocks: Array<Block>, };

export type Period = { 
/**
 * When its last hand began, in seconds since 1970.
 */
time: number, moves: number, inaccuracies: number, 
/**
 * Mistakes and blunders.
 */
mistakes: number, };

export type Person = { id: number, 
/**
 * Is empty if they gave none.
 */
name: string, role: Role, may_seat_models: boolean, };

/**
 * Whatever is given is changed.
 */
export type PersonChange = { name?: string, is_member?: boolean, may_seat_models?: boolean, };

export type PlayedHand = { hand: number, 
/**
 * Seconds since 1970.
 */
time: number, 
/**
 * For each seat, an index into the results' `players`, and its score. A hand that was left has none.
 */
scores: Array<[number, number]>, 
/**
 * Whether the asker may replay it.
 */
is_shown: boolean, };

export type PlayerChoices = { 
/**
 * The hands that say whose they are, under whatever name.
 */
own: HandCounts, 
/**
 * Those heroes, and everyone in the other hands. Those with the most hands come first.
 */
named: Array<[string, HandCounts]>, 
/**
 * The stored hands that can no longer be read, and are in no figure.
 */
unreadable: number, };

export type PlayerResult = { name: string, 
/**
 * `human`, a bot or a model.
 */
player: string, 
/**
 * Who this is in the room, if that is known.
 */
person: number | null, is_you: boolean, seat: number, hands: number, net: number, 
/**
 * Buy-ins and top-ups, in a game that is played from a stack of chips.
 */
bought: number | null, };

/**
 * A person's figures just after one hand.
 */
export type Point = { 
/**
 * The hands that have counted so far.
 */
hands: number, 
/**
 * Seconds since 1970.
 */
time: number, result: number, total: number, rating: number | null, };

/**
 * A position from a past hand or a drill, as its seat saw it.
 */
export type Position = { state: State, backdrop: unknown, rules: string, 
/**
 * Of the move that was tried.
 */
judged: Judged | null, 
/**
 * The move that was tried, or else the one that was made, in the game's notation.
 */
played_move: string | null, 
/**
 * The decision as the solver's page takes it, if it can.
 */
solver_spot: SpotText | null, };

export type Profile = { person: Person, games: Array<GameProfile>, };

export type PublishedGame = { title: string, subtitle: string, 
/**
 * The link to its player's page.
 */
back: string, replay: Replay, };

export type Push = { "type": "whole", state: State, backdrop: unknown, rules: string, log: Array<LogLine>, 
/**
 * What leads up to `state`, to be animated.
 */
frames: Array<Frame>, } | { "type": "update", state: State, frames: Array<Frame>, } | { "type": "talk", line: LogLine, } | { "type": "beat" } | { "type": "refused", error: string, };

/**
 * A range on the 13 by 13 grid, row by row from aces, with the suited hands above the diagonal.
 */
export type RangeGrid = { 
/**
 * The mean weight of each cell's combos.
 */
weights: Array<number>, 
/**
 * The text of each cell whose combos differ in weight, such as `AsKs,AhKh:0.5`.
 */
uneven: Array<string | null>, };

export type Ranking = "rating" | "total" | "best";

export type Rating = { value: number, 
/**
 * One standard deviation.
 */
deviation: number, is_provisional: boolean, };

export type Replay = { game: GameId, hand: number, hands: number, 
/**
 * Whose side of the table to look from.
 */
seat: number, seats: Array<SeatState>, backdrop: unknown, rules: string, frames: Array<Frame>, 
/**
 * How many steps lead to each frame.
 */
steps: Array<number>, 
/**
 * In a match's record, what models were asked and what they answered.
 */
exchanges: Array<Exchange>, result: Summary | null, 
/**
 * Why the replay stops early.
 */
fault: string | null, formats: Array<string>, };

/**
 * Unless a decision is next, there is no player or chance, and the lists about the decision are empty.
 */
export type Report = { 
/**
 * A share of the pot at the start.
 */
exploitability: number, 
/**
 * Whether the exploitability is under the target.
 */
converged: boolean, iterations: number, 
/**
 * Each player's expected chips from the start of the spot, out of position first.
 */
values: [number, number], 
/**
 * The moves made and the cards that fell, in words that `read_line` reads back.
 */
line: Array<string>, 
/**
 * How often solved play takes the line, given its cards.
 */
chance: number | null, 
/**
 * Who is to act. Player 0 is out of position.
 */
player: number | null, 
/**
 * That player's moves, in words that `read_line` reads back.
 */
moves: Array<string>, 
/**
 * How often the whole range makes each move.
 */
frequencies: Array<number>, 
/**
 * The player's range, with the strongest made hand first.
 */
hands: Array<HandReport>, 
/**
 * The cards, with those of the line.
 */
board: Array<string>, 
/**
 * All the chips in the middle, with this street's bets.
 */
pot: number, 
/**
 * What each player had left when this street began.
 */
stack: number, 
/**
 * What each player has put in on this street.
 */
put_in: [number, number], next: NextStep, 
/**
 * More about each step of `line`.
 */
line_details: Array<MoveReport>, 
/**
 * More about each of `moves`.
 */
move_details: Array<MoveReport>, 
/**
 * Every lock of the solution. With any, it is not an equilibrium of the free game.
 */
locks: Array<LockReport>, };

/**
 * A sitting's figures. Amounts count units of `decimals` decimal places, as a record's scores do.
 */
export type Results = { game: GameId, 
/**
 * The finished hands.
 */
hands: number, 
/**
 * Each seat's sum over them.
 */
totals: Array<number>, decimals: number, 
/**
 * In the order in which they came.
 */
players: Array<PlayerResult>, };

export type Review = { judged: Array<Judged>, 
/**
 * The step to ask for next.
 */
next: number | null, 
/**
 * From 0 to 1.
 */
progress: number, 
/**
 * What the graph shows, and whether that runs from 0 to 1.
 */
prospects: [string, boolean], own_losses: Array<OwnLoss>, };

export type Role = "owner" | "member" | "guest" | "removed";

export type Roll = { people: Array<Person>, 
/**
 * The token that makes its holder a member.
 */
invitation: string, };

export type RuleCard = { key: Term, help: string, 
/**
 * Empty where a value is typed.
 */
options: Array<Term | `${number}`>, };

/**
 * How often something was done, and how often it could have been.
 */
export type Sample = { times: number, chances: number, };

export type Save = { name: string, 
/**
 * Without a text, whatever has this name is deleted.
 */
text: string | null, };

export type Saved = { name: string, text: string, };

/**
 * How a game's results are measured.
 */
export type Scale = { game: GameId, ranked_by: Ranking, 
/**
 * The unit of results.
 */
unit: string, 
/**
 * Each bot's name and rating.
 */
anchors: Array<[string, number]>, };

export type SeatChange = { autoplay?: boolean, 
/**
 * From the next hand. `human` opens the seat to someone new. A guest whom the owner replaces is removed at once.
 */
player?: string, 
/**
 * Between bots and models, the change need not wait. A seat that nobody has taken never waits.
 */
now?: boolean, 
/**
 * Takes such a change back.
 */
stays?: boolean, 
/**
 * Fills the stack up to its buy-in before the next hand.
 */
top_up?: boolean, };

export type SeatState = { name: string, 
/**
 * `human`, a bot or a model.
 */
player: string, 
/**
 * Who takes over at the next hand.
 */
next: string | null, 
/**
 * A person's seat that nobody has taken.
 */
open: boolean, 
/**
 * Someone other than the owner sits here.
 */
is_guest: boolean, 
/**
 * Which of the room's people sits here, if that is known.
 */
person: number | null, 
/**
 * The seat is kept for its person, who has not come yet.
 */
expected: boolean, 
/**
 * Its stack will be filled up before the next hand.
 */
tops_up: boolean, 
/**
 * The owner has sent its person away, and autoplay finishes the hand.
 */
removed: boolean, 
/**
 * Its person's page has gone.
 */
away: boolean, autoplay: boolean, 
/**
 * For the next hand.
 */
ready: boolean, 
/**
 * Milliseconds for which the table has waited for this seat, if it is waiting.
 */
waited: number | null, 
/**
 * Milliseconds that the clock allows for this move.
 */
allowed: number | null, 
/**
 * Why a bot made this model's last move, or that the clock made this person's.
 */
fallback: string | null, 
/**
 * What went wrong with this model's last move. Only the owner is told.
 */
trouble: string | null, };

export type Shade = "fold" | "call" | "small" | "medium" | "large";

/**
 * A sitting's figures, and one page of its hands.
 */
export type Sitting = { results: Results, 
/**
 * The latest comes first.
 */
hands: Array<PlayedHand>, 
/**
 * The `before` of the next page.
 */
earlier: number | null, 
/**
 * The formats in which all the hands can be downloaded as one file.
 */
formats: Array<string>, 
/**
 * Whether the asker can still go to the table.
 */
is_open: boolean, may_ask_rematch: boolean, };

/**
 * One player's sizes on one street.
 */
export type SizesText = { bets: string, raises: string, };

export type SolvePhase = "waiting" | "running" | "solved" | "stopped" | "failed";

export type SolveStatus = { id: string, spot: SpotText, phase: SolvePhase, 
/**
 * The solves that go before this one, while it waits.
 */
ahead: number, 
/**
 * The exploitability to get under, as a share of the pot.
 */
target: number, iterations: number, 
/**
 * The time that it has run for.
 */
seconds: number, bytes: number, 
/**
 * Once a solve has ended, the last is that of its solution. Without one there is nothing to read.
 */
measurements: Array<Measurement>, failure: string | null, };

export type SolverState = { solve: SolveStatus | null, 
/**
 * The largest solution that can be downloaded or opened.
 */
max_file_bytes: number, };

/**
 * What a spot needs, and whether this person may have it now.
 */
export type SpotNeeds = { bytes: number, limit: number, refusal: string | null, };

/**
 * Everything but the ranges and the board has a default, which empty text stands for.
 */
export type SpotText = { 
/**
 * Out of position first.
 */
ranges: [string, string], board: string, 
/**
 * 100 by default.
 */
pot: string, 
/**
 * Five pots by default.
 */
stack: string, 
/**
 * The smallest unit by default.
 */
least_bet: string, 
/**
 * Such as `33%,75%`, `none`, `geo`, or `flop: 33%, river ip: 50%,150%`.
 */
bets: string, 
/**
 * Such as `100%` or `2.5x`.
 */
raises: string, 
/**
 * For the flop, the turn and the river, what each player has in place of `bets` and `raises`.
 */
sizes: [[SizesText, SizesText], [SizesText, SizesText], [SizesText, SizesText]], 
/**
 * Such as `5%`.
 */
rake: string, rake_cap: string, 
/**
 * A line whose sizes join the tree, such as `check, bet 60, call, Qh`.
 */
line: string, 
/**
 * Such as `check`, `bet 75, call = QQ+` or `bet 75, call = only QQ+,JJ:0.5`.
 */
locks: Array<string>, 
/**
 * In percent of the pot. It is 0.5% by default.
 */
target: string, iterations: number | null, };

export type Standing = { person: number, name: string, 
/**
 * The hands that count, and the others.
 */
hands: number, uncounted: number, wins: number, total: number, best: number | null, 
/**
 * The 95% confidence interval of the mean for a hand, in a game with stakes. A few hands give none.
 */
ci95: [number, number] | null, rating: Rating | null, };

export type Stat = "vpip" | "pfr" | "three_bet" | "fold_to_three_bet" | "steal" | "continuation_bet" | "fold_to_continuation_bet" | "aggression" | "went_to_showdown" | "won_at_showdown" | "won_after_flop";

export type StatWords = { key: Stat, name: string, meaning: string, };

/**
 * A table as one client may see it.
 */
export type State = { id: string, game: GameId, hand: number, seat: number | null, 
/**
 * This seat's accepted moves, over all hands.
 */
turn: number, your_turn: boolean, over: boolean, legal: Array<string>, view: unknown, result: Summary | null, seats: Array<SeatState>, speed: number, clock: number, 
/**
 * Whether a seat may ask the coach.
 */
coach: boolean, practice: boolean, 
/**
 * The bots' seats wait for a chat's model.
 */
chat_plays: boolean, can_undo: boolean, 
/**
 * The room's best score, in a game that keeps one.
 */
best: number | null, 
/**
 * Whether this hand may set that score.
 */
counts_for_best: boolean, 
/**
 * Whether a move of this hand has been taken back.
 */
has_undone: boolean, 
/**
 * Milliseconds until the next hand is dealt, although some have not asked for it.
 */
next_hand_in: number | null, 
/**
 * The bots play the rest of this hand without a pause.
 */
hurries: boolean, is_owner: boolean, 
/**
 * The owner and whoever opened the table may change its seats and settings.
 */
is_host: boolean, listed: boolean, 
/**
 * Why this hand does not count for ratings and standings.
 */
uncounted: Uncounted | null, 
/**
 * Whether this seat's stack could be filled up before the next hand.
 */
can_top_up: boolean, 
/**
 * The table at which these people play again, once one of them has asked.
 */
rematch: string | null, invite: string, closed: boolean, };

export type Style = "plain" | "faint" | "strong" | "accent" | "good" | "bad" | "card" | "red_card";

/**
 * How a hand ended.
 */
export type Summary = { headline: string, 
/**
 * With what, and how the score came about.
 */
details: Array<string>, winners: Array<number>, };

/**
 * Whatever is given is changed.
 */
export type TableChange = { speed?: number, clock?: number, coach?: boolean, closed?: boolean, listed?: boolean, chat_plays?: boolean, 
/**
 * Takes the bots' pauses away for the rest of this hand, by its number.
 */
hurry?: number, };

export type TableDefaults = { speed: number, clock: number, };

export type Term = "4gj" | "ante" | "bankroll" | "bet" | "bidding" | "big_blind" | "casino" | "dealer_bankroll" | "dealer_hits_soft_17" | "dealt" | "decks" | "double_after_split" | "double_any_two" | "doubling" | "false" | "first" | "gymnasium" | "hidden" | "infinite" | "insurance" | "late_surrender" | "max_bet" | "max_hands" | "min_bet" | "natural_pays" | "naturals" | "none" | "open" | "partner" | "peek" | "penetration" | "player" | "points" | "preset" | "quiet" | "rebuy" | "rob" | "seats" | "small_blind" | "spring" | "stack" | "stacks" | "standard" | "stop_at" | "totals" | "true" | "tutorial" | "visibility" | "win_pays";

/**
 * The hands that have something in common. A [`Filter`](super::Filter) finds them again by `key`.
 */
export type TrackerGroup = { key: string, hands: number, result: number, 
/**
 * The result with all-ins at their equity.
 */
all_in_result: number, 
/**
 * The part of the result that came from hands that the player took to a showdown.
 */
showdown_result: number, rake: number, 
/**
 * The result in 100 hands, and half the width of its 95% interval.
 */
per_100: number, margin: number | null, 
/**
 * The result of cash games in each currency, by its sign. Chips have the empty sign.
 */
money: { [key in string]: number }, samples: { [key in Stat]?: Sample }, 
/**
 * Bets and raises for each call, after the flop.
 */
aggression_factor: number | null, };

/**
 * Someone who was dealt into the player's hands, and how they played in those.
 */
export type TrackerOpponent = { name: string, hands: number, 
/**
 * The big blinds that the player won from them, before rake.
 */
won_from: number, vpip: Sample, pfr: Sample, three_bet: Sample, };

/**
 * What the tracker's page needs before it asks for any figure.
 */
export type TrackerOverview = { hands: number, imports: Array<Import>, stats: Array<StatWords>, formats: Array<string>, };

export type TrackerReport = { 
/**
 * The names under which the player played, the commonest first.
 */
names: Array<string>, total: Figures, positions: Array<TrackerGroup>, stakes: Array<TrackerGroup>, sites: Array<TrackerGroup>, 
/**
 * Days or months, from the earliest. Hands with no date are left out.
 */
dates: Array<TrackerGroup>, opponents: Array<TrackerOpponent>, 
/**
 * How many opponents there were, listed or not.
 */
opponent_count: number, 
/**
 * The running results in the order of play. Hands with no date come first, as they were added.
 */
graph: Array<GraphPoint>, };

export type Trial = { ok: boolean, words: Array<string>, };

export type Try = { reasoning: string, reply: string, refused: string | null, };

/**
 * Why a hand does not count for ratings and standings.
 */
export type Uncounted = "practice" | "coached" | "undone";

/**
 * Why the page sends only a file's name. The file is then counted among those that were skipped.
 */
export type Unsent = "too_large" | "unreadable";

export type UpdateFailure = { why: string, by_hand: string, };

export type UpdateStatus = { version: string, source: string | null, 
/**
 * Where a person finds the releases.
 */
page: string | null, newer: Newer | null, 
/**
 * Why the source gave no answer.
 */
problem: string | null, };
