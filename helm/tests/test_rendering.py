"""What the chart renders, under Helm 3 and Helm 4. This needs no cluster."""

import json
import re
import threading
import time
import tomllib
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
import yaml

from cluster.api import Object, selects
from cluster.programs import CHART, HELMS, ROOT, CommandError, run

EXAMPLES = sorted((ROOT / "deploy/values").glob("*.yaml"))
VALUES = [CHART / "values.yaml", *EXAMPLES]
COMPONENT = "app.kubernetes.io/component"

each_helm = pytest.mark.parametrize("helm", HELMS)
each_values_file = pytest.mark.parametrize("values", VALUES, ids=lambda file: file.stem)


def render(*flags: str | Path, helm: int = 4, release: str = "parlour") -> list[Object]:
    text = run(HELMS[helm], "template", release, CHART, *flags)
    return [each for each in yaml.load_all(text, yaml.CSafeLoader) if each]


def of_kind(objects: list[Object], kind: str) -> dict[str, Object]:
    return {each["metadata"]["name"]: each for each in objects if each["kind"] == kind}


def pods_in(objects: list[Object]) -> dict[str, Object]:
    """Every Pod and template of Pods, by component."""
    templates = [each["spec"].get("template") for each in objects if "spec" in each]
    pods = [*filter(None, templates), *of_kind(objects, "Pod").values()]
    return {pod["metadata"]["labels"][COMPONENT]: pod for pod in pods}


@each_helm
@each_values_file
def test_every_example_lints_and_renders(helm: int, values: Path) -> None:
    assert run(HELMS[helm], "version", "--short").startswith(f"v{helm}.")
    run(HELMS[helm], "lint", "--strict", CHART, "--values", values)
    for component, pod in pods_in(render("--values", values, helm=helm)).items():
        (container,) = pod["spec"]["containers"]
        assert container["securityContext"]["readOnlyRootFilesystem"], component
        for bound in ["requests", "limits"]:
            assert container["resources"][bound].keys() == {"cpu", "memory"}, component
        if component not in ["migrate", "test"]:
            assert {"startupProbe", "readinessProbe", "livenessProbe"} <= container.keys()


@each_helm
@pytest.mark.parametrize(
    ("value", "path", "source"),
    [
        (
            "games.configMaps.Night market=night",
            "/games/Night market",
            {"configMap": {"name": "night"}},
        ),
        ("games.volume.nfs.server=files", "/games", {"nfs": {"server": "files"}}),
    ],
)
def test_only_the_services_that_play_get_the_script_games(
    helm: int, value: str, path: str, source: Object
) -> None:
    for component, pod in pods_in(render("--set", value, helm=helm)).items():
        (container,) = pod["spec"]["containers"]
        plays = component in ["rooms", "experiments"]
        assert ({"name": "PARLOUR_GAMES", "value": "/games"} in container.get("env", [])) == plays
        if plays:
            (mount,) = container["volumeMounts"]
            assert (mount["mountPath"], mount["readOnly"]) == (path, True)
            assert pod["spec"]["volumes"] == [{"name": mount["name"], **source}]


def test_script_games_come_from_one_kind_of_place() -> None:
    with pytest.raises(CommandError, match="not both"):
        render("--set", "games.configMaps.dice=dice,games.volume.nfs.server=files")


def test_the_default_image_has_the_programs_version() -> None:
    version = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]["version"]
    assert pods_in(render())["rooms"]["spec"]["containers"][0]["image"] == f"parlour:{version}"


@each_helm
def test_with_named_secrets_rendering_is_repeatable(helm: int) -> None:
    production = ["--values", str(ROOT / "deploy/values/production.yaml")]
    first = render(*production, helm=helm)
    assert first == render(*production, helm=helm)
    assert not of_kind(first, "Secret")
    # A Job can't be changed, so another image needs another name.
    upgraded = render(*production, "--set=image.tag=next", helm=helm)
    assert of_kind(first, "Job").keys() != of_kind(upgraded, "Job").keys()


def test_a_secret_reaches_only_those_who_need_it() -> None:
    readers: dict[tuple[str, str], set[str]] = {}
    for component, pod in pods_in(render("--set=mail.external.url=smtps://a:b@c")).items():
        for variable in pod["spec"]["containers"][0].get("env", []):
            if source := variable.get("valueFrom", {}).get("secretKeyRef"):
                readers.setdefault((source["name"], source["key"]), set()).add(component)
    assert readers["parlour-signing-key", "key"] == {"accounts"}
    assert readers["parlour-postgres", "password"] == {"postgres", "migrate"}
    assert readers["parlour-roles", "rooms"] == {"rooms", "migrate"}
    assert readers["parlour-external", "smtp-url"] == {"verification"}


def test_network_policies_allow_exactly_the_calls_that_pods_are_set_up_to_make() -> None:
    objects = render()
    pods = pods_in(objects)
    address = re.compile(r"parlour-(\w+)\.[\w-]+\.svc:(\d+)")
    needed = {("rooms", "rooms", 8080)} | {
        (caller, callee, int(port))
        for caller, pod in pods.items()
        for callee, port in address.findall(json.dumps(pod))
    }
    rules = [
        (callee, rule)
        for policy in of_kind(objects, "NetworkPolicy").values()
        for callee, pod in pods.items()
        if selects(policy["spec"]["podSelector"]["matchLabels"], pod)
        for rule in policy["spec"].get("ingress", [])
    ]
    allowed = {
        (caller, callee, rule["ports"][0]["port"])
        for callee, rule in rules
        for peer in rule.get("from", [])
        if "podSelector" in peer
        for caller in peer["podSelector"]["matchExpressions"][0]["values"]
    }
    assert allowed == needed | {("test", "gateway", 9090)}
    open_to_all = [(callee, rule["ports"]) for callee, rule in rules if "from" not in rule]
    assert open_to_all == [("gateway", [{"port": 8080}])]


@each_helm
def test_a_site_whose_values_lack_the_studio_never_names_it(helm: int) -> None:
    assert "studio" in pods_in(render(helm=helm))
    assert "studio" not in json.dumps(render("--set=services.studio=null", helm=helm)).lower()


def test_the_migration_runs_with_a_secret_that_has_no_password_for_the_studio() -> None:
    migration = pods_in(render("--set=postgres.roles.existingSecret=roles"))["migrate"]
    (container,) = migration["spec"]["containers"]
    keys = [each["valueFrom"]["secretKeyRef"] for each in container["env"] if "valueFrom" in each]
    optional = [key for key in keys if key.get("optional")]
    assert optional == [{"name": "roles", "key": "studio", "optional": True}]


def test_the_proxies_let_the_studios_largest_upload_through() -> None:
    objects = render(f"--values={ROOT}/deploy/values/production.yaml")
    annotations = of_kind(objects, "Ingress")["parlour-gateway"]["metadata"]["annotations"]
    size = annotations["nginx.ingress.kubernetes.io/proxy-body-size"]
    assert f"client_max_body_size {size};" in (ROOT / "deploy/nginx.conf").read_text()
    assert f"{size.removesuffix('m')} MiB" in (ROOT / "docs/reference/limits.md").read_text()


def test_the_gateway_is_told_its_proxies_and_where_to_count_rates() -> None:
    gateway = pods_in(render("--set=trustedProxies={10.42.0.0/16,fd00::1}"))["gateway"]
    (container,) = gateway["spec"]["containers"]
    variables = {each["name"]: each.get("value") for each in container["env"]}
    assert variables["PARLOUR_TRUSTED_PROXIES"] == "10.42.0.0/16,fd00::1"
    assert "PARLOUR_REDIS_URL" in variables


def test_the_connection_limit_may_be_met_exactly() -> None:
    # Twice (2 x 38 for seven services, with rooms' own two, and 4 x 4 for the lab), plus 10.
    render("--set=postgres.bundled.maxConnections=194")
    with pytest.raises(CommandError, match="may open 194 connections"):
        render("--set=postgres.bundled.maxConnections=193")


@each_helm
@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("services.rooms.replicas=4", "may open 242 connections"),
        ("services.experiments.autoscaling.maxReplicas=8", "may open 226 connections"),
        ("services.gateway.replicas=7", "more replicas than its autoscaling.maxReplicas"),
        ("defaults.settings.PARLOUR_DATABASE_POOL_SIZE=50", "set poolSize"),
        ("postgres.external.host=db", "set postgres.external.maxConnections"),
        ("postgres.external.host=db", "needs postgres.existingSecret"),
        ("mail.external.url=smtp://a,mail.external.existingSecret=b", "not both"),
        ("ingress.enabled=true", "needs ingress.host"),
        ("ingress.traefikRedirectFrom=web", "needs ingress.tlsSecret"),
        ("route.enabled=true", "needs route.host"),
        ("services.rooms.replica=3", "replica"),
        ("publicUrl=play.example.org", "publicUrl"),
        ("trustedProxies={traefik}", "trustedProxies"),
    ],
)
def test_bad_values_are_refused_with_the_cause(helm: int, setting: str, words: str) -> None:
    with pytest.raises(CommandError, match=words):
        render("--set", setting, helm=helm)


@pytest.mark.parametrize("release", ["7", "a.b", "x" * 53])
def test_any_release_name_makes_valid_and_distinct_names(release: str) -> None:
    names = [(each["kind"], each["metadata"]["name"]) for each in render(release=release)]
    assert len(set(names)) == len(names)
    assert all(re.fullmatch("[a-z][a-z0-9-]{0,62}", name) for _, name in names)


def types_in(value: object) -> object:
    """The same tree, with each leaf's type in its place."""
    match value:
        case dict():
            return {key: types_in(each) for key, each in value.items()}
        case list():
            return [types_in(each) for each in value]
    return type(value)


@each_helm
@pytest.mark.parametrize("host", ["[::]", "$(POD_IP)"])
def test_any_listening_host_stays_a_string(helm: int, host: str) -> None:
    objects = render(f"--set=listenHost={host}", helm=helm)
    assert types_in(objects) == types_in(render(helm=helm))
    arguments = pods_in(objects)["postgres"]["spec"]["containers"][0]["args"]
    assert f"--listen_addresses={host.strip('[]')}" in arguments


# Values that take a name, and values that take any text.
NAMES = """imagePullSecrets[0].name defaults.priorityClassName serviceSecret.existingSecret
    signingKey.existingSecret postgres.existingSecret postgres.roles.prefix
    postgres.roles.existingSecret postgres.bundled.storageClass redis.bundled.existingSecret
    trustedAuthorities.existingConfigMap ingress.className ingress.host ingress.tlsSecret
    route.host route.parentRefs[0].name"""
TEXTS = """image.repository image.tag defaults.settings.PARLOUR_LOG defaults.podAnnotations.a
    defaults.nodeSelector.a postgres.bundled.image redis.bundled.image mail.bundled.image
    trustedAuthorities.key service.annotations.a ingress.annotations.a ingress.grpcAnnotations.a
    ingress.traefikRedirectFrom route.annotations.a serviceMonitor.labels.a"""


@each_helm
@pytest.mark.parametrize(
    ("name", "text"),
    [("no", "a:"), ("null", "[a]"), ("123", "a: b #c"), ("0x1f", '*a "b'), ("true", "1.10")],
)
def test_no_value_is_read_as_something_other_than_a_string(helm: int, name: str, text: str) -> None:
    def rendered(name: str, text: str) -> object:
        values = dict.fromkeys(NAMES.split(), name) | dict.fromkeys(TEXTS.split(), text)
        values["mail.from"] = f"{text}@"
        flags = [f"--set-json={path}={json.dumps(value)}" for path, value in values.items()]
        switches = "--set=ingress.enabled=true,route.enabled=true,serviceMonitor.enabled=true"
        return types_in(render(*flags, switches, f"--namespace={name}", helm=helm, release=name))

    assert rendered(name, text) == rendered("plain", "plain")


@each_helm
def test_a_variables_name_and_a_tag_of_digits_stay_as_written(helm: int, tmp_path: Path) -> None:
    (values := tmp_path / "values.yaml").write_text(
        'image: { tag: 20270101 }\ndefaults: { settings: { "NO": 20000000 } }'
    )
    (container,) = pods_in(render("--values", values, helm=helm))["rooms"]["spec"]["containers"]
    assert container["image"] == "parlour:20270101"
    assert {"name": "NO", "value": "20000000"} in container["env"]


@pytest.mark.parametrize("example", ["one-node", "production"])
def test_traefik_serves_https_and_redirects_plain_http(example: str) -> None:
    objects = render(f"--values={ROOT}/deploy/values/{example}.yaml", "--namespace=games")
    router = "traefik.ingress.kubernetes.io/router."
    ingresses = {
        name: each["metadata"]["annotations"] for name, each in of_kind(objects, "Ingress").items()
    }
    ((name, middleware),) = of_kind(objects, "Middleware").items()
    assert middleware["spec"] == {"redirectScheme": {"scheme": "https", "permanent": True}}
    assert ingresses.pop(name) == {
        f"{router}entrypoints": "web",
        f"{router}middlewares": f"games-{name}@kubernetescrd",
    }
    assert [each[f"{router}tls"] for each in ingresses.values()] == ["true", "true"]


def test_an_ingress_without_a_certificate_asks_for_no_tls() -> None:
    assert "router.tls" not in json.dumps(render("--set=ingress.enabled=true,ingress.host=a"))


@pytest.mark.parametrize(
    ("kind", "policy"), [("ClusterIP", None), ("NodePort", "Local"), ("LoadBalancer", "Local")]
)
def test_a_public_service_keeps_visitors_addresses(kind: str, policy: str | None) -> None:
    service = of_kind(render(f"--set=service.type={kind}"), "Service")["parlour-gateway"]
    assert service["spec"].get("externalTrafficPolicy") == policy


def test_postgres_is_not_process_1() -> None:
    assert pods_in(render())["postgres"]["spec"]["shareProcessNamespace"] is True


@each_helm
def test_a_stopped_site_keeps_its_servers_and_secrets(helm: int) -> None:
    stopped = render("--set=stopped=true", helm=helm)
    assert pods_in(stopped).keys() == {"postgres", "redis", "mail", "test"}
    assert of_kind(stopped, "Secret").keys() == of_kind(render(helm=helm), "Secret").keys()


def test_helm_test_waits_for_a_site_that_is_slow_to_answer() -> None:
    ready_at = time.monotonic() + 6
    answered: list[str] = []

    class Site(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if time.monotonic() >= ready_at:
                answered.append(self.path)
                self.send_response(200)
                self.end_headers()

    (container,) = pods_in(render())["test"]["spec"]["containers"]
    with HTTPServer(("127.0.0.1", 0), Site) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        try:
            here = ["--connect-to", f"::127.0.0.1:{site.server_port}"]
            run(*container["command"], *here, *container["args"], env={})
        finally:
            site.shutdown()
    assert len(answered) == sum(word.startswith("http://") for word in container["args"])
