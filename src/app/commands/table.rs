//! The one table behind menus, buttons, keys and help.

use super::{
    BoardCommand, BroadcastCommand, BulkCommand, ClockCommand, Command, CopyCommand, Correction,
    Destination, DialogCommand, DialogKind, EboardCommand, EditCommand, FileCommand, FoldCommand,
    GamesCommand, InputCommand, ListCommand, MessageCommand, ScanCommand, SettingsCommand,
    SheetCommand, StepCommand, Tab, ViewCommand, WindowCommand,
};
use crate::notation::{Nag, Ply};
use crate::practice::Exercise;
use crate::store::{BoardColours, MoveLayout, Theme};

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
    Command::View(ViewCommand::StartExercise(exercise))
}

const fn dialog(kind: DialogKind) -> Command {
    Command::Dialog(DialogCommand::Show(kind))
}

impl Command {
    pub fn listing(&self) -> Option<&'static Listing> {
        TABLE.iter().find(|listing| listing.command == *self)
    }
}

#[rustfmt::skip]
pub static TABLE: &[Listing] = {
    use Command as C;
    use Menu::{Edit, File, Game, Help, Moves, Practice, Study, View};
    &[
        listed(File, 0, C::File(FileCommand::New), "New Game", &[ctrl("N")]),
        listed(File, 0, C::File(FileCommand::Open), "Open…", &[ctrl("O")]),
        listed(File, 0, C::Scan(ScanCommand::Choose(Destination::Queue)), "Read Photos of Sheets…", &[ctrl_shift("O")]),
        listed(File, 0, C::File(FileCommand::ImportPairings), "Import Pairings…", &[]),
        listed(File, 0, C::File(FileCommand::AddGamesOfAFile), "Add Games from a File…", &[]),
        listed(File, 1, C::File(FileCommand::Save), "Save", &[ctrl("S")]),
        listed(File, 1, C::File(FileCommand::SaveAs), "Save As…", &[ctrl_shift("S")]),
        listed(File, 1, C::File(FileCommand::ExportGame), "Export This Game…", &[]),
        listed(File, 1, C::File(FileCommand::ExportSelection), "Export Selected Games…", &[]),
        listed(File, 1, C::File(FileCommand::AddSelectionToAFile), "Add Selected Games to a File…", &[]),
        listed(File, 2, dialog(DialogKind::Print), "Print or Save as PDF…", &[ctrl("P")]),
        listed(File, 2, dialog(DialogKind::Share), "Share…", &[ctrl_shift("H")]),
        listed(File, 2, dialog(DialogKind::Diagram), "Diagram…", &[ctrl_shift("P")]),
        listed(File, 3, C::File(FileCommand::Quit), "Quit", &[ctrl("Q")]),
        listed(Edit, 0, C::Edit(EditCommand::Undo), "Undo", &[ctrl("Z")]),
        listed(Edit, 0, C::Edit(EditCommand::Redo), "Redo", &[ctrl_shift("Z"), ctrl("Y")]),
        listed(Edit, 1, C::Copy(CopyCommand::Pgn), "Copy as PGN", &[ctrl("C")]),
        listed(Edit, 1, C::Copy(CopyCommand::Text), "Copy as Text", &[ctrl_shift("T")]),
        listed(Edit, 1, C::Copy(CopyCommand::Line), "Copy Moves up to Here", &[]),
        listed(Edit, 1, C::Copy(CopyCommand::Fen), "Copy Position as FEN", &[ctrl_shift("C")]),
        listed(Edit, 1, C::Copy(CopyCommand::Results), "Copy the Round’s Results", &[]),
        listed(Edit, 1, C::Window(WindowCommand::AskForPaste), "Paste Game, Moves or FEN", &[ctrl("V")]),
        listed(Edit, 2, C::Window(WindowCommand::FocusSearch), "Find a Game", &[ctrl("F")]),
        listed(Edit, 2, C::List(ListCommand::FindPosition), "Find This Position", &[ctrl_shift("F")]),
        listed(Edit, 2, C::List(ListCommand::SelectAll), "Select All Listed Games", &[ctrl_shift("A")]),
        listed(Edit, 3, C::Message(MessageCommand::AcceptOffer), "Do What the Notice Offers", &[key("F4")]),
        listed(Edit, 4, dialog(DialogKind::Preferences), "Preferences…", &[ctrl("Comma")]),
        listed(Moves, 0, C::Correct(Correction::Replace), "Replace Move", &[key("F2")]),
        listed(Moves, 0, C::Correct(Correction::Insert), "Insert Moves Before", &[ctrl_shift("I"), key("Insert")]),
        listed(Moves, 0, C::Correct(Correction::Remove), "Remove Move", &[ctrl_shift("Delete")]),
        listed(Moves, 0, C::Correct(Correction::RemovePair), "Remove Move and Reply", &[]),
        listed(Moves, 0, C::Edit(EditCommand::DeleteFromHere), "Delete from Here", &[ctrl("Delete")]),
        listed(Moves, 0, C::Edit(EditCommand::TakeBack), "Take Back Last Move", &[ctrl("Backspace")]),
        listed(Moves, 1, C::Correct(Correction::Unknown), "Unknown Move (?)", &[ctrl("U")]),
        listed(Moves, 1, dialog(DialogKind::IllegalMove), "Illegal Move That Stood…", &[]),
        listed(Moves, 1, C::Input(InputCommand::Play(Ply::Null)), "Pass (Null Move)", &[]),
        listed(Moves, 2, C::Input(InputCommand::EditCurrentComment), "Comment", &[ctrl("E")]),
        listed(Moves, 2, C::Input(InputCommand::EditCommentBefore), "Comment Before the Move", &[]),
        listed(Moves, 2, C::Window(WindowCommand::FocusTime), "Clock Time", &[key("F3")]),
        listed(Moves, 2, C::Edit(EditCommand::OfferDraw), "Draw Offer (=)", &[ctrl("D")]),
        listed(Moves, 2, C::Edit(EditCommand::Mark(Nag::DIAGRAM)), "Mark for a Diagram", &[]),
        listed(Moves, 3, C::Edit(EditCommand::Promote), "Promote Variation", &[ctrl("Up")]),
        listed(Moves, 3, C::Edit(EditCommand::MakeMainLine), "Make Main Line", &[ctrl_shift("Up")]),
        listed(Game, 0, dialog(DialogKind::Details), "Game Details…", &[ctrl("I")]),
        listed(Game, 0, C::View(ViewCommand::SwitchSheet), "Type In a Scoresheet", &[ctrl("M")]),
        listed(Game, 0, dialog(DialogKind::Ending), "End Game…", &[ctrl("G")]),
        listed(Game, 0, dialog(DialogKind::SetUp), "Set Up Position…", &[ctrl_shift("U")]),
        listed(Game, 1, dialog(DialogKind::Clocks), "Clocks…", &[ctrl_shift("K")]),
        listed(Game, 1, C::Clock(ClockCommand::StartOrPause), "Start or Pause Clocks", &[ctrl("T")]),
        listed(Game, 1, dialog(DialogKind::Eboard), "Electronic Board…", &[]),
        listed(Game, 1, C::Broadcast(BroadcastCommand::ChooseFolder), "Broadcast This Round…", &[]),
        listed(Game, 2, C::Games(GamesCommand::NextBoard), "Record the Next Board", &[ctrl("Enter")]),
        listed(Game, 2, C::Games(GamesCommand::Add), "Add Game to This File", &[ctrl_shift("N")]),
        listed(Game, 2, C::Games(GamesCommand::Duplicate), "Duplicate Game", &[]),
        listed(Game, 2, C::Games(GamesCommand::DeleteSelected), "Delete Selected Games", &[]),
        listed(Game, 3, C::Bulk(BulkCommand::FillInOpenings), "Fill In Openings of Selected Games", &[]),
        listed(Game, 3, C::Bulk(BulkCommand::StripComments), "Remove Comments from Selected Games", &[]),
        listed(Game, 3, dialog(DialogKind::Copies), "Find Copies…", &[]),
        listed(Game, 4, C::List(ListCommand::Above), "Game Above", &[key("PageUp")]),
        listed(Game, 4, C::List(ListCommand::Below), "Game Below", &[key("PageDown")]),
        listed(View, 0, C::View(ViewCommand::SwitchGames), "Games and Standings", &[ctrl("J")]),
        listed(View, 0, C::View(ViewCommand::SwitchRecording), "Recording View", &[ctrl_shift("R")]),
        listed(View, 0, C::View(ViewCommand::Flip), "Flip Board", &[ctrl("B")]),
        listed(View, 0, C::Settings(SettingsCommand::SwitchNotation), "Short or Long Notation", &[ctrl("L")]),
        listed(View, 0, dialog(DialogKind::Notation), "Notation…", &[ctrl_shift("L")]),
        listed(View, 0, C::Settings(SettingsCommand::SwitchGameList), "Show or Hide the Game List", &[ctrl_shift("G")]),
        listed(View, 1, C::Step(StepCommand::MainLine), "Back to the Main Line", &[ctrl("Left")]),
        listed(View, 1, C::Fold(FoldCommand::FoldAll), "Fold All Variations", &[ctrl_shift("Left")]),
        listed(View, 1, C::Fold(FoldCommand::UnfoldAll), "Unfold All Variations", &[ctrl_shift("Right")]),
        listed(View, 1, C::Board(BoardCommand::Autoplay), "Autoplay", &[ctrl("R")]),
        listed(View, 2, C::Board(BoardCommand::ShowTab(Tab::Moves)), "Moves Tab", &[ctrl("1")]),
        listed(View, 2, C::Board(BoardCommand::ShowTab(Tab::Position)), "Position Tab", &[ctrl("2")]),
        listed(View, 2, C::Board(BoardCommand::ShowTab(Tab::Engine)), "Engine Tab", &[ctrl("3")]),
        listed(View, 3, C::Settings(SettingsCommand::ZoomIn), "Zoom In", &[ctrl("Plus"), ctrl("Equals"), ctrl_shift("Plus")]),
        listed(View, 3, C::Settings(SettingsCommand::ZoomOut), "Zoom Out", &[ctrl("Minus")]),
        listed(View, 3, C::Settings(SettingsCommand::ActualSize), "Actual Size", &[ctrl("0")]),
        unlisted(C::Settings(SettingsCommand::MoveLayout(Some(MoveLayout::Columns))), "Moves in Columns", &[]),
        unlisted(C::Settings(SettingsCommand::MoveLayout(Some(MoveLayout::Book))), "Moves as a Book", &[]),
        unlisted(C::Settings(SettingsCommand::Theme(Theme::Light)), "Light", &[]),
        unlisted(C::Settings(SettingsCommand::Theme(Theme::Dark)), "Dark", &[]),
        unlisted(C::Settings(SettingsCommand::Theme(Theme::System)), "Light or Dark as the System", &[]),
        unlisted(C::Settings(SettingsCommand::Colours(BoardColours::Brown)), "Brown Board", &[]),
        unlisted(C::Settings(SettingsCommand::Colours(BoardColours::Green)), "Green Board", &[]),
        unlisted(C::Settings(SettingsCommand::Colours(BoardColours::Blue)), "Blue Board", &[]),
        unlisted(C::Settings(SettingsCommand::Colours(BoardColours::Grey)), "Grey Board", &[]),
        unlisted(C::Settings(SettingsCommand::SwitchAnimation), "Animate Moves", &[]),
        unlisted(C::Settings(SettingsCommand::SwitchSquareNames), "Square Names on Hover", &[]),
        listed(Study, 0, C::Board(BoardCommand::SwitchEngine), "Engine On or Off", &[ctrl_shift("E")]),
        listed(Study, 0, C::Board(BoardCommand::Review), "Review the Game", &[]),
        listed(Study, 0, C::Board(BoardCommand::ApplyReview), "Add the Engine’s Marks", &[]),
        listed(Study, 0, C::Board(BoardCommand::AddBetterLines(None)), "Add the Better Lines", &[]),
        listed(Study, 0, C::Board(BoardCommand::ChooseEngine), "Choose Engine…", &[]),
        listed(Study, 1, C::Edit(EditCommand::TagOpening), "Add the Opening to the Tags", &[]),
        listed(Practice, 0, C::View(ViewCommand::StartLadder), "Learn Notation Step by Step", &[]),
        listed(Practice, 1, exercise(Exercise::FindSquare), "Find the Square", &[]),
        listed(Practice, 1, exercise(Exercise::NameSquare), "Name the Square", &[]),
        listed(Practice, 2, exercise(Exercise::WriteMove), "Write the Move", &[]),
        listed(Practice, 2, exercise(Exercise::PlayMove), "Play the Move", &[]),
        listed(Practice, 2, exercise(Exercise::WriteCaptures), "Write Every Capture", &[]),
        listed(Practice, 3, exercise(Exercise::GuessMove), "Guess the Move", &[]),
        listed(Practice, 4, C::View(ViewCommand::StopPractice), "Back to the Game", &[]),
        listed(Help, 0, C::File(FileCommand::ShowManual), "Manual", &[]),
        listed(Help, 0, dialog(DialogKind::Palette), "Find a Command…", &[ctrl("K")]),
        listed(Help, 0, dialog(DialogKind::Help), "Keys and Mouse", &[key("F1")]),
        listed(Help, 1, dialog(DialogKind::Guide), "Guide to Notation", &[]),
        listed(Help, 1, C::Games(GamesCommand::AddSample), "Sample Game", &[]),
        listed(Help, 2, dialog(DialogKind::About), "About Scorebook", &[]),
        unlisted(C::Eboard(EboardCommand::Disconnect), "Disconnect the Board", &[]),
        unlisted(C::Eboard(EboardCommand::RecordHere), "Let the Board Record This Game", &[]),
        unlisted(C::Eboard(EboardCommand::ShowItsGame), "Go to the Board’s Game", &[]),
        unlisted(C::Broadcast(BroadcastCommand::Stop), "Stop the Broadcast", &[]),
        unlisted(C::Sheet(SheetCommand::Insert(1)), "Insert a Cell", &[]),
        unlisted(C::Sheet(SheetCommand::Delete(1)), "Delete the Cell", &[]),
        unlisted(C::Sheet(SheetCommand::Insert(2)), "Insert a Row of Cells", &[]),
        unlisted(C::Sheet(SheetCommand::StartPage), "Number the Rows from 1 Again Here", &[]),
        unlisted(C::Window(WindowCommand::FocusBoard), "Move by Arrow Keys", &[key("F9")]),
        unlisted(C::Window(WindowCommand::OpenMenus), "Open the Menus", &[key("F10")]),
        unlisted(C::View(ViewCommand::TurnBoard), "Turn Board", &[ctrl_shift("B")]),
        unlisted(C::Sheet(SheetCommand::OtherSheet), "Other Player’s Sheet", &[key("F6")]),
        unlisted(C::Sheet(SheetCommand::Pin), "Pin Cell as Certain", &[key("F7")]),
        unlisted(C::Sheet(SheetCommand::Browse(1)), "Next Suggestion", &[key("F8")]),
        unlisted(C::Step(StepCommand::Start), "Start", &[key("Home")]),
        unlisted(C::Step(StepCommand::Back), "Back", &[key("Left")]),
        unlisted(C::Step(StepCommand::Forward), "Forward", &[key("Right")]),
        unlisted(C::Step(StepCommand::End), "End", &[key("End")]),
        unlisted(C::Input(InputCommand::Choose(-1)), "Previous Variation", &[key("Up")]),
        unlisted(C::Input(InputCommand::Choose(1)), "Next Variation", &[key("Down")]),
    ]
};
