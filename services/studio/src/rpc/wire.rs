//! Rows as the contract's messages.

use parlour_api::accounts::Player;
use parlour_api::{studio as api, timestamp};

use crate::files::path;
use crate::limits;
use crate::store::files::{Entry, Listing};
use crate::store::games::{Game, Visibility};
use crate::store::notes::{Answers, Remark};
use crate::store::versions::Version;

pub(super) const LIMITS: api::Limits = api::Limits {
    games: limits::GAMES,
    versions: limits::VERSIONS,
    files: limits::FILES as u32,
    text_bytes: limits::TEXT_BYTES as u32,
    sheet_bytes: limits::SHEET_BYTES as u32,
    picture_bytes: limits::FILE_BYTES as u32,
    draft_bytes: limits::DRAFT_BYTES as u32,
    archive_bytes: limits::ARCHIVE_BYTES as u32,
    stored_bytes: limits::STORED_BYTES,
};

pub(super) fn visibility(visibility: Visibility) -> i32 {
    i32::from(match visibility {
        Visibility::Private => api::Visibility::Private,
        Visibility::Link => api::Visibility::Link,
        Visibility::Listed => api::Visibility::Listed,
    })
}

pub(super) fn read_visibility(number: i32) -> Option<Visibility> {
    let all = [Visibility::Private, Visibility::Link, Visibility::Listed];
    all.into_iter().find(|&one| visibility(one) == number)
}

pub(super) fn game(game: Game) -> api::Game {
    api::Game {
        id: game.id,
        title: game.title,
        visibility: visibility(game.visibility),
        open_source: game.open_source,
        link_key: game.link_key.unwrap_or_default(),
        latest_version: game.latest_version,
        create_time: Some(timestamp(game.created_at)),
        update_time: Some(timestamp(game.updated_at)),
        takedown_reason: game.takedown_reason,
    }
}

pub(super) fn shared_game(game: Game, newest: &Version, owner: Player) -> api::SharedGame {
    api::SharedGame {
        id: game.id,
        title: game.title,
        owner: Some(owner),
        version: newest.number,
        rules_version: newest.rules_version,
        min_seats: newest.min_seats,
        max_seats: newest.max_seats,
        open_source: game.open_source,
    }
}

pub(super) fn files(listing: Listing) -> Vec<api::File> {
    let file = |(path, Entry { hash, size }): (String, Entry)| api::File {
        kind: path::kind(&path).into(),
        picture_name: path::picture_name(&path, &hash).unwrap_or_default(),
        path,
        size,
        hash,
    };
    listing.0.into_iter().map(file).collect()
}

pub(super) fn version(version: Version) -> api::Version {
    let Version { answers, fun, clarity, .. } = version;
    api::Version {
        number: version.number,
        note: version.note,
        rules_version: version.rules_version,
        name: version.name,
        min_seats: version.min_seats,
        max_seats: version.max_seats,
        create_time: Some(timestamp(version.created_at)),
        ratings: Some(api::Ratings { answers, fun, clarity }),
    }
}

pub(super) fn answers(answers: Answers, player: Player) -> api::Answers {
    let Answers { origin, fun, clarity, change, .. } = answers;
    api::Answers {
        match_id: origin.match_id.to_string(),
        version: origin.version.unsigned_abs(),
        player: Some(player),
        seat: origin.seat.unsigned_abs(),
        write_time: Some(timestamp(origin.written_at)),
        fun: fun.unsigned_abs(),
        clarity: clarity.unsigned_abs(),
        change,
    }
}

pub(super) fn remark(remark: Remark, player: Player) -> api::Remark {
    let Remark { origin, position, played, text, .. } = remark;
    api::Remark {
        match_id: origin.match_id.to_string(),
        version: origin.version.unsigned_abs(),
        player: Some(player),
        seat: origin.seat.unsigned_abs(),
        write_time: Some(timestamp(origin.written_at)),
        position: position.unsigned_abs(),
        r#move: played,
        text,
    }
}
