//! What both modes do between levels: show the path, start a level, keep the progress.

use std::path::Path;

use juegos::State;
use juegos::match3::{Campaign, Game, Standing, World};

use super::boosters;
use super::wording::{explain, stars};
use crate::language::{points, tr};
use crate::saved_games::{Current, Resumable};
use crate::stop::{Run, Stop, printable};
use crate::{console, home};

const FILE: &str = "match3-progress.toml";

impl Resumable for Game {
    const STEM: &str = "match3-game";

    fn read(path: &Path) -> Run<Self> {
        Ok(Self::load(path)?)
    }

    fn write(&mut self, path: &Path) -> Run {
        Ok(self.save(path)?)
    }

    fn is_under_way(&self) -> bool {
        !self.state().is_over() && (self.score() > 0 || boosters::is_spent(self))
    }

    fn can_go_on(&self) -> bool {
        self.is_under_way() || boosters::can_revive(self)
    }

    fn summary(&self) -> String {
        let (score, moves) = (points(self.score()), self.moves_left());
        tr!("{score}, moves left: {moves}", "{score}, jugadas restantes: {moves}")
    }
}

/// Levels go by their index in the world, whichever of them the path lists.
pub struct Journey {
    campaign: Campaign,
    seed: Option<u64>,
    /// The levels being tried out, if that is all: nothing is then locked, read or saved.
    trial: Option<Vec<usize>>,
    /// Why the progress or a saved game cannot be used, or nothing.
    pub trouble: String,
}

impl Journey {
    pub fn new(world: World, seed: Option<u64>) -> Run<Self> {
        check_playable(&world)?;
        let (campaign, trouble) = match load(&world) {
            Ok(campaign) => (campaign, String::new()),
            Err(stop) => (Campaign::new(world), stop.message()),
        };
        let of_game =
            |saved: Result<_, _>| saved.map_or_else(Some, |saved| outdated(&saved, &campaign));
        let troubles = Current::saved().filter_map(of_game).chain([trouble]);
        let trouble = troubles.filter(|trouble| !trouble.is_empty()).collect::<Vec<_>>().join("\n");
        Ok(Self { campaign, seed, trial: None, trouble })
    }

    pub fn trial(world: World, levels: Vec<usize>, seed: Option<u64>) -> Run<Self> {
        check_playable(&world)?;
        let campaign = Campaign::new(world);
        Ok(Self { campaign, seed, trial: Some(levels), trouble: String::new() })
    }

    pub fn name(&self) -> &str {
        self.campaign.world().name()
    }

    pub fn is_trial(&self) -> bool {
        self.trial.is_some()
    }

    /// The levels that the path shows.
    pub fn listed(&self) -> Vec<usize> {
        let all = || (0..self.campaign.world().levels().len()).collect();
        self.trial.clone().unwrap_or_else(all)
    }

    /// The level to start without asking, when it is the only one being tried out.
    pub fn only_level(&self) -> Option<usize> {
        self.trial.as_ref().filter(|levels| levels.len() == 1).map(|levels| levels[0])
    }

    /// A line for each listed level.
    pub fn path(&self) -> Vec<String> {
        let saved: Vec<_> =
            self.saved_games().filter_map(|saved| self.campaign.index_of(&saved.game)).collect();
        let line = |index: usize| {
            let (level, number) = (&self.campaign.world().levels()[index], index + 1);
            let won = self.campaign.stars(index).unwrap_or(0);
            let (mark, state, stars) = match self.campaign.standing(index) {
                _ if self.is_trial() => ("[ ]", tr!("trial", "de prueba"), String::new()),
                Ok(Standing::Passed(best)) => {
                    let best = points(best);
                    ("[x]", tr!("passed, {best}", "superado, {best}"), stars(level, won))
                }
                Ok(Standing::Open) => ("[ ]", tr!("open", "abierto"), String::new()),
                _ => (" # ", tr!("locked", "bloqueado"), String::new()),
            };
            let note = match saved.contains(&index) {
                true => tr!(", with a saved game", ", con partida guardada"),
                false => String::new(),
            };
            format!("{mark} {number}. {}{stars} ({state}{note})", level.name())
        };
        self.listed().into_iter().map(line).collect()
    }

    /// The first listed level that is open and not passed.
    pub fn next_level(&self) -> usize {
        let listed = self.listed();
        let is_open = |&index: &usize| self.campaign.standing(index).ok() == Some(Standing::Open);
        listed.iter().copied().find(is_open).unwrap_or(listed[0])
    }

    pub fn has_progress(&self) -> bool {
        has_progress(&self.campaign)
    }

    pub fn reset_question(&self) -> String {
        let name = self.name();
        tr!("Erase all progress in {name}?", "¿Borrar todo el progreso en {name}?")
    }

    /// Erases the progress, and says how that went. If the file keeps it, so does the path.
    pub fn reset(&mut self) -> String {
        let mut blank = self.campaign.clone();
        blank.reset();
        match home::writable_path(FILE)
            .and_then(|path| Ok(blank.save(path)?))
            .map_err(Stop::message)
        {
            Ok(()) => {
                self.campaign = blank;
                tr!("Progress erased.", "Progreso borrado.")
            }
            Err(cause) => {
                tr!("The progress was not erased: {cause}", "No se borró el progreso: {cause}")
            }
        }
    }

    /// A script that gives a seed gets that seed's game, and no question that it does not expect.
    fn saved_games(&self) -> impl Iterator<Item = Current<Game>> + use<> {
        let offered = !self.is_trial() && (self.seed.is_none() || console::is_interactive());
        offered.then(Current::saved).into_iter().flatten().flatten()
    }

    /// The latest game of a level that was left unfinished.
    pub fn saved_game(&self, index: usize) -> Option<Current<Game>> {
        self.saved_games().find(|saved| self.campaign.index_of(&saved.game) == Some(index))
    }

    pub fn start(&self, index: usize) -> Result<Game, String> {
        let seed = self.seed.unwrap_or_else(juegos::random_seed);
        match self.is_trial() {
            true => Ok(Game::new(&self.campaign.world().levels()[index], seed)),
            false => self.campaign.start(index, seed).map_err(explain),
        }
    }

    /// What the key that leaves a level does.
    pub fn leaving(&self) -> String {
        match self.is_trial() {
            true => tr!("q go back", "q volver"),
            false => tr!("q save and go back", "q guardar y volver"),
        }
    }

    /// Saves a win, and says how a finished game went.
    pub fn finish(&mut self, index: usize, current: &mut Current<Game>) -> String {
        let ending = self.conclude(index, &current.game);
        match current.delete_file() {
            Ok(()) => ending,
            Err(trouble) => format!("{ending} {trouble}"),
        }
    }

    fn conclude(&mut self, index: usize, game: &Game) -> String {
        let score = points(game.score());
        if game.state() != State::Won {
            return tr!("Out of moves, with {score}.", "Se acabaron las jugadas, con {score}.");
        }
        let help = match boosters::is_spent(game) {
            true => tr!(" and a booster", " y un potenciador"),
            false => String::new(),
        };
        let saved = if self.is_trial() { Ok(false) } else { self.save(index, game) };
        let news = match saved.map_err(Stop::message) {
            Ok(true) => tr!(" It is your best.", " Es su mejor marca."),
            Ok(false) => String::new(),
            Err(cause) => {
                tr!(" The progress was not saved: {cause}", " No se guardó el progreso: {cause}")
            }
        };
        let stars = stars(game.level(), game.stars());
        tr!(
            "Level passed, with {score}{help}!{stars}{news}",
            "¡Nivel superado, con {score}{help}!{stars}{news}"
        )
    }

    fn save(&mut self, index: usize, game: &Game) -> Run<bool> {
        let is_best = self.campaign.record(index, game)?;
        self.campaign.save(home::writable_path(FILE)?)?;
        Ok(is_best)
    }
}

/// What to say of a saved game of this world whose level has been edited or removed.
fn outdated(saved: &Current<Game>, campaign: &Campaign) -> Option<String> {
    let (game, world, name) = (&saved.game, campaign.world(), saved.game.level().name());
    let is_ours = match game.world() {
        Some(identity) => identity == world.identity(),
        None => world.levels().iter().any(|level| level.name() == name),
    };
    let file = saved.path().filter(|_| is_ours && campaign.index_of(game).is_none())?;
    let (file, summary) = (printable(&file.to_string_lossy()), game.summary());
    Some(tr!(
        "The saved game of \"{name}\" ({summary}) is of another version of that level. It is kept in {file}, and is offered whenever the level is as it was.",
        "La partida guardada de «{name}» ({summary}) es de otra versión de ese nivel. Se conserva en {file} y se ofrecerá cuando el nivel vuelva a ser como era.",
    ))
}

fn check_playable(world: &World) -> Run {
    if world.levels().is_empty() {
        return Err(Stop::Failure(tr!("the world has no levels", "el mundo no tiene niveles")));
    }
    Ok(())
}

fn load(world: &World) -> Run<Campaign> {
    let path = home::path(FILE)?;
    let campaign = Campaign::load(world.clone(), &path)?;
    if has_progress(&campaign) && world.levels().iter().any(|level| level.id().is_some()) {
        // This files scores stored by name under the ids, before a rename can lose them. If it
        // fails, they are still read today, and the next win reports the cause.
        let _ = campaign.save(path);
    }
    Ok(campaign)
}

fn has_progress(campaign: &Campaign) -> bool {
    (0..).map_while(|index| campaign.stars(index).ok()).any(|stars| stars > 0)
}
