//! The one table behind menus, buttons, keys and help.

use super::{
    ClockCommand, Command, Correction, Form, PracticeCommand, PrintCommand, SheetCommand,
    StudyCommand, ViewCommand,
};
use crate::notation::Nag;
use crate::practice::Exercise;
use crate::store::{BoardColours, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
    Moves,
    Game,
    View,
    Study,
    Practice,
    Help,
}

/// Ctrl is Cmd on macOS. No shortcut is a bare letter, since typing goes to the move box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub ctrl: bool,
    pub shift: bool,
    pub key: &'static str,
}

const fn key(key: &'static str) -> Shortcut {
    Shortcut { ctrl: false, shift: false, key }
}

const fn ctrl(name: &'static str) -> Shortcut {
    Shortcut { ctrl: true, ..key(name) }
}

const fn ctrl_shift(name: &'static str) -> Shortcut {
    Shortcut { shift: true, ..ctrl(name) }
}

pub struct Listing {
    pub command: Command,
    pub label: &'static str,
    pub shortcuts: &'static [Shortcut],
    /// The menu, and the group within it.
    pub place: Option<(Menu, u8)>,
}

const fn listed(
    menu: Menu,
    group: u8,
    command: Command,
    label: &'static str,
    shortcuts: &'static [Shortcut],
) -> Listing {
    Listing { command, label, shortcuts, place: Some((menu, group)) }
}

const fn unlisted(
    command: Command,
    label: &'static str,
    shortcuts: &'static [Shortcut],
) -> Listing {
    Listing { command, label, shortcuts, place: None }
}

const fn exercise(exercise: Exercise) -> Command {
    Command::Practice(PracticeCommand::Start(exercise))
}

#[rustfmt::skip]
pub static TABLE: &[Listing] = {
    use Command as C;
    use Menu::{Edit, File, Game, Help, Moves, Practice, Study, View}; use ViewCommand as V;
    &[
        listed(File, 0, C::New, "New Game", &[ctrl("N")]),
        listed(File, 0, C::Open, "Open…", &[ctrl("O")]),
        listed(File, 0, C::ImportPairings, "Import Pairings…", &[]),
        listed(File, 1, C::Save, "Save", &[ctrl("S")]),
        listed(File, 1, C::SaveAs, "Save As…", &[ctrl_shift("S")]),
        listed(File, 1, C::ExportGame, "Export This Game…", &[]),
        listed(File, 1, C::ExportSelection, "Export Selected Games…", &[]),
        listed(File, 1, C::AppendGame, "Append This Game to a File…", &[]),
        listed(File, 2, C::Print(PrintCommand::Show { diagram: false }), "Print or Save as PDF…", &[ctrl("P")]),
        listed(File, 2, C::Print(PrintCommand::Show { diagram: true }), "Diagram…", &[ctrl_shift("P")]),
        listed(File, 3, C::Quit, "Quit", &[ctrl("Q")]),
        listed(Edit, 0, C::Undo, "Undo", &[ctrl("Z")]),
        listed(Edit, 0, C::Redo, "Redo", &[ctrl_shift("Z"), ctrl("Y")]),
        listed(Edit, 1, C::CopyGame, "Copy Game as PGN", &[ctrl("C")]),
        listed(Edit, 1, C::CopyText, "Copy as Text", &[ctrl_shift("T")]),
        listed(Edit, 1, C::CopyLine, "Copy Moves up to Here", &[]),
        listed(Edit, 1, C::CopyFen, "Copy Position as FEN", &[ctrl_shift("C")]),
        listed(Edit, 1, C::CopyResults, "Copy the Round’s Results", &[]),
        listed(Edit, 1, C::AskForPaste, "Paste Game, Moves or FEN", &[ctrl("V")]),
        listed(Edit, 2, C::Find, "Find a Game", &[ctrl("F")]),
        listed(Edit, 2, C::FindPosition, "Find This Position", &[ctrl_shift("F")]),
        listed(Edit, 2, C::SelectAllGames, "Select All Listed Games", &[ctrl_shift("A")]),
        listed(Edit, 3, C::AcceptOffer, "Do What the Notice Offers", &[key("F4")]),
        listed(Moves, 0, C::Correct(Correction::Replace), "Replace Move", &[key("F2")]),
        listed(Moves, 0, C::Correct(Correction::Insert), "Insert Moves Before", &[ctrl_shift("I"), key("Insert")]),
        listed(Moves, 0, C::Correct(Correction::Remove), "Remove Move", &[ctrl_shift("Delete")]),
        listed(Moves, 0, C::Correct(Correction::RemovePair), "Remove Move and Reply", &[]),
        listed(Moves, 0, C::DeleteFromHere, "Delete from Here", &[ctrl("Delete")]),
        listed(Moves, 0, C::TakeBack, "Take Back Last Move", &[ctrl("Backspace")]),
        listed(Moves, 1, C::Correct(Correction::Unknown), "Unknown Move (?)", &[ctrl("U")]),
        listed(Moves, 1, C::Show(Form::IllegalMove), "Illegal Move That Stood…", &[]),
        listed(Moves, 1, C::NullMove, "Pass (Null Move)", &[]),
        listed(Moves, 2, C::EditComment, "Comment and Marks", &[ctrl("E")]),
        listed(Moves, 2, C::Clock(ClockCommand::AskForTime), "Clock Time", &[key("F3")]),
        listed(Moves, 2, C::OfferDraw, "Draw Offer (=)", &[ctrl("D")]),
        listed(Moves, 2, C::Mark(Nag::DIAGRAM), "Mark for a Diagram", &[]),
        listed(Moves, 3, C::Promote, "Promote Variation", &[ctrl("Up")]),
        listed(Moves, 3, C::MakeMainLine, "Make Main Line", &[ctrl_shift("Up")]),
        listed(Game, 0, C::Show(Form::Details), "Game Details…", &[ctrl("I")]),
        listed(Game, 0, C::Sheet(SheetCommand::Switch), "Type In a Scoresheet", &[ctrl("M")]),
        listed(Game, 0, C::Show(Form::Ending), "End Game…", &[ctrl("G")]),
        listed(Game, 0, C::Show(Form::SetUp), "Set Up Position…", &[ctrl_shift("U")]),
        listed(Game, 1, C::Show(Form::Clocks), "Clocks…", &[ctrl_shift("K")]),
        listed(Game, 1, C::Clock(ClockCommand::StartOrPause), "Start or Pause Clocks", &[ctrl("T")]),
        listed(Game, 2, C::NextBoard, "Next Game", &[ctrl("Enter")]),
        listed(Game, 2, C::AddGame, "Add Game to This File", &[ctrl_shift("N")]),
        listed(Game, 2, C::DuplicateGame, "Duplicate Game", &[]),
        listed(Game, 2, C::DeleteGames, "Delete Selected Games", &[]),
        listed(Game, 3, C::PreviousGame, "Game Above", &[key("PageUp")]),
        listed(Game, 3, C::NextGame, "Game Below", &[key("PageDown")]),
        listed(View, 0, C::RecordingView, "Recording View", &[ctrl_shift("R")]),
        listed(View, 0, C::Flip, "Flip Board", &[ctrl("B")]),
        listed(View, 0, C::SwitchNotation, "Short or Long Notation", &[ctrl("L")]),
        listed(View, 0, C::Show(Form::Notation), "Notation…", &[ctrl_shift("L")]),
        listed(View, 0, C::Autoplay, "Autoplay", &[ctrl("R")]),
        listed(View, 1, C::View(V::ZoomIn), "Zoom In", &[ctrl("Plus"), ctrl("Equals"), ctrl_shift("Plus")]),
        listed(View, 1, C::View(V::ZoomOut), "Zoom Out", &[ctrl("Minus")]),
        listed(View, 1, C::View(V::ActualSize), "Actual Size", &[ctrl("0")]),
        listed(View, 2, C::View(V::Theme(Theme::Light)), "Light", &[]),
        listed(View, 2, C::View(V::Theme(Theme::Dark)), "Dark", &[]),
        listed(View, 2, C::View(V::Theme(Theme::System)), "Light or Dark as the System", &[]),
        listed(View, 3, C::View(V::Colours(BoardColours::Brown)), "Brown Board", &[]),
        listed(View, 3, C::View(V::Colours(BoardColours::Green)), "Green Board", &[]),
        listed(View, 3, C::View(V::Colours(BoardColours::Blue)), "Blue Board", &[]),
        listed(View, 3, C::View(V::Colours(BoardColours::Grey)), "Grey Board", &[]),
        listed(View, 4, C::View(V::SwitchAnimation), "Animate Moves", &[]),
        listed(View, 4, C::View(V::SwitchSquareNames), "Square Names on Hover", &[]),
        listed(Study, 0, C::Study(StudyCommand::SwitchEngine), "Engine On or Off", &[ctrl_shift("E")]),
        listed(Study, 0, C::Study(StudyCommand::Review), "Review the Game", &[]),
        listed(Study, 0, C::Study(StudyCommand::ApplyReview), "Add the Engine’s Marks", &[]),
        listed(Study, 0, C::Study(StudyCommand::ChooseEngine), "Choose Engine…", &[]),
        listed(Study, 1, C::Study(StudyCommand::TagOpening), "Add the Opening to the Tags", &[]),
        listed(Practice, 0, exercise(Exercise::FindSquare), "Find the Square", &[]),
        listed(Practice, 0, exercise(Exercise::NameSquare), "Name the Square", &[]),
        listed(Practice, 1, exercise(Exercise::WriteMove), "Write the Move", &[]),
        listed(Practice, 1, exercise(Exercise::PlayMove), "Play the Move", &[]),
        listed(Practice, 1, exercise(Exercise::WriteCaptures), "Write Every Capture", &[]),
        listed(Practice, 2, exercise(Exercise::GuessMove), "Guess the Move", &[]),
        listed(Practice, 3, C::Practice(PracticeCommand::Stop), "Back to the Game", &[]),
        listed(Help, 0, C::Show(Form::Palette), "Find a Command…", &[ctrl("K")]),
        listed(Help, 0, C::Show(Form::Help), "Keys and Mouse", &[key("F1")]),
        listed(Help, 1, C::Show(Form::Guide), "Guide to Notation", &[]),
        listed(Help, 1, C::SampleGame, "Sample Game", &[]),
        unlisted(C::Sheet(SheetCommand::Insert(1)), "Insert a Cell", &[]),
        unlisted(C::Sheet(SheetCommand::Delete(1)), "Delete the Cell", &[]),
        unlisted(C::Sheet(SheetCommand::Insert(2)), "Insert a Row of Cells", &[]),
        unlisted(C::Sheet(SheetCommand::StartPage), "Number the Rows from 1 Again Here", &[]),
        unlisted(C::FocusBoard, "Move by Arrow Keys", &[key("F9")]),
        unlisted(C::OpenMenus, "Open the Menus", &[key("F10")]),
        unlisted(C::TurnBoard, "Turn Board", &[ctrl_shift("B")]),
        unlisted(C::Sheet(SheetCommand::OtherSheet), "Other Player’s Sheet", &[key("F6")]),
        unlisted(C::Sheet(SheetCommand::Pin), "Pin Cell as Certain", &[key("F7")]),
        unlisted(C::Sheet(SheetCommand::Browse(1)), "Next Suggestion", &[key("F8")]),
        unlisted(C::Start, "Start", &[key("Home")]),
        unlisted(C::Back, "Back", &[key("Left")]),
        unlisted(C::Forward, "Forward", &[key("Right")]),
        unlisted(C::End, "End", &[key("End")]),
        unlisted(C::ChooseAbove, "Previous Variation", &[key("Up")]),
        unlisted(C::ChooseBelow, "Next Variation", &[key("Down")]),
    ]
};
