//! `scorebook diagram`

use std::ops::ControlFlow;

use shakmaty::Color;

use super::input::Input;
use super::output::{refuse_to_replace, with_output};
use super::{Failure, Outcome, arguments, is_standard_stream};
use crate::game::NodeId;
use crate::pgn::RawGame;
use crate::publish::Diagram;

pub fn run(job: &arguments::Diagram) -> Result<Outcome, Failure> {
    let is_svg = match job
        .output
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
        .as_str()
    {
        "png" => false,
        ending if ending == "svg" || is_standard_stream(&job.output) => true,
        _ => return Err(Failure(format!("{} must end in .svg or .png", job.output.display()))),
    };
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
    let line: Vec<NodeId> =
        [NodeId::ROOT].into_iter().chain(game.line_after(NodeId::ROOT)).collect();
    let ply = job.ply.unwrap_or(line.len() - 1);
    let &id = line.get(ply).ok_or_else(|| {
        Failure(format!("there is no half-move {ply}: the game has {}", line.len() - 1))
    })?;
    let page = Diagram {
        bottom: Color::from_white(!job.flip),
        in_colour: !job.black_and_white,
        ..Diagram::of(&game, id)
    }
    .page("");
    let bytes = if is_svg {
        Some(page.svg().into_bytes())
    } else {
        page.png(crate::publish::DiagramSize::default().pixels())
    }
    .ok_or_else(|| Failure("the picture could not be drawn".into()))?;
    with_output(Some(&job.output), |output| output.write(&bytes).map(|_| summary.outcome()))
}
