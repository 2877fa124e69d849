//! The picture of a sheet, to zoom, drag and turn, with marks on its cells.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use egui::emath::Rot2;
use egui::{
    Color32, CursorIcon, Mesh, Painter, Pos2, Rect, Response, Role, Sense, Shape, Stroke,
    TextureHandle, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use lucide_icons::Icon;
use scorebook_sheet::handwriting::{Page, Point, Quad};

use crate::ui::theme::space;
use crate::ui::widgets;
use crate::ui::widgets::IconButton;

const ZOOM_STEP: f32 = 1.3;
const MOST_ZOOM: f32 = 12.0;

#[derive(Default)]
pub struct PhotoPane(Option<Photo>);

pub struct Photo {
    page: Arc<Page>,
    texture: TextureHandle,
    /// 1 fits the pane.
    zoom: f32,
    /// Of the picture's centre from the pane's.
    offset: Vec2,
    pub quarter_turns: usize,
}

/// Where the picture lies on the screen.
pub struct Placement {
    pub painter: Painter,
    pub response: Response,
    centre: Pos2,
    turn: Rot2,
    /// On the screen before it is turned, and in pixels.
    size: Vec2,
    pixels: Vec2,
}

impl PhotoPane {
    /// A page starts with its grid upright.
    pub fn of(&mut self, ui: &Ui, page: &Arc<Page>) -> &mut Photo {
        self.0.take_if(|shown| !Arc::ptr_eq(&shown.page, page));
        self.0.get_or_insert_with(|| {
            let along_the_rows = page
                .layout
                .filter(|_| !page.cells.is_empty())
                .map_or(Point::new(1.0, 0.0), |layout| layout.corners.0[1] - layout.corners.0[0]);
            let quarters = (-along_the_rows.y.atan2(along_the_rows.x) / FRAC_PI_2).round();
            let texture = widgets::grey_texture(ui.ctx(), &page.picture);
            Photo {
                page: page.clone(),
                texture,
                zoom: 1.0,
                offset: Vec2::ZERO,
                quarter_turns: quarters.rem_euclid(4.0) as usize,
            }
        })
    }
}

impl Photo {
    pub fn buttons(&mut self, ui: &mut Ui) {
        let mut is_clicked =
            |icon, name| ui.add(IconButton::new(icon, name).filled()).on_hover_text(name).clicked();
        if is_clicked(Icon::RotateCw, tr!("Turn")) {
            self.quarter_turns = (self.quarter_turns + 1) % 4;
        }
        for (icon, name, factor) in [
            (Icon::ZoomOut, tr!("Smaller"), ZOOM_STEP.recip()),
            (Icon::ZoomIn, tr!("Larger"), ZOOM_STEP),
        ] {
            if is_clicked(icon, name) {
                self.zoom_by(factor, Vec2::ZERO);
            }
        }
    }

    /// Fills the room that is left.
    pub fn show(&mut self, ui: &mut Ui) -> Placement {
        let (pane, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("Photo of the sheet")));
        if let Some(pointer) = response.hover_pos() {
            let (wheel, pinch) =
                ui.input(|input| (input.smooth_scroll_delta().y, input.zoom_delta()));
            self.zoom_by(pinch * (wheel / 200.0).exp(), pointer - pane.center());
        }
        let pixels = vec2(self.page.picture.width() as f32, self.page.picture.height() as f32);
        let turned = if self.quarter_turns % 2 == 1 { pixels.yx() } else { pixels };
        let scale =
            ((pane.size() - Vec2::splat(space::XL)) / turned).min_elem().max(0.0) * self.zoom;
        let slack = ((turned * scale - pane.size()) / 2.0 + Vec2::splat(space::M)).max(Vec2::ZERO);
        self.offset = (self.offset + response.drag_delta()).clamp(-slack, slack);

        let (centre, turn) =
            (pane.center() + self.offset, Rot2::from_angle(self.quarter_turns as f32 * FRAC_PI_2));
        let (painter, mut mesh) = (ui.painter_at(pane), Mesh::with_texture(self.texture.id()));
        painter.add(
            ui.visuals().popup_shadow.as_shape(Rect::from_center_size(centre, turned * scale), 0),
        );
        mesh.add_rect_with_uv(
            Rect::from_center_size(centre, pixels * scale),
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        mesh.rotate(turn, centre);
        painter.add(mesh);
        let response =
            if self.zoom > 1.0 { response.on_hover_cursor(CursorIcon::Grab) } else { response };
        Placement { painter, response, centre, turn, size: pixels * scale, pixels }
    }

    /// The point at `around` from the pane's centre stays where it is.
    fn zoom_by(&mut self, factor: f32, around: Vec2) {
        let zoom = (self.zoom * factor).clamp(1.0, MOST_ZOOM);
        self.offset = around + (self.offset - around) * zoom / self.zoom;
        self.zoom = zoom;
    }
}

impl Placement {
    /// For a point that is given as shares of the picture's width and height.
    pub fn on_screen(&self, share: Point) -> Pos2 {
        self.centre + self.turn * (vec2(share.x - 0.5, share.y - 0.5) * self.size)
    }

    pub fn share_at(&self, place: Pos2) -> Point {
        let share = self.turn.inverse() * (place - self.centre) / self.size + Vec2::splat(0.5);
        Point::new(share.x.clamp(0.0, 1.0), share.y.clamp(0.0, 1.0))
    }

    pub fn corners_of(&self, cell: &Quad) -> [Pos2; 4] {
        cell.0.map(|corner| {
            self.on_screen(Point::new(corner.x / self.pixels.x, corner.y / self.pixels.y))
        })
    }

    pub fn outline(&self, cell: &Quad, ink: Color32) {
        self.painter.add(Shape::closed_line(self.corners_of(cell).into(), Stroke::new(2.0, ink)));
    }
}
