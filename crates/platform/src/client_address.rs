//! The address that a call comes from, which the gateway tells the services.
//!
//! The gateway passes on none of a client's own metadata but its token, so nobody can forge this.

use std::net::IpAddr;

use http::{HeaderMap, HeaderValue};

const HEADER: &str = "parlour-client-address";

/// Names the address in a call's headers.
pub fn set(headers: &mut HeaderMap, address: IpAddr) {
    let value = HeaderValue::try_from(address.to_string()).expect("an address is plain text");
    headers.insert(HEADER, value);
}

/// The address of a call that has come through a gateway.
pub fn of<T>(request: &tonic::Request<T>) -> Option<IpAddr> {
    request.metadata().get(HEADER)?.to_str().ok()?.parse().ok()
}
