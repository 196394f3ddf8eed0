//! Renders the frames of the `rgb_array` mode. They are drawn here so that Python needs no imaging package.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont, point};
use qipai_engine::grouped;
use qipai_parts::{Ink, Line, Tone};

type Colour = [u8; 3];

const FELT: Colour = [22, 58, 46];
const PAPER: Colour = [252, 250, 245];
const DARK: Colour = [42, 36, 28];
const GOLD: Colour = [239, 187, 82];
/// The background colours of the seats, in seat order.
const SIDES: [Colour; 4] = [[176, 84, 26], [35, 94, 168], [38, 120, 62], [122, 62, 158]];
/// The colours of 2048's tiles, by rank: 0 is an empty cell, and n is the tile 2^n. The last serves all larger tiles.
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
/// A tile with less green than this is dark, and gets light text.
const DARK_TILE_GREEN: u8 = 120;
const FONT_SIZE: f32 = 19.5;
/// The width and the height of one character, in pixels.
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

    fn blend(&mut self, x: usize, y: usize, colour: Colour, coverage: f32) {
        let Some(pixel) = self.pixels.get_mut(y * self.width + x).filter(|_| x < self.width) else { return };
        for (old, new) in pixel.iter_mut().zip(colour) {
            *old = (f32::from(*old) + coverage.clamp(0.0, 1.0) * (f32::from(new) - f32::from(*old))).round()
                as u8;
        }
    }

    /// Fills a rectangle, whose corners are rounded and anti-aliased.
    fn fill(&mut self, [left, top]: [usize; 2], [width, height]: [usize; 2], radius: f32, colour: Colour) {
        // This is how far a pixel's centre lies past the centre of the nearest corner's circle, along one axis.
        // Only a pixel that is past it along both axes is in a corner.
        let beyond = |at: usize, length: usize| (radius - 0.5 - at.min(length - 1 - at) as f32).max(0.0);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let across = beyond(x, width);
            let down = beyond(y, height);
            let coverage = if across * down == 0.0 {
                1.0
            } else {
                radius + 0.5 - (across * across + down * down).sqrt()
            };
            self.blend(left + x, top + y, colour, coverage);
        }
    }

    /// Draws text that is centred on a point.
    fn draw_text(&mut self, text: &str, [x, y]: [usize; 2], size: f32, is_bold: bool, colour: Colour) {
        let font = FONTS[usize::from(is_bold)].as_scaled(size);
        // The font is monospaced, so any glyph gives the width of all.
        let advance = font.h_advance(font.glyph_id('0'));
        let baseline = y as f32 + (font.ascent() + font.descent()) / 2.0;
        let left = x as f32 - advance * text.chars().count() as f32 / 2.0;
        for (at, letter) in text.chars().enumerate() {
            let glyph = font
                .glyph_id(letter)
                .with_scale_and_position(size, point(left + advance * at as f32, baseline));
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                self.blend((corner.x + x as f32) as usize, (corner.y + y as f32) as usize, colour, coverage)
            });
        }
    }
}

/// Draws the terminal's lines in a frame of a fixed size, so that every frame of a video is as large as the first.
pub(crate) fn render_screen(lines: &[Line], columns: usize, rows: usize) -> Canvas {
    let mut canvas = Canvas::new(2 * MARGIN + columns * CELL[0], 2 * MARGIN + rows * CELL[1]);
    for (row, line) in lines.iter().enumerate() {
        let letters =
            line.spans().iter().flat_map(|span| span.text.chars().map(|letter| (span.tone, letter)));
        for (column, (tone, letter)) in letters.enumerate() {
            let x = MARGIN + column * CELL[0];
            let y = MARGIN + row * CELL[1];
            let (ink, background) = colours(tone);
            let is_bold = !matches!(tone, Tone::Plain | Tone::Faint | Tone::Face(Ink::Grey));
            canvas.fill([x, y], CELL, 0.0, background);
            canvas.draw_text(
                letter.encode_utf8(&mut [0; 4]),
                [x + CELL[0] / 2, y + CELL[1] / 2],
                FONT_SIZE,
                is_bold,
                ink,
            );
        }
    }
    canvas
}

/// Returns the colours of a tone's text and of its background.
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
            let background = TILES[usize::from(rank).min(TILES.len() - 1)];
            (if background[1] < DARK_TILE_GREEN { PAPER } else { DARK }, background)
        }
    }
}

/// Draws a 2048 board under its score.
pub(crate) fn render_tiles(ranks: [u8; 16], score: i64) -> Canvas {
    const TILE: usize = 100;
    /// The distance from one tile to the next, which leaves a gap a little narrower than the margin.
    const PITCH: usize = TILE + MARGIN - 4;
    let side = 2 * MARGIN + 3 * PITCH + TILE;
    let heading = 52;
    let mut canvas = Canvas::new(side, side + heading);
    canvas.draw_text(&format!("Score {}", grouped(score)), [side / 2, heading / 2 + 8], 32.0, true, PAPER);
    for (cell, rank) in ranks.into_iter().enumerate() {
        let x = MARGIN + cell % 4 * PITCH;
        let y = heading + MARGIN + cell / 4 * PITCH;
        let (ink, background) = colours(Tone::Tile(rank));
        let figure = if rank == 0 { String::new() } else { (1_u32 << rank).to_string() };
        canvas.fill([x, y], [TILE; 2], 10.0, background);
        // A longer number is set smaller, to fit its tile.
        let font_size = (160.0 / figure.len() as f32).min(52.0);
        canvas.draw_text(&figure, [x + TILE / 2, y + TILE / 2], font_size, true, ink);
    }
    canvas
}
