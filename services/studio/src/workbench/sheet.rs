//! The rules sheet that the studio's pages draw cards from.

use parlour_catalog::Rules;
use serde_json::Value;

/// Its version is 0, which tells a page to get the pictures from the studio: `rooms` has no drafts.
pub(super) fn json(rules: &Rules) -> String {
    let mut sheet: Value = rules.rules_sheet_json().parse().expect("a rules sheet is JSON");
    sheet["version"] = 0.into();
    sheet.to_string()
}
