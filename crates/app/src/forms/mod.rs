//! What the user has entered in a dialog, and what that comes to. The window only draws it.

mod clocks_text;
mod details_text;
mod many_details_text;
mod pairings_form;
mod set_up_form;

pub use clocks_text::ClocksText;
pub use details_text::DetailsText;
pub use many_details_text::ManyDetailsText;
pub use pairings_form::PairingsForm;
pub use set_up_form::SetUpForm;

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
