//! The friends service among all the others, on a real Postgres.
#![allow(clippy::unwrap_used)]

mod presence;

use parlour_api::friends::friend_internal_service_client::FriendInternalServiceClient;
use parlour_api::friends::presence_service_client::PresenceServiceClient;
use parlour_api::friends::*;
use parlour_platform::Service;
use parlour_testsite::TestSite;
