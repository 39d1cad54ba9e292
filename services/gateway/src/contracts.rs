//! The public part of the contracts, and which service answers each method.

use std::collections::HashMap;

use anyhow::{Context as _, ensure};
use http::uri::PathAndQuery;
use parlour_platform::Service;
use parlour_platform::grpc::is_internal;
use parlour_platform::status::refusal;
use prost::Message;
use prost_types::{FileDescriptorProto, FileDescriptorSet, ServiceDescriptorProto};
use tonic::{Code, Status};

/// A public RPC.
#[derive(Debug, Clone)]
pub struct Method {
    /// Such as `/parlour.rooms.v1.RoomService/MakeMove`.
    pub path: PathAndQuery,
    /// Who answers it.
    pub owner: Service,
    /// Whether it answers with a stream.
    pub streams: bool,
}

/// The route table.
#[derive(Debug, Default)]
pub struct Contracts {
    /// The contracts without their internal services.
    pub descriptors: FileDescriptorSet,
    methods: HashMap<String, Method>,
    owners: HashMap<String, Service>,
}

impl Contracts {
    /// Reads an encoded `FileDescriptorSet`.
    pub fn read(encoded: &[u8]) -> anyhow::Result<Self> {
        let mut contracts = Self::default();
        for mut file in FileDescriptorSet::decode(encoded)?.file {
            if is_wholly_internal(&file) {
                continue;
            }
            remove_internal_services(&mut file);
            for service in &file.service {
                contracts.add(file.package(), service)?;
            }
            contracts.descriptors.file.push(file);
        }
        Ok(contracts)
    }

    fn add(&mut self, package: &str, service: &ServiceDescriptorProto) -> anyhow::Result<()> {
        let name = format!("{package}.{}", service.name());
        let owner = Service::ALL
            .into_iter()
            .find(|owner| package.starts_with(&format!("parlour.{}.", owner.name())))
            .with_context(|| format!("no service owns the package of {name}"))?;
        for method in &service.method {
            let path = format!("/{name}/{}", method.name());
            ensure!(!method.client_streaming(), "{path} is public, so it can't take a stream");
            let method = Method { path: path.parse()?, owner, streams: method.server_streaming() };
            self.methods.insert(path, method);
        }
        self.owners.insert(name, owner);
        Ok(())
    }

    /// Finds a method. An internal one is refused just like one that doesn't exist.
    pub fn method(&self, path: &str) -> Result<&Method, Status> {
        self.methods.get(path).ok_or_else(|| {
            let message = format!("there is no public method {path:.200}");
            refusal(Code::Unimplemented, "UNKNOWN_METHOD", message)
        })
    }

    /// Who answers a public gRPC service, such as `parlour.rooms.v1.RoomService`.
    pub fn owner(&self, name: &str) -> Option<Service> {
        self.owners.get(name).copied()
    }
}

/// Such a file's messages are no more public than its services.
fn is_wholly_internal(file: &FileDescriptorProto) -> bool {
    !file.service.is_empty() && file.service.iter().all(|service| is_internal(service.name()))
}

fn remove_internal_services(file: &mut FileDescriptorProto) {
    /// Comments are filed under this field number of a file, then a service's index.
    const SERVICES: i32 = 6;

    let is_public = |service: &ServiceDescriptorProto| !is_internal(service.name());
    let kept: Vec<i32> = (0..)
        .zip(&file.service)
        .filter_map(|(index, service)| is_public(service).then_some(index))
        .collect();
    file.service.retain(is_public);

    let Some(source) = &mut file.source_code_info else { return };
    source.location.retain_mut(|location| match location.path.as_mut_slice() {
        [SERVICES, index, ..] => {
            let moved = (0..).zip(&kept).find(|(_, old)| *old == index);
            moved.map(|(new, _)| *index = new).is_some()
        }
        _ => true,
    });
}

#[cfg(test)]
mod tests {
    use prost_types::source_code_info::Location;
    use prost_types::{MethodDescriptorProto, SourceCodeInfo};

    use super::*;

    fn read(package: &str, services: &[&str], client_streaming: bool) -> anyhow::Result<Contracts> {
        let method = MethodDescriptorProto {
            name: Some("Do".into()),
            client_streaming: Some(client_streaming),
            ..Default::default()
        };
        let service = |name: &&str| ServiceDescriptorProto {
            name: Some(name.to_string()),
            method: vec![method.clone()],
            options: None,
        };
        let comment = |(index, name): (i32, &&str)| Location {
            path: vec![6, index],
            leading_comments: Some(name.to_string()),
            ..Default::default()
        };
        let file = FileDescriptorProto {
            package: Some(package.into()),
            service: services.iter().map(service).collect(),
            source_code_info: Some(SourceCodeInfo {
                location: (0..).zip(services).map(comment).collect(),
            }),
            ..Default::default()
        };
        Contracts::read(&FileDescriptorSet { file: vec![file] }.encode_to_vec())
    }

    #[test]
    fn a_new_service_is_routed_and_keeps_its_comment_when_an_internal_one_is_removed() {
        let contracts = read("parlour.rooms.v1", &["NewInternal", "New"], false).unwrap();
        assert_eq!(contracts.method("/parlour.rooms.v1.New/Do").unwrap().owner, Service::Rooms);
        assert!(contracts.method("/parlour.rooms.v1.NewInternal/Do").is_err());

        let source = contracts.descriptors.file[0].source_code_info.as_ref().unwrap();
        let [comment] = &source.location[..] else { panic!("{source:?}") };
        assert_eq!((&comment.path[..], comment.leading_comments()), (&[6, 0][..], "New"));
    }

    #[test]
    fn the_public_contracts_are_whole_without_the_internal_files() {
        let files = Contracts::read(parlour_api::DESCRIPTORS).unwrap().descriptors.file;
        let names: Vec<_> = files.iter().map(FileDescriptorProto::name).collect();
        assert!(!names.iter().any(|name| name.contains("internal")), "{names:?}");
        for import in files.iter().flat_map(|file| &file.dependency) {
            assert!(names.contains(&import.as_str()), "{import} is missing");
        }
    }

    #[test]
    fn a_contract_that_cannot_be_served_stops_the_start() {
        let error = read("parlour.nobody.v1", &["New"], false).unwrap_err();
        assert_eq!(error.to_string(), "no service owns the package of parlour.nobody.v1.New");
        let error = read("parlour.rooms.v1", &["New"], true).unwrap_err();
        assert!(error.to_string().ends_with("can't take a stream"));
    }
}
