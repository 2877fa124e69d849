//! The bundled fonts, and text shaped in them or in whatever font has its letters.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;
use std::sync::LazyLock;

use harfrust::{Buffer, Feature, Font, ShapeOptions, ShaperFont, Tag};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::system_fonts;

/// ⩲ and ⩱, which no other bundled font has. Its source is `marks.ttx`.
pub const MARKS_FONT: &[u8] = include_bytes!("../../../../assets/font/marks.ttf");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Italic,
    Book,
    BookBold,
    BookItalic,
}

pub struct Typeface {
    pub data: &'static [u8],
    /// Its place in a file with several.
    pub index: u32,
    font: Font,
}

/// Lengths are in ems.
pub struct Glyph {
    /// 0 where no font has one for the character.
    pub id: u16,
    pub advance: f32,
    pub offset: (f32, f32),
    /// The bytes of the run's text that it stands for.
    pub text: Range<usize>,
}

/// A stretch of text in one font.
pub struct Run {
    pub typeface: &'static Typeface,
    pub text: String,
    pub glyphs: Vec<Glyph>,
    /// Of the lettering's size.
    pub scale: f32,
}

impl Typeface {
    pub fn new(data: &'static [u8], index: u32) -> Option<Self> {
        Some(Self { data, index, font: Font::new(data, index)? })
    }

    pub fn has(&self, c: char) -> bool {
        self.font.charmap().map_unicode(c).is_some_and(|id| id != harfrust::GlyphId::NOTDEF)
    }

    /// In the units of the font, with y upwards.
    pub fn draw(&self, glyph: u16, pen: &mut impl OutlinePen) {
        let font = FontRef::from_index(self.data, self.index).ok();
        if let Some(outline) = font.and_then(|font| font.outline_glyphs().get(GlyphId::from(glyph)))
        {
            // A damaged glyph stays blank.
            _ = outline.draw(DrawSettings::unhinted(Size::unscaled(), LocationRef::default()), pen);
        }
    }

    pub fn units_per_em(&self) -> f32 {
        self.font.units_per_em().into()
    }

    fn shape(&'static self, text: String, scale: f32) -> Run {
        let mut shaped = Buffer::new();
        shaped.push_str(&text);
        shaped.guess_segment_properties();
        // The two letters of Rff1 are two facts, not a ligature.
        let features = [Feature::new(Tag::new(b"liga"), 0, ..)];
        let options = ShapeOptions::new().features(&features);
        if harfrust::shape(&ShaperFont::new(&self.font), &mut shaped, options).is_err() {
            shaped.clear();
        }
        let mut starts: Vec<usize> =
            shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let in_ems = |units: i32| units as f32 / self.units_per_em();
        let glyphs =
            shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, place)| {
                let start = info.cluster as usize;
                let next = starts.get(starts.partition_point(|&other| other <= start));
                Glyph {
                    id: info.glyph_id as u16,
                    advance: in_ems(place.x_advance),
                    offset: (in_ems(place.x_offset), in_ems(place.y_offset)),
                    text: start..next.copied().unwrap_or(text.len()),
                }
            });
        Run { typeface: self, glyphs: glyphs.collect(), text, scale }
    }
}

impl Run {
    pub fn width(&self, size: f32) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() * size * self.scale
    }
}

impl Face {
    pub fn width(self, text: &str, size: f32) -> f32 {
        self.runs(text).iter().map(|run| run.width(size)).sum()
    }

    /// The width in ems of the outline that makes figurines as strong as the bold letters beside them.
    pub fn stroke_for(self, run: &Run) -> Option<f32> {
        (matches!(self, Self::Bold | Self::BookBold)
            && run.text.starts_with(|c| matches!(c, '♔'..='♟')))
        .then_some(0.028)
    }

    pub fn runs(self, text: &str) -> Rc<[Run]> {
        /// Shaping is slow, and moves, numbers and labels come again and again.
        type Known = [HashMap<String, Rc<[Run]>>; 6];
        const MOST_KEPT: usize = 20_000;
        thread_local!(static KNOWN: RefCell<Known> = RefCell::default());
        KNOWN.with_borrow_mut(|known| {
            let known = &mut known[self as usize];
            if let Some(runs) = known.get(text) {
                return runs.clone();
            }
            if known.len() > MOST_KEPT {
                known.clear();
            }
            known.entry(text.into()).or_insert(self.shape(text)).clone()
        })
    }

    fn shape(self, text: &str) -> Rc<[Run]> {
        let fonts: Vec<(char, (&Typeface, f32))> =
            text.chars().map(|c| (c, self.font_for(c))).collect();
        let runs = fonts.chunk_by(|(_, a), (_, b)| std::ptr::eq(a.0, b.0) && a.1 == b.1);
        runs.map(|run| run[0].1.0.shape(run.iter().map(|&(c, _)| c).collect(), run[0].1.1))
            .collect()
    }

    /// With the scale to set it in.
    fn font_for(self, c: char) -> (&'static Typeface, f32) {
        match c {
            // The font draws them too small beside its letters, and too heavy in bold.
            '♔'..='♟' => (Self::Regular.bundled(), 1.2),
            '⩱' | '⩲' => {
                static MARKS: LazyLock<Typeface> = LazyLock::new(|| {
                    Typeface::new(MARKS_FONT, 0).expect("a bundled font is valid")
                });
                (&MARKS, 1.0)
            }
            _ => {
                let bundled = [self, Self::Regular]
                    .map(Self::bundled)
                    .into_iter()
                    .find(|typeface| typeface.has(c));
                (bundled.or_else(|| system_fonts::with(c)).unwrap_or(self.bundled()), 1.0)
            }
        }
    }

    fn bundled(self) -> &'static Typeface {
        use dejavu::{sans, serif_condensed as book};
        static ALL: LazyLock<[Typeface; 6]> = LazyLock::new(|| {
            [
                sans::regular(),
                sans::bold(),
                sans::oblique(),
                book::regular(),
                book::bold(),
                book::italic(),
            ]
            .map(|data| Typeface::new(data, 0).expect("a bundled font is valid"))
        });
        &ALL[self as usize]
    }
}
