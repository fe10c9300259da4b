use std::ffi::c_char;

use super::game::JuegosMatch3;
use super::handles::JuegosWorld;
use super::store::store;
use crate::ffi::common::{Handle, JuegosStatus, Out, Text, handle, value};
use crate::match3::{Campaign, Standing};

/// Standing: the level before it has not been passed.
pub const JUEGOS_STANDING_LOCKED: u32 = 0;
/// Standing: it can be played, and has not been won.
pub const JUEGOS_STANDING_OPEN: u32 = 1;
/// Standing: it has been won.
pub const JUEGOS_STANDING_PASSED: u32 = 2;

/// A copy of a world, and which of its levels a player has passed. Progress goes by the world's
/// identity and the level's id, or its name if it has none, so it survives adding and reordering
/// levels, and a copy of a world's file has its own.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct JuegosCampaign {
    id: u64,
}
handle!(JuegosCampaign, Campaign, Campaign);

/// Where a player stands with a level.
#[repr(C)]
pub struct JuegosStanding {
    /// A JUEGOS_STANDING_ constant.
    kind: u32,
    /// The best score of a passed level, and 0 otherwise.
    best_score: u64,
}

/// A campaign in which only the first level is open.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_campaign_create(world: JuegosWorld) -> JuegosCampaign {
    Handle::create(|| world.snapshot().map(Campaign::new))
}

/// A copy of the world being played. The caller destroys it.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_campaign_clone_world(campaign: JuegosCampaign) -> JuegosWorld {
    value(|| {
        let world = campaign.with(|campaign| Ok(campaign.world().clone()))?;
        store().new_world(world)
    })
}

/// Whether the level at `index` is locked, open or passed.
/// JUEGOS_OUT_OF_RANGE: there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_campaign_standing(
    campaign: JuegosCampaign,
    index: usize,
    out: Out<JuegosStanding>,
) -> JuegosStatus {
    campaign.get(out, |campaign| {
        let (kind, best_score) = match campaign.standing(index)? {
            Standing::Locked => (JUEGOS_STANDING_LOCKED, 0),
            Standing::Open => (JUEGOS_STANDING_OPEN, 0),
            Standing::Passed(score) => (JUEGOS_STANDING_PASSED, score),
        };
        Ok(JuegosStanding { kind, best_score })
    })
}

/// Starts the level at `index`. The caller destroys the game.
/// JUEGOS_OUT_OF_RANGE: there is none. JUEGOS_WRONG_STATE: it is locked.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_campaign_start(
    campaign: JuegosCampaign,
    index: usize,
    seed: u64,
) -> JuegosMatch3 {
    Handle::create(|| campaign.with(|campaign| Ok(campaign.start(index, seed)?)))
}

/// Takes note of a game of the level at `index`. A win passes it and opens the next; any other game
/// changes nothing. `is_best` may be NULL; it is told whether this is a new best score.
/// JUEGOS_OUT_OF_RANGE: there is no such level. JUEGOS_WRONG_STATE: it is locked, or the game is
/// of another level or world.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_campaign_record(
    campaign: JuegosCampaign,
    index: usize,
    game: JuegosMatch3,
    is_best: Out<bool>,
) -> JuegosStatus {
    campaign.play(is_best, |campaign| game.with(|game| Ok(campaign.record(index, game)?)))
}

/// The stars of the best score of the level at `index`: 1 to 3, or 0 if it has not been passed.
/// JUEGOS_OUT_OF_RANGE: there is none.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_campaign_stars(
    campaign: JuegosCampaign,
    index: usize,
    out: Out<u32>,
) -> JuegosStatus {
    campaign.get(out, |campaign| Ok(campaign.stars(index)?))
}

/// The index of the level that a game, such as a resumed one, is of; SIZE_MAX if it is of none or of
/// another world. If juegos_campaign_start made the game, the designer may have changed that level's
/// moves, stars and move bonus, or anything if it has an id; otherwise, only the last two.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_campaign_index_of(
    campaign: JuegosCampaign,
    game: JuegosMatch3,
    out: Out<usize>,
) -> JuegosStatus {
    campaign
        .get(out, |campaign| game.with(|game| Ok(campaign.index_of(game).unwrap_or(usize::MAX))))
}

/// Forgets the progress in this world. The next save takes it out of the file as well.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_campaign_reset(campaign: JuegosCampaign) -> JuegosStatus {
    campaign.call(|campaign| {
        campaign.reset();
        Ok(())
    })
}

/// The progress, as text for the caller to free.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_campaign_to_text(campaign: JuegosCampaign) -> *mut c_char {
    campaign.text(Campaign::to_text)
}

/// Resumes a world from the text of juegos_campaign_to_text. It fails as a file does.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_campaign_from_text(world: JuegosWorld, text: Text) -> JuegosCampaign {
    Handle::create(|| Ok(Campaign::from_text(world.snapshot()?, text.read("text")?)?))
}

/// Merges the progress into a file, which other worlds and processes may share. One that is damaged
/// or newer is left untouched.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_campaign_save(campaign: JuegosCampaign, path: Text) -> JuegosStatus {
    campaign.call(|campaign| Ok(campaign.save(path.read("path")?)?))
}

/// Resumes a world from a file. One that does not exist yet holds no progress.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_campaign_load(world: JuegosWorld, path: Text) -> JuegosCampaign {
    Handle::create(|| Ok(Campaign::load(world.snapshot()?, path.read("path")?)?))
}

/// An independent copy of a campaign.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_campaign_clone(campaign: JuegosCampaign) -> JuegosCampaign {
    Handle::create(|| campaign.copy())
}

/// Destroys a campaign.
#[unsafe(no_mangle)]
pub extern "C" fn juegos_campaign_destroy(campaign: JuegosCampaign) -> JuegosStatus {
    campaign.destroy()
}
