//! Generates the messages and stubs from `proto/`, with no need for `protoc`.

mod servers;

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new("../../proto");
    println!("cargo::rerun-if-changed={}", root.display());

    let mut compiler = protox::Compiler::new([root])?;
    compiler.include_imports(true).include_source_info(true).open_files(contracts(root)?)?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("descriptors.bin"), compiler.encode_file_descriptor_set())?;

    fs::write(out.join("exports.rs"), exports(&compiler))?;
    fs::write(out.join("scopes.rs"), scopes(&compiler)?)?;

    let mut config = prost_build::Config::new();
    if env::var_os("CARGO_FEATURE_GRPC").is_some() {
        let clients = tonic_prost_build::configure()
            .build_server(false)
            .build_transport(false)
            .codec_path("crate::codec::LeanCodec");
        config.service_generator(Box::new(servers::WithServers(clients.service_generator())));
    }
    config
        .include_file("packages.rs")
        .bytes([
            ".parlour.gateway.v1",
            ".parlour.studio.v1.CreateGameRequest.archive",
            ".parlour.studio.v1.SaveArchiveRequest.archive",
        ])
        .compile_fds(compiler.file_descriptor_set())?;
    Ok(())
}

fn exports(compiler: &protox::Compiler) -> String {
    let files = compiler.file_descriptor_set().file;
    let names =
        files.iter().filter_map(|f| f.package().strip_prefix("parlour.")?.strip_suffix(".v1"));
    let export = |name| format!("pub use generated::parlour::{name}::v1 as {name};\n");
    names.collect::<BTreeSet<_>>().into_iter().map(export).collect()
}

/// The body of `scope_of`: a `match` with an arm for each method that states a scope.
fn scopes(compiler: &protox::Compiler) -> Result<String, Box<dyn Error>> {
    let pool = compiler.descriptor_pool();
    let option = pool.get_extension_by_name("parlour.common.v1.scope").ok_or("no scope option")?;
    let mut arms = String::new();
    for service in pool.services() {
        for method in service.methods() {
            let scope = method.options().get_extension(&option).as_enum_number();
            if let Some(number @ 1..) = scope {
                arms += &format!("\"/{}/{}\" => {number},\n", service.full_name(), method.name());
            }
        }
    }
    Ok(format!("match path {{\n{arms}_ => return None }}"))
}

fn contracts(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(contracts(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "proto") {
            found.push(path);
        }
    }
    found.sort();
    Ok(found)
}
