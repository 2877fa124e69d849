//! The pieces as textures, drawn afresh for each size so that a texel is a pixel.

use std::collections::HashMap;

use egui::{
    Color32, ColorImage, Context, Painter, Pos2, Rect, TextureHandle, TextureOptions, pos2,
};
use resvg::tiny_skia::{Pixmap, Transform};
use shakmaty::{Color, Piece, Role};

#[derive(Clone, Default)]
pub struct Pieces {
    pixels: u32,
    textures: HashMap<Piece, TextureHandle>,
}

impl Pieces {
    pub fn prepare(&mut self, ctx: &Context, side: f32) {
        let pixels = (side * ctx.pixels_per_point()).round() as u32;
        if pixels != std::mem::replace(&mut self.pixels, pixels) {
            let all = Color::ALL.into_iter().flat_map(|side| Role::ALL.map(|role| role.of(side)));
            let texture = |piece| {
                Some(ctx.load_texture("piece", picture(piece, pixels)?, TextureOptions::LINEAR))
            };
            self.textures = all.filter_map(|piece| Some((piece, texture(piece)?))).collect();
        }
    }

    pub fn paint(&self, painter: &Painter, piece: Piece, rect: Rect, opacity: f32) {
        use egui::emath::GuiRounding;
        if let Some(texture) = self.textures.get(&piece) {
            let rect = Rect::from_min_size(
                rect.min.round_to_pixels(painter.pixels_per_point()),
                rect.size(),
            );
            let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            painter.image(texture.id(), rect, whole, Color32::WHITE.gamma_multiply(opacity));
        }
    }
}

/// For pieces beside the board, which all have one size.
pub fn paint_small_piece(ui: &egui::Ui, piece: Piece, rect: Rect) {
    let id = egui::Id::unique("small pieces");
    let mut pieces: Pieces = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    pieces.prepare(ui.ctx(), rect.width());
    pieces.paint(ui.painter(), piece, rect, 1.0);
    ui.data_mut(|data| data.insert_temp(id, pieces));
}

fn picture(piece: Piece, pixels: u32) -> Option<ColorImage> {
    let drawing = scorebook_publish::drawing(piece);
    let mut pixmap = Pixmap::new(pixels, pixels)?;
    let scale = pixels as f32 / drawing.size().width();
    resvg::render(drawing, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Some(ColorImage::from_rgba_premultiplied([pixels as usize; 2], pixmap.data()))
}
