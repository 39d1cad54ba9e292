//! Messages and gRPC stubs generated from the contracts in proto/.
