# Parlour's image, with a game's own binary in place of Parlour's. See docs/design/new-game.md.
# The context holds both Parlour's sources and the game's crate, whose folder is named as its binary is.

ARG PARLOUR=parlour:0.1.0

FROM node:22-trixie-slim AS node

# A release build makes Parlour's web app, which takes Node.js.
FROM rust:1.95-slim-trixie AS binary
ARG GAME
COPY --from=node /usr/local /usr/local
COPY . /src
WORKDIR /src/$GAME
RUN test -f Cargo.lock && cargo build --release && strip -o /game "target/release/${GAME##*/}"

FROM $PARLOUR
COPY --from=binary /game /usr/local/bin/parlour
