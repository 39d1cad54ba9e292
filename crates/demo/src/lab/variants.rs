//! Saved variants.

use parlour_api::Refused;
use parlour_api::experiments::*;
use parlour_api::paging::Page;
use parlour_wire::lab;

use crate::environment::Environment;

const VARIANTS: &str = "variant/";

/// The game, the name and the variant.
type Row = [String; 3];

pub(super) fn save(
    env: &mut Environment,
    request: SaveVariantRequest,
) -> Result<SaveVariantResponse, Refused> {
    let saved = lab::canonical(&env.catalog, request.variant.unwrap_or_default())?;
    if !env.rows.has(&key(&saved)) && env.rows.list::<Row>(VARIANTS).len() >= lab::MOST_VARIANTS {
        return Err(lab::too_many_variants());
    }
    env.rows.put(key(&saved), &[&saved.game, &saved.name, &saved.variant]);
    Ok(SaveVariantResponse { variant: Some(saved) })
}

pub(super) fn list(
    env: &Environment,
    request: ListVariantsRequest,
) -> Result<ListVariantsResponse, Refused> {
    let rows = env.rows.list::<Row>(VARIANTS).into_iter();
    let mut variants =
        rows.map(|[game, name, variant]| SavedVariant { game, name, variant }).collect();
    let next_page_token = Page::read(request.page_size, &request.page_token)?.take(&mut variants);
    Ok(ListVariantsResponse { variants, next_page_token })
}

pub(super) fn delete(
    env: &mut Environment,
    request: DeleteVariantRequest,
) -> Result<DeleteVariantResponse, Refused> {
    env.rows.delete(key(&lab::to_delete(&env.catalog, request)?));
    Ok(DeleteVariantResponse {})
}

fn key(saved: &SavedVariant) -> String {
    format!("{VARIANTS}{}/{}", saved.game, saved.name)
}
