//! The messaging service: conversations, table chat, feedback and reports.
//!
//! A replica keeps nothing in memory. Writes go to Postgres under their players' locks, the bus
//! says only "read again", and email copies leave through an outbox.

mod chat;
mod error;
mod feedback;
mod inbox;
mod input;
mod limits;
mod live;
mod mail;
mod merge;
mod player_data;
mod players;
mod store;
mod sweeper;

use std::sync::Arc;

use parlour_api::common::player_data_internal_service_server::PlayerDataInternalServiceServer;
use parlour_api::messaging::chat_service_server::ChatServiceServer;
use parlour_api::messaging::feedback_service_server::FeedbackServiceServer;
use parlour_api::messaging::message_admin_service_server::MessageAdminServiceServer;
use parlour_api::messaging::message_internal_service_server::MessageInternalServiceServer;
use parlour_api::messaging::message_service_server::MessageServiceServer;
use parlour_platform::Routes;
use parlour_platform::{Context, Service, database};
use sqlx::PgPool;

/// The service's flags and `PARLOUR_*` variables.
#[derive(Clone, Debug, clap::Args)]
#[group(id = "messaging")]
pub struct Settings {
    /// The most messages and invitations that one player may send in a minute
    #[arg(long, env = "PARLOUR_MESSAGES_PER_MINUTE", value_name = "N", default_value_t = 60)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000))]
    pub messages_per_minute: u32,

    /// The most lines of table chat that one player may send in 30 seconds
    #[arg(long, env = "PARLOUR_CHAT_LINES", value_name = "N", default_value_t = 20)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000))]
    pub chat_lines: u32,

    /// For how many days a line of table chat is kept
    #[arg(long, env = "PARLOUR_CHAT_DAYS", value_name = "N", default_value_t = 7)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=365))]
    pub chat_days: u32,
}

/// What every handler and background task works with.
#[derive(Clone)]
struct Messaging {
    context: Context,
    pool: PgPool,
    settings: Settings,
}

/// Starts the service on a migrated database. Its routes still need
/// [`grpc::stack`](parlour_platform::grpc::stack).
pub async fn start(
    context: &Context,
    database: PgPool,
    settings: Settings,
) -> anyhow::Result<Routes> {
    database::check_schema(&database, Service::Messaging).await?;
    let service = Arc::new(Messaging { context: context.clone(), pool: database, settings });

    mail::outbox::start(&service);
    sweeper::start(&service);

    Ok(Routes::new(MessageServiceServer::from_arc(Arc::clone(&service)))
        .add_service(MessageInternalServiceServer::from_arc(Arc::clone(&service)))
        .add_service(ChatServiceServer::from_arc(Arc::clone(&service)))
        .add_service(FeedbackServiceServer::from_arc(Arc::clone(&service)))
        .add_service(MessageAdminServiceServer::from_arc(Arc::clone(&service)))
        .add_service(PlayerDataInternalServiceServer::from_arc(service)))
}
