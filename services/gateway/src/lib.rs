//! The only public port: web app, WebSocket bridge, gRPC and REST.
