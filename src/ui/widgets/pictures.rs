//! Pictures as egui wants them.

use egui::Context;

pub fn colour_image(pixels: &image::RgbaImage) -> egui::ColorImage {
    egui::ColorImage::from_rgba_unmultiplied(
        [pixels.width() as usize, pixels.height() as usize],
        pixels,
    )
}

/// For a picture that is shown smaller than it is.
pub fn texture(ctx: &Context, pixels: &image::RgbaImage) -> egui::TextureHandle {
    let options = egui::TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
    ctx.load_texture("picture", colour_image(pixels), options)
}

/// The same for a grey one, which is first made as small as any graphics card takes.
pub fn grey_texture(ctx: &Context, pixels: &image::GrayImage) -> egui::TextureHandle {
    const LONGEST_SIDE: u32 = 2048;
    let shrink = pixels.width().max(pixels.height()).div_ceil(LONGEST_SIDE).max(1);
    let small = image::imageops::thumbnail(
        pixels,
        pixels.width().div_ceil(shrink),
        pixels.height().div_ceil(shrink),
    );
    texture(ctx, &image::DynamicImage::from(small).into_rgba8())
}
