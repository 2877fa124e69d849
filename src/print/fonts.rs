//! The bundled fonts, and text shaped in them.

use std::ops::Range;
use std::sync::LazyLock;

use rustybuzz::ttf_parser::Tag;
use rustybuzz::{Feature, UnicodeBuffer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Italic,
}

/// Lengths are in ems.
pub struct Glyph {
    /// 0 where the font has none for the character.
    pub id: u32,
    pub advance: f32,
    pub offset: (f32, f32),
    /// The bytes of the text that it stands for.
    pub text: Range<usize>,
}

impl Face {
    pub fn data(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans::regular(),
            Self::Bold => dejavu::sans::bold(),
            Self::Italic => dejavu::sans::oblique(),
        }
    }

    pub fn width(self, text: &str, size: f32) -> f32 {
        self.shape(text).iter().map(|glyph| glyph.advance).sum::<f32>() * size
    }

    pub fn shape(self, text: &str) -> Vec<Glyph> {
        static PARSED: LazyLock<[Option<rustybuzz::Face<'static>>; 3]> = LazyLock::new(|| {
            [Face::Regular, Face::Bold, Face::Italic]
                .map(|face| rustybuzz::Face::from_slice(face.data(), 0))
        });
        let Some(font) = &PARSED[self as usize] else {
            return Vec::new();
        };
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        // The two letters of Rff1 are two facts, not a ligature.
        let shaped =
            rustybuzz::shape(font, &[Feature::new(Tag::from_bytes(b"liga"), 0, ..)], buffer);
        let mut starts: Vec<usize> =
            shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let in_ems = |units: i32| units as f32 / font.units_per_em() as f32;
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
        glyphs
            .map(|(info, place)| {
                let start = info.cluster as usize;
                let next = starts.get(starts.partition_point(|&other| other <= start));
                Glyph {
                    id: info.glyph_id,
                    advance: in_ems(place.x_advance),
                    offset: (in_ems(place.x_offset), in_ems(place.y_offset)),
                    text: start..next.copied().unwrap_or(text.len()),
                }
            })
            .collect()
    }
}
