//! How people on the home network find a `parlour up --lan`.

use std::net::{IpAddr, Ipv4Addr};

use anyhow::Context;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// How the interfaces of containers, virtual machines and VPNs are named.
const VIRTUAL: [&str; 10] =
    ["br-", "bridge", "docker", "podman", "tun", "utun", "vbox", "virbr", "vmnet", "wg"];
/// White on black, whatever the terminal's own colours are.
const INK: &str = "\x1b[97;40m";
const PLAIN: &str = "\x1b[0m";

/// This machine's addresses in private networks.
pub(crate) struct Addresses {
    pub likeliest: Ipv4Addr,
    pub others: Vec<Ipv4Addr>,
}

impl Addresses {
    pub fn find() -> anyhow::Result<Self> {
        let all = if_addrs::get_if_addrs().context("can't list the network interfaces")?;
        let up = all.iter().filter(|interface| interface.is_oper_up());
        Self::choose(up.map(|interface| (interface.name.as_str(), interface.ip()))).context(
            "--lan found no address in a home network; connect to one, or use --listen ADDRESS:PORT",
        )
    }

    fn choose<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<Self> {
        let mut private: Vec<_> = interfaces
            .filter_map(|(name, address)| match address {
                IpAddr::V4(address) if address.is_private() => Some((name, address)),
                _ => None,
            })
            .collect();
        private.sort_by_key(|(name, address)| {
            let is_virtual = VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
            (is_virtual, address.octets()[0] != 192)
        });
        let mut addresses = private.into_iter().map(|(_, address)| address);
        Some(Self { likeliest: addresses.next()?, others: addresses.collect() })
    }

    /// A QR code of the likeliest address, and the others in words.
    pub fn invitation(&self, port: u16, coloured: bool) -> anyhow::Result<String> {
        let code = QrCode::new(format!("http://{}:{port}", self.likeliest));
        let code = code.map_err(anyhow::Error::msg)?;
        // The characters draw the light modules, as most terminals have a dark background.
        let (dark, light) = (Dense1x2::Light, Dense1x2::Dark);
        let picture = code.render().dark_color(dark).light_color(light).build();
        let (ink, plain) = if coloured { (INK, PLAIN) } else { ("", "") };
        let mut lines: Vec<_> = picture.lines().map(|row| format!("{ink}{row}{plain}")).collect();
        lines.push("Anyone on this network can join, and nothing is encrypted.".to_owned());
        lines
            .extend(self.others.iter().map(|other| format!("It is also at http://{other}:{port}")));
        Ok(lines.join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choose(interfaces: &[(&str, &str)]) -> Option<Addresses> {
        Addresses::choose(
            interfaces.iter().map(|(name, address)| (*name, address.parse().unwrap())),
        )
    }

    #[test]
    fn the_home_network_comes_before_virtual_ones_and_public_addresses_are_never_offered() {
        let unfit = [("lo", "127.0.0.1"), ("eth0", "203.0.113.7"), ("eth0", "fe80::1")];
        assert!(choose(&unfit).is_none());

        let found =
            choose(&[("virbr0", "192.168.122.1"), unfit[1], ("wlan0", "10.0.0.8")]).unwrap();
        assert_eq!(found.likeliest, Ipv4Addr::new(10, 0, 0, 8));
        let invitation = found.invitation(80, false).unwrap();
        assert!(
            invitation.ends_with("also at http://192.168.122.1:80") && !invitation.contains(INK)
        );
    }
}
