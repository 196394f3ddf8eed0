//! A small network that rates every move at a glance, from what the seat knows.

mod critic;
mod inputs;
mod layer;
mod survey;
mod training;

use std::io::{self, Read, Write};
use std::sync::LazyLock;

use qipai_engine::with_simd;
use qipai_parts::WeightsHeader;

use self::inputs::INPUTS;
use self::layer::{Inputs, Layer};
use self::survey::Survey;
pub use self::training::SelfPlay;
use super::Scored;
use super::outlook::Outlook;

const FILE: &[u8] = include_bytes!("../../../junqi.weights");

pub(crate) static SHIPPED: LazyLock<Instinct> = LazyLock::new(|| {
    let mut file = FILE;
    WeightsHeader::read::<SelfPlay>(&mut file).expect("a test reads it");
    Instinct::read(&mut file).expect("a test reads it")
});

/// A move's score is the log of how often the network would make it, plus a constant.
pub(crate) struct Instinct(Layer);

impl Instinct {
    fn read(file: &mut impl Read) -> io::Result<Instinct> {
        let mut layer = Layer::zeroed(INPUTS);
        read_numbers(&mut layer, file).map(|()| Instinct(layer))
    }

    /// Every legal move, best first.
    pub(crate) fn rank(&self, outlook: &Outlook<'_>, moves: &mut Vec<Scored>) {
        moves.clear();
        self.rate(outlook, |scored, _| moves.push(scored));
        Scored::sort(moves);
    }

    /// Visits each move with its inputs: the table's, the piece's and its own.
    fn rate(&self, outlook: &Outlook<'_>, mut visit: impl FnMut(Scored, [&Inputs; 3])) {
        with_simd(
            #[inline(always)]
            || {
                let (survey, public) = (Survey::new(outlook), outlook.public);
                let table = survey.table();
                let shared = self.0.sums(&table);
                for (piece, from) in public.army(outlook.seat) {
                    let Some(kind) = outlook.view.ranks[piece.index()] else { continue };
                    let mut points =
                        survey.board.destinations(&public.cells, from, outlook.seat, kind).peekable();
                    if points.peek().is_none() {
                        continue;
                    }
                    let (lifted, standing) = survey.lift(piece, kind, from);
                    let sums = self.0.add(shared, &standing);
                    for to in points {
                        let going = survey.go(&lifted, to);
                        let score = self.0.output(&self.0.add(sums, &going));
                        visit(Scored { score, from, to }, [&table, &standing, &going]);
                    }
                }
            },
        );
    }
}

fn read_numbers(layer: &mut Layer, file: &mut impl Read) -> io::Result<()> {
    for number in layer.numbers_mut() {
        let mut bytes = [0; 4];
        file.read_exact(&mut bytes)?;
        *number = Some(f32::from_le_bytes(bytes))
            .filter(|read| read.is_finite())
            .ok_or(io::ErrorKind::InvalidData)?;
    }
    Ok(())
}

fn write_numbers(layer: &Layer, out: &mut impl Write) -> io::Result<()> {
    out.write_all(&layer.numbers().iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>())
}
