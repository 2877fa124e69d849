//! What the user has entered in a dialog, and what that comes to. The window only draws it.

use crate::features::clocks::dialog::ClocksText;
use crate::features::details::many_games_text::ManyDetailsText;
use crate::features::details::text::DetailsText;
use crate::features::pairings::PairingsForm;
use crate::features::set_up::SetUpForm;

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Details(Box<DetailsText>),
    ManyDetails(Box<ManyDetailsText>),
    Clocks(ClocksText),
    Pairings(Box<PairingsForm>),
    SetUp(Box<SetUpForm>),
    NewName(String),
    Port(String),
}
