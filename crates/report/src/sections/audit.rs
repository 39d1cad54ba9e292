//! An audit: its findings, and then each number of seats.

use parlour_lab::{
    AuditResults, CourseFigures, Figure, Report, Style, TableResults,
    words::{self, count, matches, percent, players, points, range, rules},
};

use super::{finding, items, or_nothing, summary};
use crate::document::{Block, DataTable, Document, Section, Tone, row, starred};

pub(super) fn document(
    report: &Report,
    AuditResults { effort, tables, .. }: &AuditResults,
) -> Document {
    let counts = Vec::from_iter(tables.iter().map(|table| table.players.to_string()));
    let seats = if let [only] = &tables[..] {
        players(only.players)
    } else {
        format!("{} players", words::list(&counts))
    };
    let mut findings = Vec::from_iter(report.findings.iter().map(finding));
    if findings.is_empty() {
        let none =
            "Nothing was found to be wrong. The intervals below show what could have gone unseen.";
        findings.push((none.to_owned(), None));
    }
    let of_table = |table: &TableResults| {
        let named = |it: Section| Section {
            heading: format!("{}: {}", players(table.players), it.heading),
            ..it
        };
        Vec::from_iter(sections(table).into_iter().flatten().map(named))
    };
    Document {
        title: format!("{}: audit", report.game_name),
        setting: vec![
            rules(&report.variant).to_owned(),
            seats,
            format!("{} effort", effort.name()),
            format!("seed {}", report.seed),
        ],
        findings,
        sections: tables.iter().flat_map(of_table).collect(),
        command: report.command.clone(),
    }
}

fn sections(table: &TableResults) -> [Option<Section>; 8] {
    let figures = &table.summary;
    [
        Some(styles(table)),
        match_ups(table),
        items::section(figures, false),
        strategies(table),
        luck_and_skill(table),
        course(table),
        figures.length.as_ref().map(|length| summary::spread(figures, length)),
        counters(table),
    ]
}

fn table_of(columns: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Block {
    Block::Table(DataTable::new(columns, rows.map(|cells| row(Tone::Plain, cells))))
}

fn with_interval(Figure { value, interval }: Figure, write: fn(f64) -> String) -> String {
    format!("{} ({})", write(value), range(interval, write))
}

/// One column for each bot.
fn styles(
    TableResults { styles, bot, model, summary, random_moves, .. }: &TableResults,
) -> Section {
    let line = |name: &str, cell: &dyn Fn(&Style) -> String| {
        Vec::from_iter([name.to_owned()].into_iter().chain(styles.iter().map(cell)))
    };
    let score = |score, significant| starred(percent(score), significant);
    let mut rows = vec![line("matches", &|it| count(it.games))];
    if summary.team.is_some() {
        rows.push(line("win rate", &|it| or_nothing(it.team, |team| percent(team.win_rate))));
    } else {
        let seats = summary.seats.iter().enumerate();
        rows.extend(seats.map(|(nth, seat)| {
            line(&seat.name, &|it| score(it.seats[nth].mean_score, it.seats[nth].significant))
        }));
        rows.push(line("draws", &|it| count(it.draws)));
    }
    let roles = summary.roles.iter().enumerate();
    rows.extend(roles.map(|(nth, role)| {
        line(&role.name, &|it| score(it.roles[nth].mean_score, it.roles[nth].significant))
    }));
    rows.push(line("cut off", &|it| count(it.cut_off)));
    rows.push(line("mean moves", &|it| or_nothing(it.mean_length, |moves| format!("{moves:.1}"))));
    let columns =
        Vec::from_iter(["of"].into_iter().chain(styles.iter().map(|style| style.bot.as_str())));
    let trained = model
        .as_ref()
        .map(|it| format!(", whose model {} learnt from {}", it.hash, matches(it.matches)));
    let at_random = random_moves.map(|share| {
        format!(
            ", with {} of moves at random, since nothing else varies the matches",
            percent(share)
        )
    });
    let note = format!(
        "Each bot played against itself{}. A star marks a score that differs from the fair share. The \
         sections below are from the matches of {bot}{}.",
        at_random.unwrap_or_default(),
        trained.unwrap_or_default()
    );
    Section::new("Styles of play", note, vec![table_of(&columns, rows.into_iter())])
}

fn match_ups(TableResults { match_ups, .. }: &TableResults) -> Option<Section> {
    let rows = match_ups.iter().map(|it| {
        vec![
            format!("{} against {}", it.role, it.against),
            count(it.matches),
            with_interval(it.share, percent),
        ]
    });
    let table = table_of(&["roles", "matches", "share"], rows);
    (!match_ups.is_empty()).then(|| {
        Section::new("Match-ups", "The first role's share of what the two scored.", vec![table])
    })
}

fn strategies(TableResults { strategies, .. }: &TableResults) -> Option<Section> {
    let effect = |figure| or_nothing(figure, |figure| with_interval(figure, points));
    let rows = strategies.iter().map(|it| {
        vec![
            it.name.clone(),
            percent(it.chosen_rate),
            effect(it.loss_without),
            effect(it.gain_always),
        ]
    });
    let note = "One seat played on with a kind of item or an action forbidden to it, or choosing it whenever it \
                could. Losses and gains are in points of win rate.";
    let table = table_of(&["choice", "chosen", "loss without it", "gain from always"], rows);
    (!strategies.is_empty()).then(|| Section::new("Strategies", note, vec![table]))
}

fn luck_and_skill(TableResults { luck, skill, .. }: &TableResults) -> Option<Section> {
    let luck = luck.as_ref()?;
    let note = format!(
        "Luck is {:.2} ({}), where 0 means that the deal decides nothing and 1 that it decides all. For that, \
         {} deals were played {} times each, with {} of moves at random. The table shows what more thought \
         wins; the number after a bot's name is how far it searches.",
        luck.value,
        range(luck.interval, |end| format!("{end:.2}")),
        count(luck.deals),
        luck.replays,
        percent(luck.exploration)
    );
    let rows = skill.iter().map(|rung| {
        let against = rung.against.as_ref().map(|weaker| format!(" against {weaker}"));
        vec![
            rung.bot.clone() + &against.unwrap_or_default(),
            count(rung.matches),
            percent(rung.score),
            range(rung.interval, percent),
        ]
    });
    Some(Section::new(
        "Luck and skill",
        note,
        vec![table_of(&["bot", "matches", "score", "95% interval"], rows)],
    ))
}

fn course(TableResults { course, .. }: &TableResults) -> Option<Section> {
    let CourseFigures {
        forced_rate,
        lead_changes,
        decided,
        decided_at,
        comeback_rate,
        calibration,
    } = course;
    let figures = [
        ("forced moves", Some(with_interval((*forced_rate)?, percent))),
        (
            "changes of lead",
            lead_changes.map(|it| with_interval(it, |changes| format!("{changes:.1}"))),
        ),
        ("decided after", decided.as_ref().map(|it| format!("{}% of the moves", it.median))),
        ("comebacks", comeback_rate.map(|it| with_interval(it, percent))),
    ];
    let rows =
        figures.into_iter().filter_map(|(name, figure)| Some(vec![name.to_owned(), figure?]));
    let mut blocks = vec![table_of(&["of", "figure"], rows)];
    let bands = calibration.iter().map(|it| {
        row(
            Tone::Plain,
            [
                format!("{} to {}", percent(it.from), percent(it.to)),
                count(it.forecasts),
                percent(it.expected),
                percent(it.scored),
            ],
        )
    });
    let table = DataTable::new(&["chance", "forecasts", "expected", "scored"], bands);
    blocks.extend(
        (!calibration.is_empty())
            .then(|| Block::Folded("How well the model forecasts".to_owned(), table)),
    );
    let note = format!(
        "The learned model gave each seat's chance at every move. A match is decided once the chance of its \
         result stays above {:.0}%, and the table has the median. In a comeback, the winner once had under \
         half of an even chance.",
        100.0 * decided_at
    );
    Some(Section::new("Course of a match", note, blocks))
}

fn counters(TableResults { counters, .. }: &TableResults) -> Option<Section> {
    let mean = |value: f64| format!("{value:.1}");
    let rows = counters.iter().map(|it| {
        vec![
            it.name.clone(),
            mean(it.last),
            mean(it.peak),
            or_nothing(it.winners, mean),
            or_nothing(it.losers, mean),
        ]
    });
    let table = table_of(&["counter", "at the end", "highest", "winners", "losers"], rows);
    (!counters.is_empty()).then(|| {
        Section::new(
            "Counters",
            "Means over the matches, for one seat where each has its own.",
            vec![table],
        )
    })
}
