# From the repository's root: docker build --file deploy/Dockerfile --tag parlour:0.1.0 .

FROM node:22-trixie-slim AS web
WORKDIR /src/web
COPY web/package.json web/package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . /src
RUN npm run generate && npm run build

FROM rust:1.95-slim-trixie AS binary
WORKDIR /src
COPY . .
COPY --from=web /src/web/dist web/dist
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo build --locked --release --package parlour \
    && strip -o /parlour target/release/parlour

# `parlour up` runs a Postgres of its own. Installing the package would bring LLVM and Perl, so
# only its files are taken.
FROM debian:trixie-slim AS postgres
WORKDIR /tmp
RUN apt-get update \
    && apt-get download postgresql-17 postgresql-client-17 \
    && dpkg --extract postgresql-17_*.deb /postgres \
    && dpkg --extract postgresql-client-17_*.deb /postgres \
    && rm -r /postgres/usr/lib/postgresql/17/lib/bitcode /postgres/usr/lib/postgresql/17/lib/llvmjit* \
        /postgres/usr/share/postgresql/17/man /postgres/usr/share/locale

FROM debian:trixie-slim
COPY --from=postgres /postgres/usr /usr
ENV PATH=$PATH:/usr/lib/postgresql/17/bin
# Debian keeps only a package's latest version, so a pinned one would soon not install.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        ca-certificates curl libicu76 libpq5 libreadline8t64 libxml2 \
    && rm -rf /var/lib/apt/lists/* \
    && postgres --version && initdb --version && pg_dump --version && psql --version \
    && groupadd --gid 65532 parlour \
    && useradd --uid 65532 --gid 65532 --no-log-init --no-create-home --home-dir /data parlour \
    && install --directory --owner parlour --group parlour --mode 700 /data
COPY --from=binary /parlour /usr/local/bin/parlour

USER 65532:65532
ENV PARLOUR_DATA=/data PARLOUR_LISTEN=0.0.0.0:8080 PARLOUR_MONITOR_LISTEN=0.0.0.0:9090
# A container's output is kept as a log, where the first admin's link must not end up.
ENV PARLOUR_SETUP_LINK=terminal
EXPOSE 8080
HEALTHCHECK --start-period=60s CMD ["curl", "--fail", "--silent", "http://127.0.0.1:9090/ready"]
ENTRYPOINT ["parlour"]
CMD ["up"]
