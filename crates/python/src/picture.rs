//! Frames for `rgb_array`, drawn here so that they need no further package.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont, point};
use qipai_engine::grouped;
use qipai_parts::{Ink, Line, Tone};

type Colour = [u8; 3];

const FELT: Colour = [22, 58, 46];
const PAPER: Colour = [252, 250, 245];
const DARK: Colour = [42, 36, 28];
const GOLD: Colour = [239, 187, 82];
const SIDES: [Colour; 4] = [[176, 84, 26], [35, 94, 168], [38, 120, 62], [122, 62, 158]];
/// By rank. The last serves all larger tiles.
const TILES: [Colour; 13] = [
    [36, 78, 63],
    [241, 234, 216],
    [234, 216, 176],
    [238, 175, 116],
    [236, 146, 88],
    [214, 92, 62],
    [190, 58, 42],
    [236, 208, 112],
    [232, 196, 78],
    [226, 180, 48],
    [132, 190, 138],
    [96, 176, 200],
    [110, 76, 168],
];
/// A character's place, in pixels.
const CELL: [usize; 2] = [10, 20];
const MARGIN: usize = 16;

static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    let fonts = [dejavu::sans_mono::regular(), dejavu::sans_mono::bold()];
    fonts.map(|bytes| FontRef::try_from_slice(bytes).expect("the font is built in"))
});

pub(crate) struct Canvas {
    pub(crate) width: usize,
    pub(crate) pixels: Vec<Colour>,
}

impl Canvas {
    fn new(width: usize, height: usize) -> Canvas {
        Canvas { width, pixels: vec![FELT; width * height] }
    }

    fn blend(&mut self, x: usize, y: usize, colour: Colour, share: f32) {
        let Some(pixel) = self.pixels.get_mut(y * self.width + x).filter(|_| x < self.width) else { return };
        for (old, new) in pixel.iter_mut().zip(colour) {
            *old =
                (f32::from(*old) + share.clamp(0.0, 1.0) * (f32::from(new) - f32::from(*old))).round() as u8;
        }
    }

    fn fill(&mut self, [left, top]: [usize; 2], [width, height]: [usize; 2], radius: f32, colour: Colour) {
        let beyond = |at: usize, length: usize| (radius - 0.5 - at.min(length - 1 - at) as f32).max(0.0);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let across = beyond(x, width);
            let down = beyond(y, height);
            let share = if across * down == 0.0 { 1.0 } else { radius + 0.5 - across.hypot(down) };
            self.blend(left + x, top + y, colour, share);
        }
    }

    /// Centred on a point.
    fn write(&mut self, text: &str, [x, y]: [usize; 2], size: f32, is_bold: bool, colour: Colour) {
        let font = FONTS[usize::from(is_bold)].as_scaled(size);
        let advance = font.h_advance(font.glyph_id('0'));
        let baseline = y as f32 + (font.ascent() + font.descent()) / 2.0;
        let left = x as f32 - advance * text.chars().count() as f32 / 2.0;
        for (at, letter) in text.chars().enumerate() {
            let glyph = font
                .glyph_id(letter)
                .with_scale_and_position(size, point(left + advance * at as f32, baseline));
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, share| {
                self.blend((corner.x + x as f32) as usize, (corner.y + y as f32) as usize, colour, share)
            });
        }
    }
}

pub(crate) fn of_screen(lines: &[Line], columns: usize, rows: usize) -> Canvas {
    let mut canvas = Canvas::new(2 * MARGIN + columns * CELL[0], 2 * MARGIN + rows * CELL[1]);
    for (row, line) in lines.iter().enumerate() {
        let letters =
            line.spans().iter().flat_map(|span| span.text.chars().map(|letter| (span.tone, letter)));
        for (column, (tone, letter)) in letters.enumerate() {
            let [x, y] = [MARGIN + column * CELL[0], MARGIN + row * CELL[1]];
            let (ink, ground) = colours(tone);
            let is_bold = !matches!(tone, Tone::Plain | Tone::Faint | Tone::Face(Ink::Grey));
            canvas.fill([x, y], CELL, 0.0, ground);
            canvas.write(
                letter.encode_utf8(&mut [0; 4]),
                [x + CELL[0] / 2, y + CELL[1] / 2],
                19.5,
                is_bold,
                ink,
            );
        }
    }
    canvas
}

fn colours(tone: Tone) -> (Colour, Colour) {
    match tone {
        Tone::Plain | Tone::Strong | Tone::Remark => (PAPER, FELT),
        Tone::Faint => ([140, 168, 154], FELT),
        Tone::Accent => (GOLD, FELT),
        Tone::Good => ([127, 211, 156], FELT),
        Tone::Bad => ([247, 148, 136], FELT),
        Tone::Side { seat, marked } => (if marked { GOLD } else { PAPER }, SIDES[seat.index() % 4]),
        Tone::Face(Ink::Black) => (DARK, PAPER),
        Tone::Face(Ink::Red) => ([192, 39, 31], PAPER),
        Tone::Face(Ink::Blue) => (SIDES[1], PAPER),
        Tone::Face(Ink::Grey) => ([170, 164, 150], PAPER),
        Tone::Tile(rank) => {
            let ground = TILES[usize::from(rank).min(TILES.len() - 1)];
            (if ground[1] < 120 { PAPER } else { DARK }, ground)
        }
    }
}

pub(crate) fn of_tiles(ranks: [u8; 16], score: i64) -> Canvas {
    const TILE: usize = 100;
    const PITCH: usize = TILE + MARGIN - 4;
    let side = 2 * MARGIN + 3 * PITCH + TILE;
    let heading = 52;
    let mut canvas = Canvas::new(side, side + heading);
    canvas.write(&format!("Score {}", grouped(score)), [side / 2, heading / 2 + 8], 32.0, true, PAPER);
    for (cell, rank) in ranks.into_iter().enumerate() {
        let [x, y] = [MARGIN + cell % 4 * PITCH, heading + MARGIN + cell / 4 * PITCH];
        let (ink, ground) = colours(Tone::Tile(rank));
        let figure = if rank == 0 { String::new() } else { (1_u32 << rank).to_string() };
        canvas.fill([x, y], [TILE; 2], 10.0, ground);
        canvas.write(
            &figure,
            [x + TILE / 2, y + TILE / 2],
            (160.0 / figure.len() as f32).min(52.0),
            true,
            ink,
        );
    }
    canvas
}
