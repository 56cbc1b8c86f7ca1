"""Reading and describing a request's body, and a decision as routes answer with it."""

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError, computed_field

from clinrules.api.decisions import decision
from clinrules.api.decisions.case import InvalidCase, Problem, parse_json
from clinrules.api.http.errors import Kind, Refusal
from clinrules.api.http.json_size import has_more_values
from clinrules.engine import Frozen

MAX_JSON_VALUES = 300_000
COMPONENT = "#/components/schemas/{model}"
Model = TypeVar("Model", bound=Frozen)
Schema = dict[str, Any]


def json_in(body: bytes) -> object:
    if has_more_values(body, MAX_JSON_VALUES):
        raise Refusal(Kind.TOO_LARGE, f"The body can have at most {MAX_JSON_VALUES:,} values.")
    return parse_json(body)


def parsed(model: type[Model], body: bytes) -> Model:
    return validated(model, json_in(body))


def validated(model: type[Model], content: object) -> Model:
    try:
        return model.model_validate(content)
    except ValidationError as error:
        problems = [
            Problem(tuple(str(part)[:100] for part in each["loc"]), each["msg"])
            for each in error.errors()[:100]
        ]
        raise InvalidCase(problems) from None


class Decision(decision.Decision):
    """A decision, with the way to its report."""

    @computed_field(description="The report's path on this server.")  # type: ignore[prop-decorator]
    @property
    def report_url(self) -> str:
        return report_url(self.id)


def report_url(decision_id: str) -> str:
    return f"/v1/decisions/{decision_id}/report"


def json_body(schema: type[BaseModel] | Schema, **examples: object) -> Schema:
    """Describe a body that the route reads itself, for `openapi_extra`."""
    if not isinstance(schema, dict):
        schema = schema.model_json_schema(ref_template=COMPONENT)
    named = {
        name: {"summary": name.replace("_", " ").capitalize(), "value": value}
        for name, value in examples.items()
    }
    content = {"application/json": {"schema": schema, "examples": named}}
    return {"requestBody": {"required": True, "content": content}}


def component(name: str) -> Schema:
    return {"$ref": COMPONENT.format(model=name)}
