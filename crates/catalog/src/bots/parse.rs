//! Reading a spec: `NAME[:SIZE][:OPTION]`.

use std::{iter::Peekable, ops::RangeInclusive, str::Split, time::Duration};

use parlour_bots::Budget;
use parlour_engine::text::{fold, is_blank, quote, unknown};

use super::{
    AvailableBots, BotInfo,
    config::{BotConfig, BotKind},
};

/// The most iterations that a spec may ask for.
pub const MAX_ITERATIONS: u32 = Budget::MAX_ITERATIONS;
/// The longest time that a spec may ask for.
pub const MAX_TIME: Duration = Duration::from_secs(60);
/// The greatest depth that a spec may ask for.
pub const MAX_DEPTH: u8 = 20;

const DEFAULT_BUDGET: Budget = Budget::Iterations(1000);
const DEFAULT_DEPTH: u8 = 3;
/// In bytes.
const LONGEST_SPEC: usize = 128;

/// The bot that `text` names and its canonical spelling, or the words of a refusal.
pub(super) fn parse(text: &str, available: &AvailableBots) -> Result<(BotConfig, String), String> {
    if text.len() > LONGEST_SPEC {
        return Err(format!("a bot's name may be {LONGEST_SPEC} bytes long at most"));
    }
    let folded = fold(text);
    match available.named_levels().find(|&(level, _)| level == folded) {
        Some((_, spec)) => Ok((parse_bot(spec, available)?.0, folded)),
        None => parse_bot(text, available),
    }
}

fn parse_bot(text: &str, available: &AvailableBots) -> Result<(BotConfig, String), String> {
    let mut parts = text.split(':').peekable();
    let bot = find_bot(parts.next().unwrap_or_default(), available)?;
    let mut reader = Reader { parts, bot, available, canonical: bot.name.to_owned() };
    let config = match bot.kind {
        BotKind::Random => BotConfig::Random,
        BotKind::Greedy => BotConfig::Greedy { profile: reader.profile()? },
        BotKind::Negamax => {
            BotConfig::Negamax { depth: reader.depth()?, profile: reader.profile()? }
        }
        BotKind::Mcts => BotConfig::Mcts { budget: reader.budget()?, profile: reader.profile()? },
        BotKind::Ismcts => {
            BotConfig::Ismcts { budget: reader.budget()?, profile: reader.profile()? }
        }
        BotKind::Learned => BotConfig::Learned {
            budget: reader.parts.peek().is_some().then(|| reader.budget()).transpose()?,
        },
        BotKind::Own { index, default_option } => {
            BotConfig::Own { index, option: reader.option()?.unwrap_or(default_option) }
        }
    };
    match reader.parts.next() {
        Some(extra) => Err(format!("{} does not fit here; write {}", quote(extra), bot.usage)),
        None => Ok((config, reader.canonical)),
    }
}

fn find_bot<'a>(typed: &str, available: &'a AvailableBots) -> Result<&'a BotInfo, String> {
    let name = fold(typed);
    let levels = || available.named_levels().map(|(level, _)| level);
    if levels().any(|level| level == name) {
        return Err(format!("the level {name} takes nothing after it"));
    }
    available.bots.iter().find(|bot| bot.name == name).ok_or_else(|| {
        let names: Vec<&str> = available.bots.iter().map(|bot| bot.name).chain(levels()).collect();
        unknown("bot", typed, &names)
    })
}

/// Takes the parts after a bot's name one by one, and writes down their canonical spelling.
struct Reader<'a> {
    parts: Peekable<Split<'a, char>>,
    bot: &'a BotInfo,
    available: &'a AvailableBots,
    canonical: String,
}

impl<'a> Reader<'a> {
    fn depth(&mut self) -> Result<u8, String> {
        let Some(typed) = self.size() else { return Ok(DEFAULT_DEPTH) };
        let Some((depth, "")) = number(typed, 1..=MAX_DEPTH.into()) else {
            return Err(self.bad_size(typed, &format!("a depth from 1 to {MAX_DEPTH}")));
        };
        self.write(&depth.to_string());
        Ok(depth as u8)
    }

    fn budget(&mut self) -> Result<Budget, String> {
        let Some(typed) = self.size() else { return Ok(DEFAULT_BUDGET) };
        let budget = parse_budget(typed).ok_or_else(|| {
            let longest = MAX_TIME.as_secs();
            let allowed =
                format!("1 to {MAX_ITERATIONS} iterations or a time of 1ms to {longest}s");
            self.bad_size(typed, &allowed)
        })?;
        self.write(&match budget {
            Budget::Iterations(count) => count.to_string(),
            Budget::Time(time) => format!("{}ms", time.as_millis()),
        });
        Ok(budget)
    }

    fn profile(&mut self) -> Result<usize, String> {
        let profiles = self.available.profiles;
        let aliases = |index: usize| profiles[index].aliases;
        Ok(self.word("profile", aliases)?.unwrap_or(0))
    }

    fn option(&mut self) -> Result<Option<usize>, String> {
        self.word(&format!("option of {}", self.bot.name), |_| &[])
    }

    /// The next part, as an index in the bot's options.
    fn word(
        &mut self,
        what: &str,
        aliases: impl Fn(usize) -> &'static [&'static str],
    ) -> Result<Option<usize>, String> {
        let Some(typed) = self.parts.next() else { return Ok(None) };
        let (options, word) = (&self.bot.options, fold(typed));
        let is_named = |&index: &usize| {
            aliases(index).iter().chain([&options[index]]).any(|name| fold(name) == word)
        };
        let index =
            (0..options.len()).find(is_named).ok_or_else(|| unknown(what, typed, options))?;
        self.write(options[index]);
        Ok(Some(index))
    }

    /// The next part, unless it could be a profile.
    fn size(&mut self) -> Option<&'a str> {
        let has_profiles = !self.bot.options.is_empty();
        self.parts.next_if(|part| !(has_profiles && fold(part).starts_with(char::is_alphabetic)))
    }

    fn bad_size(&self, typed: &str, allowed: &str) -> String {
        format!("{} takes {allowed}, not {}", self.bot.name, quote(typed))
    }

    fn write(&mut self, part: &str) {
        self.canonical.extend([":", part]);
    }
}

fn parse_budget(typed: &str) -> Option<Budget> {
    let (count, unit) = number(typed, 1..=MAX_ITERATIONS)?;
    let time = match fold(unit).as_str() {
        "" => return Some(Budget::Iterations(count)),
        "ms" => Duration::from_millis(count.into()),
        "s" => Duration::from_secs(count.into()),
        _ => return None,
    };
    (time <= MAX_TIME).then_some(Budget::Time(time))
}

/// The number within `range` that `typed` begins with, and the text after it.
fn number(typed: &str, range: RangeInclusive<u32>) -> Option<(u32, &str)> {
    let typed = typed.trim_matches(is_blank);
    let (digits, rest) = typed.split_at(typed.bytes().take_while(u8::is_ascii_digit).count());
    digits.parse().ok().filter(|number| range.contains(number)).map(|number| (number, rest))
}
