//! A fixed address in front of a server that may be replaced, with connections that can be cut.

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use tokio::io::{AsyncRead, AsyncWrite, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream, UnixListener, UnixStream};
use tokio::sync::watch;
use tokio::task::JoinSet;

trait Connection: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> Connection for T {}

#[derive(Clone)]
pub enum Target {
    Nothing,
    Tcp(SocketAddr),
    Unix(PathBuf),
}

enum Listener {
    Tcp(TcpListener),
    Unix(UnixListener),
}

/// It closes when it is dropped.
pub struct Proxy(watch::Sender<Target>);

impl Proxy {
    pub async fn on_loopback() -> (Self, SocketAddr) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        (Self::new(Listener::Tcp(listener)), address)
    }

    pub fn at_path(path: &Path) -> Self {
        Self::new(Listener::Unix(UnixListener::bind(path).unwrap()))
    }

    fn new(listener: Listener) -> Self {
        let (sender, mut target) = watch::channel(Target::Nothing);
        tokio::spawn(async move {
            let mut connections = JoinSet::new();
            loop {
                tokio::select! {
                    biased;
                    changed = target.changed() => match changed {
                        Ok(()) => connections.abort_all(),
                        Err(_) => return,
                    },
                    Some(_) = connections.join_next() => {}
                    Ok(near) = listener.accept() => {
                        connections.spawn(carry(near, target.borrow().clone()));
                    }
                }
            }
        });
        Self(sender)
    }

    /// Cuts every connection, and leads new ones to `target`.
    pub fn forward_to(&self, target: Target) {
        self.0.send_replace(target);
    }

    pub fn cut(&self) {
        self.0.send_modify(|_| {});
    }
}

impl Listener {
    async fn accept(&self) -> io::Result<Box<dyn Connection>> {
        match self {
            Self::Tcp(listener) => without_delay(listener.accept().await?.0),
            Self::Unix(listener) => Ok(Box::new(listener.accept().await?.0)),
        }
    }
}

async fn carry(mut near: Box<dyn Connection>, target: Target) -> io::Result<()> {
    let mut far = match target {
        Target::Nothing => return Ok(()),
        Target::Tcp(address) => without_delay(TcpStream::connect(address).await?)?,
        Target::Unix(path) => Box::new(UnixStream::connect(path).await?),
    };
    copy_bidirectional(&mut near, &mut far).await.map(drop)
}

fn without_delay(stream: TcpStream) -> io::Result<Box<dyn Connection>> {
    stream.set_nodelay(true)?;
    Ok(Box::new(stream))
}
