//! The one table behind menus, buttons, keys and help.

use scorebook_chess::notation::{Nag, Ply};
use scorebook_practice::Exercise;
use scorebook_text::translated;

use super::{
    BoardCommand, BroadcastCommand, BulkCommand, CameraCommand, ClockCommand, Command, CopyCommand,
    Correction, Destination, DialogCommand, DialogKind, EditCommand, FileCommand, FoldCommand,
    GamesCommand, InputCommand, ListCommand, LiveCommand, MessageCommand, ReferenceCommand,
    ReviewCommand, ScanCommand, SettingsCommand, SheetCommand, SideCommand, StepCommand, Tab,
    ViewCommand, WindowCommand,
};
use crate::core::storage::{BoardColours, MoveLayout, Theme};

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
    /// The label before it is translated.
    pub english: &'static str,
    pub shortcuts: &'static [Shortcut],
    /// The menu, and the group within it.
    pub place: Option<(Menu, u8)>,
    pub presence: Presence,
}

/// When a menu has an item. One that rarely applies is left out, and not greyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Always,
    WhilePossible,
    WithSeveralGames,
    /// While the current game belongs to a round.
    InARound,
}

const fn listed(
    menu: Menu,
    group: u8,
    command: Command,
    english: &'static str,
    shortcuts: &'static [Shortcut],
) -> Listing {
    Listing { command, english, shortcuts, place: Some((menu, group)), presence: Presence::Always }
}

const fn unlisted(
    command: Command,
    english: &'static str,
    shortcuts: &'static [Shortcut],
) -> Listing {
    Listing { command, english, shortcuts, place: None, presence: Presence::Always }
}

const fn exercise(exercise: Exercise) -> Command {
    Command::View(ViewCommand::StartExercise(exercise))
}

const fn dialog(kind: DialogKind) -> Command {
    Command::Dialog(DialogCommand::Show(kind))
}

impl Listing {
    const fn only(mut self, presence: Presence) -> Self {
        self.presence = presence;
        self
    }

    pub fn label(&self) -> &'static str {
        translated(self.english)
    }
}

impl Command {
    pub fn listing(&self) -> Option<&'static Listing> {
        TABLE.iter().find(|listing| listing.command == *self)
    }
}

#[rustfmt::skip]
pub static TABLE: &[Listing] = {
    use Command as C;
    use Presence::{InARound, WhilePossible, WithSeveralGames};
    use Menu::{Edit, File, Game, Help, Moves, Practice, Study, View};
    &[
        listed(File, 0, C::File(FileCommand::New), tr_later!("New Game"), &[ctrl("N")]),
        listed(File, 0, C::File(FileCommand::Open), tr_later!("Open…"), &[ctrl("O")]),
        listed(File, 0, C::Scan(ScanCommand::Choose(Destination::Queue)), tr_later!("Read Photos of Sheets…"), &[ctrl_shift("O")]),
        listed(File, 0, dialog(DialogKind::PHONE), tr_later!("Photos from a Phone…"), &[]),
        listed(File, 0, C::File(FileCommand::ImportPairings), tr_later!("Import Pairings…"), &[]),
        listed(File, 0, C::File(FileCommand::AddGamesOfAFile), tr_later!("Add Games from a File…"), &[]),
        listed(File, 1, C::File(FileCommand::Save), tr_later!("Save"), &[ctrl("S")]),
        listed(File, 1, C::File(FileCommand::SaveAs), tr_later!("Save As…"), &[ctrl_shift("S")]),
        listed(File, 1, C::File(FileCommand::ExportSelection), tr_later!("Export Selected Games…"), &[]),
        listed(File, 1, C::File(FileCommand::AddSelectionToAFile), tr_later!("Add Selected Games to a File…"), &[]),
        listed(File, 2, dialog(DialogKind::PRINT), tr_later!("Print or Save as PDF…"), &[ctrl("P")]),
        listed(File, 2, dialog(DialogKind::SHARE), tr_later!("Share…"), &[ctrl_shift("H")]),
        listed(File, 2, dialog(DialogKind::DIAGRAM), tr_later!("Diagram…"), &[ctrl_shift("P")]),
        listed(File, 3, C::File(FileCommand::Quit), tr_later!("Quit"), &[ctrl("Q")]),
        listed(Edit, 0, C::Edit(EditCommand::Undo), tr_later!("Undo"), &[ctrl("Z")]),
        listed(Edit, 0, C::Edit(EditCommand::Redo), tr_later!("Redo"), &[ctrl_shift("Z"), ctrl("Y")]),
        listed(Edit, 1, C::Copy(CopyCommand::Pgn), tr_later!("Copy as PGN"), &[ctrl("C")]),
        listed(Edit, 1, C::Copy(CopyCommand::Text), tr_later!("Copy as Text"), &[ctrl_shift("T")]),
        listed(Edit, 1, C::Copy(CopyCommand::Line), tr_later!("Copy Moves up to Here"), &[]),
        listed(Edit, 1, C::Copy(CopyCommand::Fen), tr_later!("Copy Position as FEN"), &[ctrl_shift("C")]),
        listed(Edit, 1, C::Copy(CopyCommand::Results), tr_later!("Copy the Round’s Results"), &[]).only(InARound),
        listed(Edit, 1, C::Window(WindowCommand::AskForPaste), tr_later!("Paste Game, Moves or FEN"), &[ctrl("V")]),
        listed(Edit, 2, C::Window(WindowCommand::FocusSearch), tr_later!("Find a Game"), &[ctrl("F")]).only(WithSeveralGames),
        listed(Edit, 2, C::List(ListCommand::FindPosition), tr_later!("Find This Position"), &[ctrl_shift("F")]).only(WithSeveralGames),
        listed(Edit, 2, C::List(ListCommand::SelectAll), tr_later!("Select All Listed Games"), &[ctrl_shift("A")]).only(WithSeveralGames),
        listed(Edit, 3, C::Message(MessageCommand::AcceptOffer), tr_later!("Press the Notice’s Button"), &[key("F4")]).only(WhilePossible),
        listed(Edit, 4, dialog(DialogKind::PREFERENCES), tr_later!("Preferences…"), &[ctrl("Comma")]),
        listed(Moves, 0, C::Correct(Correction::Replace), tr_later!("Replace Move"), &[key("F2")]),
        listed(Moves, 0, C::Correct(Correction::Insert), tr_later!("Insert Moves Before"), &[ctrl_shift("I"), key("Insert")]),
        listed(Moves, 0, C::Correct(Correction::Remove), tr_later!("Remove Move"), &[ctrl_shift("Delete")]),
        listed(Moves, 0, C::Correct(Correction::RemovePair), tr_later!("Remove Move and Reply"), &[]),
        listed(Moves, 0, C::Edit(EditCommand::DeleteFromHere), tr_later!("Delete from Here"), &[ctrl("Delete")]),
        listed(Moves, 0, C::Edit(EditCommand::TakeBack), tr_later!("Take Back Last Move"), &[ctrl("Backspace")]),
        listed(Moves, 1, C::Correct(Correction::Unknown), tr_later!("Unknown Move (?)"), &[ctrl("U")]),
        listed(Moves, 1, C::Edit(EditCommand::Confirm), tr_later!("This Move Is Right"), &[]).only(WhilePossible),
        listed(Moves, 1, C::View(ViewCommand::NextPhotoOfTheGame), tr_later!("Show the Photo of the Sheet"), &[]).only(WhilePossible),
        listed(Moves, 1, dialog(DialogKind::ILLEGAL_MOVE), tr_later!("Illegal Move That Stood…"), &[]),
        listed(Moves, 1, C::Input(InputCommand::Play(Ply::Null)), tr_later!("Pass (Null Move)"), &[]),
        listed(Moves, 2, C::Input(InputCommand::EditCurrentComment), tr_later!("Comment"), &[ctrl("E")]),
        listed(Moves, 2, C::Input(InputCommand::EditCommentBefore), tr_later!("Comment Before the Move"), &[]),
        listed(Moves, 2, C::Window(WindowCommand::FocusTime), tr_later!("Clock Time"), &[key("F3")]),
        listed(Moves, 2, C::Edit(EditCommand::OfferDraw), tr_later!("Draw Offer (=)"), &[ctrl("D")]),
        listed(Moves, 2, C::Edit(EditCommand::Mark(Nag::DIAGRAM)), tr_later!("Mark for a Diagram"), &[]),
        listed(Moves, 3, C::Edit(EditCommand::Promote), tr_later!("Promote Variation"), &[ctrl("Up")]).only(WhilePossible),
        listed(Moves, 3, C::Edit(EditCommand::MakeMainLine), tr_later!("Make Main Line"), &[ctrl_shift("Up")]).only(WhilePossible),
        listed(Game, 0, dialog(DialogKind::DETAILS), tr_later!("Game Details…"), &[ctrl("I")]),
        listed(Game, 0, C::Edit(EditCommand::SwapColours), tr_later!("Swap Colours"), &[]),
        listed(Game, 0, C::View(ViewCommand::SwitchSheet), tr_later!("Type In a Scoresheet"), &[ctrl("M")]),
        listed(Game, 0, dialog(DialogKind::ENDING), tr_later!("End Game…"), &[ctrl("G")]),
        listed(Game, 0, dialog(DialogKind::SET_UP), tr_later!("Set Up Position…"), &[ctrl_shift("U")]),
        listed(Game, 1, dialog(DialogKind::CLOCKS), tr_later!("Clocks…"), &[ctrl_shift("K")]),
        listed(Game, 1, C::Clock(ClockCommand::StartOrPause), tr_later!("Start or Pause Clocks"), &[ctrl("T")]).only(WhilePossible),
        listed(Game, 1, dialog(DialogKind::CAMERA), tr_later!("Record with a Camera…"), &[]),
        listed(Game, 1, dialog(DialogKind::EBOARD), tr_later!("Electronic Board…"), &[]),
        listed(Game, 1, C::Broadcast(BroadcastCommand::ChooseFolder), tr_later!("Broadcast This Round…"), &[]),
        listed(Game, 2, C::Games(GamesCommand::NextBoard), tr_later!("Record the Next Board"), &[ctrl("Enter")]),
        listed(Game, 2, C::Games(GamesCommand::Add), tr_later!("Add Game to This File"), &[ctrl_shift("N")]),
        listed(Game, 2, C::Games(GamesCommand::Duplicate), tr_later!("Duplicate Game"), &[]),
        listed(Game, 2, C::Games(GamesCommand::DeleteSelected), tr_later!("Delete Selected Games"), &[]),
        listed(Game, 3, C::Bulk(BulkCommand::FillInOpenings), tr_later!("Fill In Openings of Selected Games"), &[]),
        listed(Game, 3, C::Bulk(BulkCommand::StripComments), tr_later!("Remove Comments from Selected Games"), &[]),
        listed(Game, 3, dialog(DialogKind::COPIES), tr_later!("Find Copies…"), &[]).only(WithSeveralGames),
        listed(Game, 4, C::List(ListCommand::Above), tr_later!("Game Above"), &[key("PageUp")]).only(WithSeveralGames),
        listed(Game, 4, C::List(ListCommand::Below), tr_later!("Game Below"), &[key("PageDown")]).only(WithSeveralGames),
        listed(View, 0, C::View(ViewCommand::SwitchGames), tr_later!("Table of Games"), &[ctrl("J")]),
        listed(View, 0, C::View(ViewCommand::SwitchRecording), tr_later!("Recording View"), &[ctrl_shift("R")]),
        listed(View, 0, C::View(ViewCommand::Flip), tr_later!("Flip Board"), &[ctrl("B")]),
        listed(View, 0, C::Settings(SettingsCommand::SwitchNotation), tr_later!("Short or Long Notation"), &[ctrl("L")]),
        listed(View, 0, dialog(DialogKind::NOTATION), tr_later!("Notation…"), &[ctrl_shift("L")]),
        listed(View, 0, C::Settings(SettingsCommand::SwitchGameList), tr_later!("Show or Hide the Game List"), &[ctrl_shift("G")]).only(WithSeveralGames),
        listed(View, 1, C::Step(StepCommand::MainLine), tr_later!("Back to the Main Line"), &[ctrl("Left")]).only(WhilePossible),
        listed(View, 1, C::Fold(FoldCommand::FoldAll), tr_later!("Fold All Variations"), &[ctrl_shift("Left")]).only(WhilePossible),
        listed(View, 1, C::Fold(FoldCommand::UnfoldAll), tr_later!("Unfold All Variations"), &[ctrl_shift("Right")]).only(WhilePossible),
        listed(View, 1, C::Board(BoardCommand::Autoplay), tr_later!("Autoplay"), &[ctrl("R")]),
        unlisted(C::Board(BoardCommand::ShowTab(Tab::Moves)), tr_later!("Moves Tab"), &[ctrl("1")]),
        unlisted(C::Board(BoardCommand::ShowTab(Tab::Position)), tr_later!("Position Tab"), &[ctrl("2")]),
        unlisted(C::Board(BoardCommand::ShowTab(Tab::Engine)), tr_later!("Engine Tab"), &[ctrl("3")]),
        listed(View, 3, C::Settings(SettingsCommand::ZoomIn), tr_later!("Zoom In"), &[ctrl("Plus"), ctrl("Equals"), ctrl_shift("Plus")]),
        listed(View, 3, C::Settings(SettingsCommand::ZoomOut), tr_later!("Zoom Out"), &[ctrl("Minus")]),
        listed(View, 3, C::Settings(SettingsCommand::ActualSize), tr_later!("Actual Size"), &[ctrl("0")]),
        unlisted(C::Settings(SettingsCommand::MoveLayout(Some(MoveLayout::Columns))), tr_later!("Moves in Columns"), &[]),
        unlisted(C::Settings(SettingsCommand::MoveLayout(Some(MoveLayout::Book))), tr_later!("Moves as a Book"), &[]),
        unlisted(C::Settings(SettingsCommand::Theme(Theme::Light)), tr_later!("Light"), &[]),
        unlisted(C::Settings(SettingsCommand::Theme(Theme::Dark)), tr_later!("Dark"), &[]),
        unlisted(C::Settings(SettingsCommand::Theme(Theme::System)), tr_later!("Light or Dark Like the System"), &[]),
        unlisted(C::Settings(SettingsCommand::Colours(BoardColours::Brown)), tr_later!("Brown Board"), &[]),
        unlisted(C::Settings(SettingsCommand::Colours(BoardColours::Green)), tr_later!("Green Board"), &[]),
        unlisted(C::Settings(SettingsCommand::Colours(BoardColours::Blue)), tr_later!("Blue Board"), &[]),
        unlisted(C::Settings(SettingsCommand::Colours(BoardColours::Grey)), tr_later!("Grey Board"), &[]),
        unlisted(C::Settings(SettingsCommand::SwitchAnimation), tr_later!("Animate Moves"), &[]),
        unlisted(C::Settings(SettingsCommand::SwitchSquareNames), tr_later!("Square Names on Hover"), &[]),
        listed(Study, 0, C::Side(SideCommand::SwitchTrying), tr_later!("Try Moves, or Return"), &[key("F5")]),
        listed(Study, 0, C::Side(SideCommand::Keep), tr_later!("Keep the Tried Moves"), &[key("F12")]).only(WhilePossible),
        listed(Study, 1, C::Board(BoardCommand::SwitchEngine), tr_later!("Engine On or Off"), &[ctrl_shift("E")]),
        listed(Study, 1, C::Review(ReviewCommand::SelectedGames), tr_later!("Review Selected Games"), &[]),
        listed(Study, 1, C::Review(ReviewCommand::AddMarks), tr_later!("Add the Engine’s Marks"), &[]).only(WhilePossible),
        listed(Study, 1, C::Review(ReviewCommand::AddBetterLines(None)), tr_later!("Add the Better Lines"), &[]).only(WhilePossible),
        unlisted(C::File(FileCommand::ChooseEngine), tr_later!("Choose Engine…"), &[]),
        listed(Study, 2, C::Reference(ReferenceCommand::Choose), tr_later!("Choose Reference File…"), &[]),
        listed(Study, 2, C::Bulk(BulkCommand::MergeIntoATree), tr_later!("Merge Selected Games into One Tree"), &[]).only(WithSeveralGames),
        unlisted(C::Edit(EditCommand::TagOpening), tr_later!("Save the Opening with the Game"), &[]),
        listed(Practice, 0, C::View(ViewCommand::PractiseMistakes), tr_later!("Practise My Mistakes"), &[]),
        listed(Practice, 0, exercise(Exercise::GuessMove), tr_later!("Guess the Move"), &[]),
        listed(Practice, 1, C::View(ViewCommand::StartLadder), tr_later!("Learn Notation Step by Step"), &[]),
        listed(Practice, 2, exercise(Exercise::FindSquare), tr_later!("Find the Square"), &[]),
        listed(Practice, 2, exercise(Exercise::NameSquare), tr_later!("Name the Square"), &[]),
        listed(Practice, 3, exercise(Exercise::WriteMove), tr_later!("Write the Move"), &[]),
        listed(Practice, 3, exercise(Exercise::PlayMove), tr_later!("Play the Move"), &[]),
        listed(Practice, 3, exercise(Exercise::WriteCaptures), tr_later!("Write Every Capture"), &[]),
        listed(Practice, 4, C::View(ViewCommand::StopPractice), tr_later!("Back to the Game"), &[]).only(WhilePossible),
        listed(Help, 0, C::File(FileCommand::ShowManual), tr_later!("Manual"), &[]),
        listed(Help, 0, dialog(DialogKind::PALETTE), tr_later!("Find a Command…"), &[ctrl("K")]),
        listed(Help, 0, dialog(DialogKind::KEYS), tr_later!("Keys and Mouse"), &[key("F1")]),
        listed(Help, 1, dialog(DialogKind::GUIDE), tr_later!("Guide to Notation"), &[]),
        listed(Help, 1, C::Games(GamesCommand::AddSample), tr_later!("Sample Game"), &[]),
        listed(Help, 2, dialog(DialogKind::ABOUT), tr_later!("About Scorebook"), &[]),
        unlisted(C::Reference(ReferenceCommand::Rebuild), tr_later!("Rebuild the Reference’s Index"), &[]),
        unlisted(C::Reference(ReferenceCommand::Remove), tr_later!("Use No Reference"), &[]),
        unlisted(C::Live(LiveCommand::Disconnect), tr_later!("Disconnect the Board"), &[]),
        unlisted(C::Live(LiveCommand::Camera(CameraCommand::SwitchOff)), tr_later!("Switch the Camera Off"), &[]),
        unlisted(C::Live(LiveCommand::Camera(CameraCommand::Check)), tr_later!("Check the Camera’s Doubtful Moves"), &[]),
        unlisted(C::Live(LiveCommand::RecordHere), tr_later!("Let the Board Record This Game"), &[]),
        unlisted(C::Live(LiveCommand::ShowItsGame), tr_later!("Go to the Board’s Game"), &[]),
        unlisted(C::Broadcast(BroadcastCommand::Stop), tr_later!("Stop the Broadcast"), &[]),
        unlisted(C::Sheet(SheetCommand::Insert(1)), tr_later!("Insert a Cell"), &[]),
        unlisted(C::Sheet(SheetCommand::Delete(1)), tr_later!("Delete the Cell"), &[]),
        unlisted(C::Sheet(SheetCommand::Insert(2)), tr_later!("Insert a Row of Cells"), &[]),
        unlisted(C::Sheet(SheetCommand::StartPage), tr_later!("Start a New Page Here"), &[]),
        unlisted(C::Window(WindowCommand::FocusBoard), tr_later!("Move by Arrow Keys"), &[key("F9")]),
        unlisted(C::Window(WindowCommand::OpenMenus), tr_later!("Open the Menus"), &[key("F10")]),
        unlisted(C::View(ViewCommand::TurnBoard), tr_later!("Turn Board"), &[ctrl_shift("B")]),
        unlisted(C::Sheet(SheetCommand::OtherSheet), tr_later!("Other Player’s Sheet"), &[key("F6")]),
        unlisted(C::Sheet(SheetCommand::Pin), tr_later!("I’m Sure of This Cell"), &[key("F7")]),
        unlisted(C::Sheet(SheetCommand::Browse(1)), tr_later!("Next Suggestion"), &[key("F8")]),
        unlisted(C::Step(StepCommand::Start), tr_later!("Start"), &[key("Home")]),
        unlisted(C::Step(StepCommand::Back), tr_later!("Back"), &[key("Left")]),
        unlisted(C::Step(StepCommand::Forward), tr_later!("Forward"), &[key("Right")]),
        unlisted(C::Step(StepCommand::End), tr_later!("End"), &[key("End")]),
        unlisted(C::Input(InputCommand::Choose(-1)), tr_later!("Previous Variation"), &[key("Up")]),
        unlisted(C::Input(InputCommand::Choose(1)), tr_later!("Next Variation"), &[key("Down")]),
    ]
};
