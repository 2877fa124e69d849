//! The addresses at which a phone in the same room may reach this computer.

use std::net::{IpAddr, Ipv4Addr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    /// The system's name for the connection, such as `wlan0` or `Wi-Fi`.
    pub name: String,
    pub address: Ipv4Addr,
}

/// The likeliest first. An address that the internet can reach is never among them.
pub fn local_networks() -> Vec<Network> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    ranked(all.filter(if_addrs::Interface::is_oper_up).filter_map(|it| match it.ip() {
        IpAddr::V4(address) => Some(Network { name: it.name, address }),
        IpAddr::V6(_) => None,
    }))
}

pub(crate) fn ranked(all: impl Iterator<Item = Network>) -> Vec<Network> {
    let mut local = Vec::from_iter(all.filter(|it| it.address.is_private()));
    // Routers mostly hand out 192.168, large halls 10, and containers get 172.
    local
        .sort_by_key(|it| [192, 10, 172].iter().position(|&first| first == it.address.octets()[0]));
    local
}
