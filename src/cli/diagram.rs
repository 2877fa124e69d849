//! `scorebook diagram`

use std::ops::ControlFlow;

use scorebook_chess::game::NodeId;
use scorebook_chess::notation::Spelling;
use scorebook_chess::pgn::RawGame;
use scorebook_publish::{Animation, Diagram, DiagramSize, LeftOut, Pace, PublishError};
use shakmaty::Color;

use super::input::Input;
use super::output::{refuse_to_replace, with_output};
use super::{Failure, Outcome, arguments, is_standard_stream, report_left_out};

pub fn run(job: &arguments::Diagram) -> Result<Outcome, Failure> {
    let ending = job.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !["svg", "png", "gif"].contains(&ending.as_str()) && !is_standard_stream(&job.output) {
        return Err(Failure(format!("{} must end in .svg, .png or .gif", job.output.display())));
    }
    let input = job.selection.input();
    let input = Input { only: input.only.or(Some(1)), ..input };
    refuse_to_replace(input.path, Some(&job.output))?;
    let mut game = None;
    let read = |_, raw: RawGame<'_>| {
        raw.read(input.reading.input_language).map(|reading| (reading.game, reading.remarks))
    };
    let summary = input.each_game(read, |mut games| {
        game = games.pop();
        Ok(ControlFlow::Continue(()))
    })?;
    let game =
        game.ok_or_else(|| Failure(format!("{} holds no game to draw", input.path.display())))?;
    let mut line = game.line_through(NodeId::ROOT);
    let ply = job.ply.unwrap_or(line.len() - 1);
    let &id = line.get(ply).ok_or_else(|| {
        Failure(format!("there is no half-move {ply}: the game has {}", line.len() - 1))
    })?;
    let (bottom, in_colour) = (Color::from_white(!job.flip), !job.black_and_white);
    let page = Diagram { bottom, in_colour, ..Diagram::of(&game, id) }.page("");
    let bytes = match ending.as_str() {
        "gif" => {
            line.truncate(ply + 1);
            if job.ply.is_none() {
                report_left_out(LeftOut::of_the_line(&game, id));
            }
            let animation = Animation {
                game: &game,
                line,
                bottom,
                in_colour,
                spelling: Spelling::default(),
                pace: Pace::default(),
            };
            job.labels.page_language.speak(|| animation.gif(&|_, _| true))?
        }
        "png" => page.png(DiagramSize::default().pixels()).ok_or(PublishError::NoPicture)?,
        _ => page.svg().into_bytes(),
    };
    with_output(Some(&job.output), |output| output.write(&bytes).map(|_| summary.outcome()))
}
