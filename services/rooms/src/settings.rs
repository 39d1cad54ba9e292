//! What an operator may set.

use std::time::Duration;

use parlour_table::Policy;

const LONGEST_TIME: Duration = Duration::from_hours(365 * 24);

/// The rooms service's flags and `PARLOUR_*` variables.
#[derive(Clone, Debug, clap::Args)]
#[group(id = "rooms")]
pub struct Settings {
    /// How long a bot waits before each move, so that people can follow it
    #[arg(long, env = "PARLOUR_BOT_PAUSE", value_name = "TIME")]
    #[arg(default_value = "500ms", value_parser = time)]
    pub bot_pause: Duration,

    /// How long a match waits with no player connected before it is abandoned, unless it has days
    /// for each move [default: 90days with no clock, 24h with a live one]
    #[arg(long, env = "PARLOUR_ABANDON_AFTER", value_name = "TIME", value_parser = period)]
    pub abandon_after: Option<Duration>,

    /// How long a match stays paused while the journal refuses writes before it is abandoned
    #[arg(long, env = "PARLOUR_PAUSE_LIMIT", value_name = "TIME")]
    #[arg(default_value = "10m", value_parser = period)]
    pub pause_limit: Duration,

    /// How long a room with no running match stays open after its last player has gone [default:
    /// 14days before a match with no clock and around one with days, otherwise 1h]
    #[arg(long, env = "PARLOUR_IDLE_AFTER", value_name = "TIME", value_parser = period)]
    pub idle_after: Option<Duration>,

    /// How many unfinished rooms a player may be in and still open another; five times as many
    /// matches that only wait come on top
    #[arg(long, env = "PARLOUR_ROOMS_PER_PLAYER", value_name = "N", default_value_t = 100)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=2000))]
    pub rooms_per_player: u16,

    /// How many megabytes of matches a player may store in a day; an address may store ten times that
    #[arg(long, env = "PARLOUR_JOURNAL_QUOTA", value_name = "MB", default_value_t = 200)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub journal_quota: u32,

    /// How many may watch one room without a seat
    #[arg(long, env = "PARLOUR_SPECTATORS", value_name = "N", default_value_t = 200)]
    pub spectators: u16,

    /// Where other replicas reach this process. With none it runs alone, and every room is its own.
    #[arg(skip)]
    pub advertise_url: Option<String>,
}

impl Settings {
    pub(crate) fn policy(&self) -> Policy {
        let Self { bot_pause, abandon_after, pause_limit, idle_after, spectators, .. } = *self;
        let usual = Policy::default();
        Policy {
            bot_pause,
            abandon_after: abandon_after.unwrap_or(usual.abandon_after),
            unclocked_wait: abandon_after.unwrap_or(usual.unclocked_wait),
            pause_limit,
            idle_after: idle_after.unwrap_or(usual.idle_after),
            slow_idle_after: idle_after.unwrap_or(usual.slow_idle_after),
            spectators,
        }
    }
}

fn time(text: &str) -> Result<Duration, String> {
    let time = humantime::parse_duration(text.trim()).map_err(|error| error.to_string())?;
    if time > LONGEST_TIME { Err("it may be a year at most".to_owned()) } else { Ok(time) }
}

fn period(text: &str) -> Result<Duration, String> {
    let time = time(text)?;
    if time < Duration::from_secs(1) { Err("it must be 1s at least".to_owned()) } else { Ok(time) }
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};

    use super::*;

    #[test]
    fn the_flags_default_to_a_tables_usual_policy() {
        let no_flags = Settings::augment_args(Command::new("rooms")).get_matches_from(["rooms"]);
        assert_eq!(Settings::from_arg_matches(&no_flags).unwrap().policy(), Policy::default());
    }
}
