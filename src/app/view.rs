//! How the window looks.

use super::App;
use crate::store::{BoardColours, Theme};

const ZOOM_STEPS: [u16; 8] = [80, 90, 100, 110, 125, 150, 175, 200];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewCommand {
    Theme(Theme),
    Colours(BoardColours),
    SwitchAnimation,
    SwitchSquareNames,
    ZoomIn,
    ZoomOut,
    ActualSize,
}

impl App {
    /// Whether its menu item has a tick.
    pub fn is_in_effect(&self, command: ViewCommand) -> bool {
        let board = self.settings.board;
        match command {
            ViewCommand::Theme(theme) => theme == self.settings.theme,
            ViewCommand::Colours(colours) => colours == board.colours,
            ViewCommand::SwitchAnimation => !board.without_animation,
            ViewCommand::SwitchSquareNames => board.names_squares,
            ViewCommand::ZoomIn | ViewCommand::ZoomOut | ViewCommand::ActualSize => false,
        }
    }

    /// Zooming stops where the window would get too cramped to use.
    pub fn zoom_factor(&self) -> f32 {
        f32::from(self.settings.zoom.clamp(ZOOM_STEPS[0], self.largest_zoom())) / 100.0
    }

    pub(super) fn change_view(&mut self, command: ViewCommand) {
        let (zoom, largest) = (self.settings.zoom.min(self.largest_zoom()), self.largest_zoom());
        match command {
            ViewCommand::Theme(theme) => self.settings.theme = theme,
            ViewCommand::Colours(colours) => self.settings.board.colours = colours,
            ViewCommand::SwitchAnimation => self.settings.board.without_animation ^= true,
            ViewCommand::SwitchSquareNames => self.settings.board.names_squares ^= true,
            ViewCommand::ZoomIn => match ZOOM_STEPS.into_iter().find(|&step| step > zoom) {
                Some(step) if step <= largest => self.settings.zoom = step,
                Some(_) => {
                    self.notice =
                        Some(super::Notice::passing("Enlarge the window to zoom further."))
                }
                None => {}
            },
            ViewCommand::ZoomOut => {
                self.settings.zoom =
                    ZOOM_STEPS.into_iter().rfind(|&step| step < zoom).unwrap_or(zoom)
            }
            ViewCommand::ActualSize => self.settings.zoom = 100,
        }
    }

    fn largest_zoom(&self) -> u16 {
        const LEAST_ROOM: [u32; 2] = [880, 550];
        let fits = |&step: &u16| {
            self.window_size
                .iter()
                .zip(LEAST_ROOM)
                .all(|(&side, least)| u32::from(side) * 100 >= least * u32::from(step))
        };
        ZOOM_STEPS.into_iter().rfind(fits).unwrap_or(100).max(100)
    }
}
