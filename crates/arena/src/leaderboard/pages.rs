//! A leaderboard's pages. They lie side by side in one folder, and link to each other by name.

use maud::{Markup, PreEscaped, html};
use qipai_catalog::ANCHORS;
use qipai_engine::{Lang, Message, Words, capitalised, tr};
use qipai_parts::{Line, Tone};
use serde_json::json;

use super::highlights::{Highlight, public_record};
use super::{Entry, Leaderboard, Source};
use crate::plan::digest;
use crate::report::html::section;
use crate::report::numbers::{count, interval, money, percent, plus_minus, signed, unsigned};
use crate::report::provenance::about_player;
use crate::stats::Estimate;

pub struct Page {
    pub title: String,
    pub body: PageBody,
}

pub enum PageBody {
    /// Markup for [`STYLE`](crate::STYLE), with no script and with all text escaped.
    Html(String),
    /// A game to be replayed. `back` is the link to its player's page.
    Game { record: String, subtitle: String, back: String },
}

#[derive(Clone, Copy)]
enum Subject<'a> {
    Table,
    Player(usize),
    Source(&'a Source),
    Game(&'a Source, Highlight),
}

/// Writes pages in one language. A link is `prefix` and then a page's name.
struct Writer<'a> {
    board: &'a Leaderboard,
    prefix: &'a str,
    lang: Lang,
}

impl Leaderboard {
    pub const INDEX: &str = "index.html";

    /// Whether a file could be a page of some leaderboard.
    pub fn is_page_name(name: &str) -> bool {
        let id = ["player-", "match-", "game-"]
            .iter()
            .find_map(|kind| name.strip_prefix(kind)?.strip_suffix(".html"));
        name == Leaderboard::INDEX
            || id.is_some_and(|id| id.len() >= 8 && id.chars().all(|c| c.is_ascii_hexdigit() || c == '-'))
    }

    pub fn page_names(&self) -> Vec<String> {
        self.subjects().map(|subject| self.name_of(subject)).collect()
    }

    /// Leaves out the games, for a site that cannot replay them.
    pub fn drop_games(&mut self) {
        for source in &mut self.sources {
            source.highlights.clear();
        }
    }

    /// Makes the page with this name, if there is one. Its links start with `prefix`.
    pub fn page(&self, name: &str, prefix: &str, lang: Lang) -> Result<Option<Page>, Message> {
        let writer = Writer { board: self, prefix, lang };
        self.subjects()
            .find(|&subject| self.name_of(subject) == name)
            .map(|subject| writer.page(subject))
            .transpose()
    }

    /// The table of ratings, for a terminal.
    pub fn lines(&self, lang: Lang) -> Vec<Line> {
        let headers = [String::new()].into_iter().chain(self.headers(lang));
        let mut rows = vec![headers.map(|head| Line::new(Tone::Faint, head)).collect()];
        for index in self.ranking() {
            let name = Line::new(
                if index < ANCHORS.len() { Tone::Faint } else { Tone::Strong },
                &self.entries[index].name,
            );
            rows.push(
                [name]
                    .into_iter()
                    .chain(self.figures(&self.entries[index]).into_iter().map(Line::plain))
                    .collect(),
            );
        }
        let notes = self.notes(lang).into_iter().map(|note| Line::new(Tone::Faint, note));
        Line::columns(rows, |column| column > 0).into_iter().chain([Line::default()]).chain(notes).collect()
    }

    fn subjects(&self) -> impl Iterator<Item = Subject<'_>> {
        let games = self
            .sources
            .iter()
            .flat_map(|source| source.highlights.iter().map(move |&game| Subject::Game(source, game)));
        let players = (0..self.entries.len()).map(Subject::Player);
        [Subject::Table]
            .into_iter()
            .chain(players)
            .chain(self.sources.iter().map(Subject::Source))
            .chain(games)
    }

    fn name_of(&self, subject: Subject<'_>) -> String {
        match subject {
            Subject::Table => Leaderboard::INDEX.into(),
            Subject::Player(index) => {
                format!("player-{:016x}.html", digest(&json!(self.entries[index].name)))
            }
            Subject::Source(source) => format!("match-{:016x}.html", source.id),
            Subject::Game(source, Highlight { deal, game, side, .. }) => {
                format!("game-{:016x}-{deal}-{game}-{side}.html", source.id)
            }
        }
    }

    fn has_prices(&self) -> bool {
        self.entries.iter().any(|entry| entry.cost_of_1000_moves().is_some())
    }

    fn headers(&self, lang: Lang) -> Vec<String> {
        let mut headers = vec![tr!(lang, "overall", "总评")];
        headers.extend(self.games.iter().map(|game| game.name.get(lang).into()));
        headers.extend(self.has_prices().then(|| tr!(lang, "cost of 1,000 moves", "每千步花费")));
        headers
    }

    fn figures(&self, entry: &Entry) -> Vec<String> {
        let mut figures: Vec<String> =
            [entry.overall].iter().chain(&entry.ratings).map(|&rating| rating_text(rating)).collect();
        figures.extend(self.has_prices().then(|| entry.cost_of_1000_moves().map_or("-".into(), money)));
        figures
    }

    fn notes(&self, lang: Lang) -> Vec<String> {
        let mut notes = vec![tr!(
            lang,
            "The bots random, easy and medium have fixed ratings. Margins are 95% intervals.",
            "random、easy 和 medium 三个机器人的等级分是固定的。误差为 95% 区间。"
        )];
        if self.entries.iter().any(|entry| entry.overall.is_some() && entry.ratings.contains(&None)) {
            notes.push(tr!(
                lang,
                "A player's overall rating is the mean of the games that it has a rating in.",
                "总评是选手在有评分的各游戏中的平均。"
            ));
        }
        if self.entries.iter().any(|entry| entry.overall.is_none()) {
            notes.push(tr!(
                lang,
                "To get a rating, a player needs five deals against a rated player, or an exam that tells the three bots apart.",
                "要得到等级分，需要与已有评分的选手打满五副，或参加一场能分出三个机器人高下的考试。"
            ));
        }
        notes
    }
}

/// An anchor's rating is exact, and has no margin.
fn rating_text(rating: Option<Estimate>) -> String {
    rating.map_or("-".into(), |rating| {
        let ci95 = rating.ci95.filter(|[low, high]| low < high);
        plus_minus(Estimate { ci95, ..rating }, unsigned, 0)
    })
}

impl Writer<'_> {
    fn link(&self, subject: Subject<'_>) -> String {
        format!("{}{}", self.prefix, self.board.name_of(subject))
    }

    fn page(&self, subject: Subject<'_>) -> Result<Page, Message> {
        let lang = self.lang;
        let home = html! { p { a href=(self.link(Subject::Table)) { "← " (lang.pick("Leaderboard", "模型排行榜")) } } };
        let (title, markup) = match subject {
            Subject::Table => (tr!(lang, "Leaderboard", "模型排行榜"), self.table()),
            Subject::Player(index) => {
                (self.board.entries[index].name.clone(), html! { (home) (self.player(index)) })
            }
            Subject::Source(Source { report, .. }) => {
                (report.title(lang), html! { (home) (PreEscaped(report.to_html(lang))) })
            }
            Subject::Game(source, game) => {
                let record = public_record(source, game)?;
                let back = self.link(Subject::Player(source.entries[game.player]));
                let body = PageBody::Game { record, subtitle: self.game_caption(source, game), back };
                return Ok(Page { title: source.report.game_name(lang).into(), body });
            }
        };
        Ok(Page { title, body: PageBody::Html(html! { .report { (markup) } }.into_string()) })
    }

    fn table(&self) -> Markup {
        let Writer { board, lang, .. } = *self;
        let title = lang.pick("Ratings", "等级分");
        let ratings = html! {
            .wide.pinned tabindex="0" role="group" aria-label=(title) { table {
                thead { tr { td {} @for head in board.headers(lang) { th scope="col" { (head) } } } }
                tbody { @for index in board.ranking() { tr.anchor[index < ANCHORS.len()] {
                    th scope="row" { a href=(self.link(Subject::Player(index))) { (board.entries[index].name) } }
                    @for figure in board.figures(&board.entries[index]) { td { (figure) } }
                } } }
            } }
            p.faint.notes { (board.notes(lang).join(" ")) }
        };
        let sources = html! {
            ul.links { @for source in &board.sources { li { a href=(self.link(Subject::Source(source))) {
                (source.report.title(lang)) span.faint { (source.report.match_size(lang)) }
            } } } }
        };
        html! {
            (section(title, "", ratings))
            (board.cost_plot(lang).unwrap_or_default())
            (section(lang.pick("Matches and exams", "比赛与考试"), "", sources))
        }
    }

    fn player(&self, index: usize) -> Markup {
        let Writer { board, lang, .. } = *self;
        let entry = &board.entries[index];
        let appearances: Vec<(&Source, usize)> = board
            .sources
            .iter()
            .filter_map(|source| Some((source, source.entries.iter().position(|&other| other == index)?)))
            .collect();
        let ratings = html! {
            dl {
                @for (head, figure) in board.headers(lang).iter().zip(board.figures(entry)).filter(|(_, figure)| figure != "-") {
                    dt { (capitalised(head)) } dd { (figure) }
                }
                @if let Some(tokens) = entry.tokens_per_move() { dt { (lang.pick("Tokens a move", "每步 token 数")) } dd { (count(tokens.round() as u64)) } }
            }
        };
        html! {
            (section(lang.pick("Ratings", "等级分"), "", ratings))
            @for &(source, player) in &appearances { (self.appearance(source, player)) }
            @if let Some(&(source, player)) = appearances.last() {
                @let about = about_player(&source.report.plan.players[player], &entry.account, lang);
                @if !about.0.is_empty() {
                    (section(lang.pick("Set-up", "设置"), lang.pick("Each report has its own.", "每份报告里都有当时的设置。"), about))
                }
            }
        }
    }

    /// How a player did in one match or exam, where it lost, and what shows it.
    fn appearance(&self, source: &Source, player: usize) -> Markup {
        let lang = self.lang;
        let report = &source.report;
        let standing = &report.players[player];
        let format = report.format();
        let decimals = report.decimals();
        let score = report.shown(standing.score);
        let mut roles: Vec<_> = standing.roles.iter().collect();
        roles.sort_by(|one, other| one.mean.total_cmp(&other.mean));
        let games = source.highlights.iter().filter(|game| game.player == player);
        let sample = |size: u64| {
            let unit =
                if report.plan.exam.is_some() { Words("position", "题") } else { Words("game", "局") };
            tr!(lang, "in {}", "共 {}", unit.counted(size, lang))
        };
        let body = html! {
            dl {
                dt { (capitalised(&report.measure(lang))) }
                dd { strong { (format(score.mean, decimals)) } @if score.ci95.is_some() { " " span.faint { "(" (interval(score, format, decimals, lang)) ")" } } }
                @for role in roles {
                    dt { (role.name.get(lang)) }
                    dd { (format(report.shown_mean(role.mean), decimals)) " " span.faint { (sample(role.games)) } }
                }
                @if standing.account.fallback_count() > 0 {
                    dt { (lang.pick("Failed to move", "走不出")) } dd.bad { (percent(standing.fallback_rate())) }
                }
            }
            @if !standing.worst.is_empty() { h3 { (lang.pick("Its worst answers", "最差的回答")) } (report.worst_answers(player, lang)) }
            @if games.clone().next().is_some() {
                h3 { (lang.pick("Its worst and best games", "最差和最好的对局")) }
                ul.links { @for &game in games { li { a href=(self.link(Subject::Game(source, game))) { (self.game_caption(source, game)) } } } }
            }
            p.notes { a href=(self.link(Subject::Source(source))) { (lang.pick("The whole report", "完整报告")) } }
        };
        let game = report.game_name(lang);
        let title = if report.plan.exam.is_some() {
            tr!(lang, "{game} exam", "{game}考试")
        } else {
            tr!(lang, "{game} match", "{game}比赛")
        };
        section(&title, &report.match_size(lang), body)
    }

    fn game_caption(&self, source: &Source, game: Highlight) -> String {
        let plan = &source.report.plan;
        let score = plan.in_units(game.score as f64);
        let score = signed(score, usize::from(score.fract() != 0.0 && score.abs() < 10.0));
        let opponent = &plan.players[plan.pairings[game.game / plan.hands][1 - game.side]].name;
        let against = if plan.is_solo() {
            String::new()
        } else {
            tr!(self.lang, " against {opponent}", "，对手 {opponent}")
        };
        tr!(
            self.lang,
            "Deal {}, game {}: {score}{against}",
            "第 {} 副第 {} 局：{score}{against}",
            game.deal,
            game.game + 1
        )
    }
}
