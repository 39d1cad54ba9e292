//! Writes each service's trait and routes. tonic's own servers can only be reached through HTTP.

use prost_build::{Method, Service, ServiceGenerator};

/// Adds the servers to what another generator writes.
pub struct WithServers(pub Box<dyn ServiceGenerator>);

impl ServiceGenerator for WithServers {
    fn generate(&mut self, service: Service, code: &mut String) {
        code.push_str(&server(&service));
        self.0.generate(service, code);
    }

    fn finalize(&mut self, code: &mut String) {
        self.0.finalize(code);
    }
}

fn server(service: &Service) -> String {
    let name = &service.name;
    let module = heck::AsSnakeCase(name);
    let signatures: String = service.methods.iter().map(signature).collect();
    let routes: String = service.methods.iter().map(|method| route(service, method)).collect();
    format!(
        "pub mod {module}_server {{
            use std::sync::Arc;
            use tonic::{{Request, Response, Status}};
            use crate::rpc::{{Routes, Server}};

            #[tonic::async_trait]
            pub trait {name}: Send + Sync + 'static {{ {signatures} }}

            pub struct {name}Server<T>(Arc<T>);

            impl<T> {name}Server<T> {{
                pub fn new(service: T) -> Self {{ Self(Arc::new(service)) }}
                pub fn from_arc(service: Arc<T>) -> Self {{ Self(service) }}
            }}

            impl<T: {name}> Server for {name}Server<T> {{
                fn add_to(self, routes: Routes) -> Routes {{ routes {routes} }}
            }}
        }}"
    )
}

fn signature(method: &Method) -> String {
    let Method { name, proto_name, input_type, output_type, .. } = method;
    assert!(!method.client_streaming, "{proto_name} can't take a stream");
    let begins = format!("async fn {name}(&self, request: Request<super::{input_type}>)");
    if !method.server_streaming {
        return format!("{begins} -> Result<Response<super::{output_type}>, Status>;");
    }
    format!(
        "type {proto_name}Stream: crate::rpc::Replies<super::{output_type}>;
         {begins} -> Result<Response<Self::{proto_name}Stream>, Status>;"
    )
}

fn route(service: &Service, method: &Method) -> String {
    let Method { name, proto_name, output_type, .. } = method;
    let path = format!("/{}.{}/{proto_name}", service.package, service.proto_name);
    let kind = match method.server_streaming {
        true => format!("streaming::<_, super::{output_type}, _, _>"),
        false => "unary".to_owned(),
    };
    format!(
        ".{kind}({path:?}, {{
            let service = self.0.clone();
            move |request| {{
                let service = service.clone();
                async move {{ service.{name}(request).await }}
            }}
        }})"
    )
}
