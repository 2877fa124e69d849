//! The scanned pages of a PDF, as a viewer shows them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hayro::hayro_interpret::font::GlyphRun;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, InterpreterWarning, SoftMask, interpret_page,
};
use hayro::hayro_syntax::Pdf;
use hayro::hayro_syntax::object::{Object, Stream};
use hayro::hayro_syntax::page::Page;
use hayro::kurbo::{Affine, BezPath, Rect};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use image::{GrayImage, RgbaImage};
use scorebook_vision::{DecodeError, FEWEST_PIXELS, MOST_PIXELS};

use super::pdf::unpacks_within_the_limit;
use super::picture::PictureError;

/// In pixels. It is about 250 to the inch on A4.
const LONGER_SIDE: f32 = 2_900.0;

/// The numbers of the pages that draw enough pixels to be a scan, from 0.
pub fn pages_in(pdf: &Pdf) -> Result<Vec<usize>, PictureError> {
    check_the_streams(pdf)?;
    let is_scanned =
        |&page: &usize| Pictures::on(&pdf.pages()[page], false).pixels >= FEWEST_PIXELS;
    let pages = Vec::from_iter((0..pdf.pages().len()).filter(is_scanned));
    if pages.is_empty() { Err(PictureError::NoScan) } else { Ok(pages) }
}

pub fn rendered(pdf: &Pdf, page: usize) -> Result<GrayImage, PictureError> {
    let page = pdf.pages().get(page).ok_or(PictureError::NoScan)?;
    check_the_streams(pdf)?;
    if Pictures::on(page, true).pixels > 2 * MOST_PIXELS {
        return Err(DecodeError::TooLarge.into());
    }
    let is_damaged = Arc::new(AtomicBool::new(false));
    let seen = is_damaged.clone();
    let warning_sink = Arc::new(move |warning| {
        seen.fetch_or(matches!(warning, InterpreterWarning::ImageDecodeFailure), Ordering::Relaxed);
    });
    let (width, height) = page.render_dimensions();
    let scale = LONGER_SIDE / width.max(height);
    let pixels = hayro::render(
        page,
        &RenderCache::new(),
        &InterpreterSettings { warning_sink, ..InterpreterSettings::default() },
        &RenderSettings { force_image_interpolation: true, ..RenderSettings::default() },
        &PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE },
    );
    let (width, height) = (pixels.width().into(), pixels.height().into());
    RgbaImage::from_raw(width, height, pixels.data_as_u8_slice().into())
        .filter(|picture| !picture.is_empty() && !is_damaged.load(Ordering::Relaxed))
        .map(|picture| image::imageops::grayscale(&picture))
        .ok_or(DecodeError::Damaged.into())
}

/// All but the pictures, which are checked when they are drawn.
fn check_the_streams(pdf: &Pdf) -> Result<(), DecodeError> {
    let mut streams = pdf.objects().into_iter().filter_map(Object::into_stream);
    let is_fine = |stream: Stream<'_>| pixels_in(&stream) > 0 || unpacks_within_the_limit(&stream);
    if streams.all(is_fine) { Ok(()) } else { Err(DecodeError::Damaged) }
}

fn pixels_in(stream: &Stream<'_>) -> u64 {
    let side = |keys: [&str; 2]| keys.into_iter().find_map(|key| stream.dict().get::<u32>(key));
    [["Width", "W"], ["Height", "H"]].map(|keys| side(keys).map_or(0, u64::from)).iter().product()
}

/// Counts what a page draws, without decoding it. A page's resources may also name pictures of other pages.
struct Pictures {
    /// One picture past a limit makes it `u64::MAX`.
    pixels: u64,
    checks_unpacking: bool,
}

impl Pictures {
    fn on(page: &Page<'_>, checks_unpacking: bool) -> Self {
        let (mut found, cache) = (Self { pixels: 0, checks_unpacking }, InterpreterCache::new());
        let anywhere = Rect::new(-1e9, -1e9, 1e9, 1e9);
        let mut context =
            Context::new(Affine::IDENTITY, anywhere, &cache, page.xref(), Default::default());
        interpret_page(page, &mut context, &mut found);
        found
    }

    fn count(&mut self, picture: &Stream<'_>) {
        let masks = ["Mask", "SMask"].map(|key| picture.dict().get::<Stream<'_>>(key));
        for stream in masks.iter().flatten().chain([picture]) {
            let fits = pixels_in(stream) <= MOST_PIXELS
                && (!self.checks_unpacking || unpacks_within_the_limit(stream));
            self.pixels =
                self.pixels.saturating_add(if fits { pixels_in(stream) } else { u64::MAX });
        }
    }
}

impl<'a> Device<'a> for Pictures {
    fn draw_image(&mut self, image: Image<'a, '_>, _: ImageDrawProps<'a>) {
        match image {
            Image::Stencil(picture) => self.count(picture.stream()),
            Image::Raster(picture) => self.count(picture.stream()),
        }
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {}
    fn draw_glyph_run(&mut self, _: &GlyphRun<'_, 'a>, _: DrawProps<'a>, _: &DrawMode) {}
    fn push_clip_path(&mut self, _: &ClipPath) {}
    fn pop_clip(&mut self) {}
    fn push_transparency_group(
        &mut self,
        _: f32,
        _: Option<SoftMask<'a>>,
        _: BlendMode,
        _: bool,
        _: bool,
    ) {
    }
    fn pop_transparency_group(&mut self) {}
}
