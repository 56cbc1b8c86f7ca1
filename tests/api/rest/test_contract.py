"""The OpenAPI document tells the truth."""

import re
import subprocess

import jsonschema_rs
from command import COMMAND
from servers import Server

from clinrules import Settings
from clinrules.api.decisions.storage import open_trail
from clinrules.api.rest import examples
from clinrules.audit.access.api_keys import Keys, Role


def operations(document):
    return [each for path in document["paths"].values() for each in path.values()]


def test_schemathesis_finds_no_fault(tmp_path, pytestconfig):
    with Server(tmp_path) as server:
        key = Keys(open_trail(Settings(home=tmp_path))).add("tester", Role.ADMIN)
        command = [COMMAND.with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
        options = ["--checks=all", "--seed=1", "--max-examples=6", "--phases=examples,fuzzing"]
        result = subprocess.run(
            [*command, *options, f"--header=Authorization: Bearer {key}"],
            cwd=pytestconfig.rootpath,
            capture_output=True,
            text=True,
            check=False,
        )
    assert result.returncode == 0, result.stdout


def test_every_operation_is_named_and_described_and_every_body_has_an_example(client):
    described = operations(client.get("/openapi.json").json())
    assert len({each["operationId"] for each in described}) == len(described)
    for operation in described:
        assert operation["description"] and operation["tags"]
        for body in operation.get("requestBody", {}).get("content", {}).values():
            assert body.get("examples") or body.get("example"), operation["operationId"]


def test_every_reference_resolves(client):
    document = client.get("/openapi.json")
    referred = set(re.findall(r'"#/components/schemas/(\w+)"', document.text))
    assert referred == document.json()["components"]["schemas"].keys()


def test_the_example_answer_fits_the_schema_and_the_example_case(client):
    components = client.get("/openapi.json").json()["components"]
    schema = {"$ref": "#/components/schemas/Decision", "components": components}
    jsonschema_rs.validate(schema, examples.DECISION)
    answer = client.post("/v1/triage", json=examples.NOTE).json()
    for field in ("level", "summary", "missing", "most_urgent_possible", "needs_review"):
        assert answer[field] == examples.DECISION[field]
    for name, fact in examples.DECISION["facts"].items():
        assert answer["facts"][name]["value"] == fact["value"]
