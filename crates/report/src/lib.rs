//! The lab's reports for people: text for a terminal, one self-contained HTML page, and CSV.
//!
//! A report is first laid out as a document of sections, tables and charts, so both forms say the
//! same. Each opens with the findings and ends with the command that reproduces it.
//!
//! ```
//! use parlour_lab::{Kind, Plan, Spec};
//!
//! let spec = Spec::new("connectfour", Kind::League, ["greedy", "random"], 100);
//! let plan = Plan::new(&parlour_catalog::standard(), spec)?;
//! let report = plan.finish(plan.run(0..plan.total())?)?;
//! assert!(parlour_report::text(&report).contains("greedy dominates"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod document;
mod html;
mod sections;
mod tables;
mod text;

use parlour_lab::Report;
pub use tables::Tables;

/// The report as plain text, without a final line break. Of a long table it shows what stands out.
pub fn text(report: &Report) -> String {
    text::write(&sections::lay_out(report))
}

/// The whole report as a page with SVG charts. It has no scripts and loads nothing.
pub fn html(report: &Report) -> String {
    html::page(&sections::lay_out(report)).into_string()
}
