//! Where a request comes from, as far as limits are concerned.

use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use http::HeaderMap;
use ipnet::IpNet;

const FORWARDED_FOR: &str = "x-forwarded-for";

/// An IPv4 address, or the /64 of an IPv6 one, since a household can use all of that.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

impl From<Address> for IpAddr {
    fn from(address: Address) -> Self {
        address.0
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The networks whose `X-Forwarded-For` is believed.
#[derive(Debug, Clone)]
pub struct TrustedProxies(Vec<IpNet>);

impl TrustedProxies {
    pub(crate) fn contains(&self, ip: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&ip.to_canonical()))
    }

    /// The nearest hop that is no trusted proxy. Each proxy adds its own caller at the right, so
    /// whatever stands to the left of that hop is the client's own claim.
    pub(crate) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Address {
        let lines = headers.get_all(FORWARDED_FOR).into_iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut nearest = peer;
        while self.contains(nearest)
            && let Some(hop) = hops.next().and_then(read_hop)
        {
            nearest = hop;
        }
        nearest.into()
    }
}

/// Some proxies add the client's port.
fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

impl FromStr for TrustedProxies {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let entries = text.split(|c: char| c == ',' || c.is_whitespace());
        let read = |entry: &str| {
            let alone = entry.parse().map(|ip: IpAddr| ip.to_canonical().into());
            alone.or_else(|_| entry.parse()).map_err(|_| {
                format!("{entry:?} is neither an IP address nor a network such as 10.0.0.0/8")
            })
        };
        entries.filter(|entry| !entry.is_empty()).map(read).collect::<Result<_, _>>().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use http::HeaderValue;

    use super::*;

    fn client(peer: &str, lines: &[&str]) -> String {
        let proxies: TrustedProxies = " 10.0.0.0/8,\u{a0}FD00::1 ,".parse().unwrap();
        let mut headers = HeaderMap::new();
        for line in lines {
            headers.append(FORWARDED_FOR, HeaderValue::from_bytes(line.as_bytes()).unwrap());
        }
        proxies.client(peer.parse().unwrap(), &headers).to_string()
    }

    #[test]
    fn the_client_is_the_nearest_hop_that_is_not_trusted() {
        for (peer, lines, expected) in [
            ("192.0.2.1", &["192.0.2.9"][..], "192.0.2.1"),
            ("10.0.0.1", &[], "10.0.0.1"),
            ("10.0.0.1", &["192.0.2.9, 192.0.2.2"], "192.0.2.2"),
            ("10.0.0.1", &["192.0.2.9", "192.0.2.2,10.0.0.2"], "192.0.2.2"),
            ("10.0.0.1", &["żółw, 192.0.2.2:4711"], "192.0.2.2"),
            ("10.0.0.1", &["192.0.2.9, unknown, 10.0.0.2"], "10.0.0.2"),
            ("::ffff:10.0.0.1", &["::ffff:192.0.2.2"], "192.0.2.2"),
            ("fd00::1", &["[2001:db8:1:2:3:4:5:6]:443"], "2001:db8:1:2::"),
            ("fd00::2", &["192.0.2.9"], "fd00::"),
        ] {
            assert_eq!(client(peer, lines), expected, "{peer} {lines:?}");
        }
    }

    #[test]
    fn a_bad_network_is_named() {
        let error = "10.0.0.0/8,10.0.0.0/33".parse::<TrustedProxies>().unwrap_err();
        assert!(error.starts_with("\"10.0.0.0/33\" is neither"), "{error}");
    }
}
