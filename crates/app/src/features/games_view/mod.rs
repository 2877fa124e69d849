//! The games view: what is wrong with the games, their standings and their players.

pub mod commands;

use std::sync::Arc;

use scorebook_store::{Edits, Filter, ReadError, Subset, Survey};
use scorebook_tournament::{Fault, Standings, ToldApart};
use shakmaty::Color;

use crate::core::commands::{GamesTab, ListCommand, Picking, SurveyCommand};
use crate::core::editor::Editor;
use crate::core::effects::{Context, JobHandle, Notice, Request, ViewEvent};
use crate::core::workspace::Workspace;
use crate::features::game_list::GameList;

#[derive(Default)]
pub struct GamesView {
    pub tab: GamesTab,
    pub player_search: String,
    /// The last that was made, which stays until the next is there.
    pub survey: Option<Arc<Survey>>,
    /// With their event.
    pub standings: Option<(String, Standings)>,
    /// Until the user chooses one, the standings are those of the current game's event.
    chosen_event: Option<String>,
    surveyed: Option<(Edits, ToldApart)>,
    surveying: Option<JobHandle>,
    /// The event whose standings have been asked of the survey.
    ranked: Option<String>,
    ranking: Option<JobHandle>,
}

impl GamesView {
    pub(crate) fn at(tab: GamesTab) -> Self {
        Self { tab, ..Self::default() }
    }

    /// Whether what it shows may lack the latest changes.
    pub fn is_working(&self) -> bool {
        self.surveying.is_some() || self.ranking.is_some()
    }

    pub(crate) fn allows(&self, command: &SurveyCommand) -> bool {
        use SurveyCommand as S;
        match command {
            S::ShowTab(_) | S::ChooseEvent(_) | S::FindPlayer(_) | S::TellApart(..) => true,
            S::CopyStandings(_) => self.standings.is_some() && !self.is_working(),
            S::ListFault(_) | S::ListPlayer(..) => self.survey.is_some(),
        }
    }

    pub(crate) fn update(
        &mut self,
        command: SurveyCommand,
        editor: &Editor,
        list: &mut GameList,
        told_apart: &mut ToldApart,
        cx: &mut Context<'_>,
    ) {
        use SurveyCommand as S;
        let games = match (command, &self.survey, &self.standings) {
            (S::ShowTab(tab), ..) => return (self.tab, self.chosen_event) = (tab, None),
            (S::ChooseEvent(event), ..) => return self.chosen_event = Some(event),
            (S::FindPlayer(text), ..) => return self.player_search = text,
            (S::TellApart(one, other), ..) => return told_apart.add(&one, &other),
            (S::CopyStandings(table), _, Some((_, standings))) => {
                cx.request(Request::CopyText(standings.as_text(table)));
                return cx.tell(Notice::passing(tr!(
                    "Copied the standings. Paste them into a spreadsheet."
                )));
            }
            (S::ListFault(fault), Some(survey), _) => games_with(fault, survey),
            (S::ListPlayer(name, side), Some(survey), _) => games_of(&name, side, survey),
            (S::CopyStandings(_) | S::ListFault(_) | S::ListPlayer(..), ..) => return,
        };
        self.list(games.into(), editor, list, cx);
    }

    pub(crate) fn list(
        &mut self,
        games: Arc<Subset>,
        editor: &Editor,
        list: &mut GameList,
        cx: &mut Context<'_>,
    ) {
        (self.tab, self.chosen_event) = (GamesTab::Games, None);
        if let Some(&first) = games.ids.first().filter(|_| !games.ids.contains(&editor.id())) {
            cx.then(ListCommand::Pick(first, Picking::Only));
        }
        list.show_all_games();
        list.filter = Filter { subset: Some(games), ..Filter::default() };
    }

    pub(crate) fn take_survey(&mut self, survey: Option<Arc<Survey>>) {
        (self.survey, self.surveying, self.ranked, self.ranking) = (survey, None, None, None);
    }

    pub(crate) fn take_standings(&mut self, event: String, standings: Standings) {
        (self.standings, self.ranking) = (Some((event, standings)), None);
    }

    /// While a survey is being made, later changes wait their turn.
    pub(crate) fn refresh(&mut self, workspace: &Workspace, cx: &mut Context<'_>) {
        let (document, told_apart) = (workspace.editor.document(), &workspace.told_apart);
        let failed = || Some(ViewEvent::Surveyed(Err(ReadError::Fault)));
        let wanted = Some((document.edits().clone(), told_apart.clone()));
        if self.surveyed != wanted && self.surveying.is_none() && document.source().is_indexed() {
            let (document, told_apart) = (document.clone(), told_apart.clone());
            self.surveyed = wanted;
            self.surveying = Some(cx.start(failed(), move |progress| {
                ViewEvent::Surveyed(document.survey(&told_apart, progress).map(Arc::new))
            }));
        }
        let Some(survey) = self.survey.clone() else { return };
        self.chosen_event.take_if(|chosen| survey.events.iter().all(|(event, _)| event != chosen));
        let current = workspace.editor.game().tags().get("Event").unwrap_or_default();
        let event = self.chosen_event.as_deref().unwrap_or(current).to_owned();
        if self.ranked.replace(event.clone()).as_ref() != Some(&event) {
            self.ranking = Some(cx.start(failed(), move |_| {
                let standings = survey.standings(&event).into();
                ViewEvent::StandingsMade(event, standings)
            }));
        }
    }
}

fn games_with(fault: Option<Fault>, survey: &Survey) -> Subset {
    let ids = survey.checkup.games_with(fault).map(|place| survey.catalogue.id(place)).collect();
    Subset { description: tr!("These are the games that need checking.").into(), ids }
}

fn games_of(name: &str, side: Option<Color>, survey: &Survey) -> Subset {
    let plays = |&place: &usize| {
        let game = survey.catalogue.entry(place);
        game.sides().any(|own| game.player(own) == name && side.is_none_or(|side| side == own))
    };
    let description = match side {
        None => tr!("These are the games of {name}.", name),
        Some(Color::White) => tr!("These are the games of {name} with White.", name),
        Some(Color::Black) => tr!("These are the games of {name} with Black.", name),
    };
    let places = (0..survey.catalogue.count()).filter(plays);
    Subset { description, ids: places.map(|place| survey.catalogue.id(place)).collect() }
}
