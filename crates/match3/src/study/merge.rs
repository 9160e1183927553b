//! Adding up the results of shards that were played apart.

use std::collections::HashMap;

use gridplay_core::text::{BYTE_ORDER_MARK, json_fault, lines, printable};
use gridplay_core::{ErrorKind, InputError, Message};

use super::report::Fields;
use super::{SimulationReport, words};
use crate::Totals;

const MAX_SHARDS: usize = 100_000;
/// The highest count in one shard. With it, no sum over all shards can overflow.
const MAX_COUNT: u64 = u64::MAX / (1 << 17);

impl SimulationReport {
    /// Reads reports that were serialized as JSON, one a line.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, InputError> {
        let mut reports = Vec::new();
        for line in lines(text).filter(|line| !line.text.trim().is_empty()) {
            // Files that were joined with `cat` each bring their own byte order mark.
            let json = line.text.trim_start_matches(BYTE_ORDER_MARK);
            let fields = match json.starts_with("path,") {
                true => Err(words::result_is_csv()),
                false => serde_json::from_str(json)
                    .map_err(|error| words::bad_result(json_fault(&error))),
            };
            reports.push(fields.and_then(Self::from_fields).map_err(|fault| {
                line.error_here(fault).with_help(words::give_json()).with_kind(ErrorKind::Damaged)
            })?);
            if reports.len() > MAX_SHARDS {
                return Err(line.blame(too_many()));
            }
        }
        match reports.is_empty() {
            true => Err(InputError::new(words::no_results()).with_kind(ErrorKind::Empty)),
            false => Ok(reports),
        }
    }

    fn from_fields(fields: Fields) -> Result<Self, Message> {
        let Fields { games, stuck, moves, cleared, score, losses_by_progress, .. } = fields;
        let sum = |counts: &[u64]| counts.iter().map(|&count| u128::from(count)).sum::<u128>();
        let (wins, late) = (sum(&fields.wins_by_moves), sum(&fields.wins_past_limit));
        let adds_up = fields.wins_by_moves.len() as u64 == u64::from(fields.move_limit) + 1
            && wins + sum(&losses_by_progress) == games.into()
            && (1..=MAX_COUNT).contains(&games)
            && wins + late <= games.into()
            && stuck.max(moves).max(cleared).max(score) <= MAX_COUNT
            && fields.first_game.checked_add(games).is_some();
        let wins_by_moves = [fields.wins_by_moves, fields.wins_past_limit].concat();
        let limit = fields.move_limit;
        let totals = Totals {
            limit,
            games,
            stuck,
            moves,
            cleared,
            score,
            wins_by_moves,
            losses_by_progress,
        };
        let report = Self {
            path: fields.path,
            name: fields.name,
            level_id: fields.level_id,
            has_goals: fields.has_goals,
            player: fields.bot,
            seed: fields.seed,
            first_game: fields.first_game,
            target_win_rate: fields.target_win_rate,
            totals,
            per_game: Vec::new(),
        };
        adds_up.then_some(report).ok_or_else(words::inconsistent_result)
    }
}

fn too_many() -> InputError {
    InputError::over_limit(words::too_many_results(MAX_SHARDS))
}

/// One report for each level and player, as if its shards had been one run. They must have one
/// seed and one target, and together be the games from number 0 on, without a gap or an overlap.
pub fn merge(shards: Vec<SimulationReport>) -> Result<Vec<SimulationReport>, InputError> {
    merge_from(0, shards)
}

/// The same for a run that starts at `first_game`.
pub fn merge_from(
    first_game: u64,
    mut shards: Vec<SimulationReport>,
) -> Result<Vec<SimulationReport>, InputError> {
    if shards.len() > MAX_SHARDS {
        return Err(too_many());
    }
    shards.sort_by_key(|shard| shard.first_game);
    let mut merged = indexmap::IndexMap::new();
    let (mut ids, mut files) = (HashMap::new(), HashMap::new());
    for mut shard in shards {
        // Machines may keep the level in different folders.
        let file = shard.path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
        let (id, start) = (shard.level_id.clone(), shard.first_game);
        let is_piped = matches!(&*shard.path, "" | "-");
        let path_has_another = *ids.entry(shard.path.clone()).or_insert(id.clone()) != id;
        let file_has_another = *files.entry(file.clone()).or_insert(id.clone()) != id;
        let key = (file, id, shard.player);
        let sum: Option<&mut SimulationReport> = merged.get_mut(&key);
        let end = sum.as_ref().map_or(first_game, |sum| sum.first_game + sum.totals.games());
        let (path, refuse) = (printable(&shard.path), |message| Err(InputError::new(message)));
        match sum {
            None if path_has_another && !is_piped || file_has_another && start > end => {
                let error = InputError::new(words::shards_of_two_levels(path));
                return Err(error.with_help(words::replay_shards()));
            }
            _ if start > end => return refuse(words::shards_lack_games(path, end, start - 1)),
            None if start < end => return refuse(words::shards_start_early(path, start, end)),
            None => drop(merged.insert(key, shard)),
            Some(sum) if (sum.seed, sum.target_win_rate) != (shard.seed, shard.target_win_rate) => {
                return refuse(words::shards_differ_in_seed(path));
            }
            Some(_) if start < end => return refuse(words::shards_overlap(path, start)),
            Some(sum) => {
                // Shards may have played their lost games on for different lengths.
                let shared = sum.totals.wins_by_moves.len().min(shard.totals.wins_by_moves.len());
                sum.totals.wins_by_moves.truncate(shared);
                shard.totals.wins_by_moves.truncate(shared);
                if sum.totals.add(&shard.totals).is_err() {
                    return refuse(words::shards_differ_in_moves(path));
                }
            }
        }
    }
    Ok(merged.into_values().collect())
}
