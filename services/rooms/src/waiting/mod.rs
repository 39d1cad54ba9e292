//! Rooms that wait for somebody, perhaps for months. They have no task, and cost only their rows.

mod mail_outbox;
mod wake;

use parlour_catalog::Catalog;
use parlour_platform::Context;

use crate::Settings;
use crate::cluster::Router;
use crate::store::Store;

/// Starts the jobs that do what falls due in such rooms. Any number of replicas share the work.
pub(crate) fn start(
    context: &Context,
    store: &Store,
    router: &Router,
    catalog: &Catalog,
    settings: &Settings,
) {
    wake::start(context, store, router, settings);
    mail_outbox::start(context, store, catalog);
}
