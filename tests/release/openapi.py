"""An OpenAPI document as facts under paths, in the form that `interface.py` gives the rest."""

from tests.release.breaks import LOWER_LIMITS, UPPER_LIMITS

ANY_TYPE = ["array", "boolean", "integer", "null", "number", "object", "string"]
MAY_WIDEN = {"answer"}
"""New kinds of question bring new kinds of answer."""


def describe_routes(document):
    return dict(_routes(document, document.get("components", {}).get("schemas", {})))


def _routes(document, models):
    for address, methods in document["paths"].items():
        for method, route in methods.items():
            path = f"{method.upper()} {address}"
            yield path, {"operation": route["operationId"]}
            if route.get("security"):
                yield f"{path} > token", {"required": True}
            for each in route.get("parameters", []):
                place = f"{path} > {each['in']} {each['name']}"
                yield from _input(place, each["schema"], each.get("required", False), models)
            if body := route.get("requestBody"):
                yield f"{path} > body", {"required": body.get("required", False)}
                for media, content in body["content"].items():
                    yield from _input(f"{path} > body > {media}", content["schema"], False, models)
            for code, response in route["responses"].items():
                yield f"{path} > {code}", {}
                for media, content in response.get("content", {}).items():
                    yield from _output(f"{path} > {code} > {media}", content["schema"], models)


def _input(path, schema, required, models):
    forms = _forms(schema, models)
    facts = {"required": required, "accepts": _types(forms)}
    facts |= {"default": schema["default"]} if "default" in schema else {}
    for form in forms:
        facts |= {limit: form[limit] for limit in (*LOWER_LIMITS, *UPPER_LIMITS) if limit in form}
        facts |= {"values": form["enum"]} if "enum" in form else {}
    yield path, facts
    for name, part, is_required in _parts(forms):
        yield from _input(f"{path} > {name}", part, is_required, models)


def _output(path, schema, models, always=False, may_widen=False):
    forms = _forms(schema, models)
    facts = {"always": always, "accepts" if may_widen else "gives": _types(forms)}
    for form in forms:
        facts |= {"values": form["enum"]} if "enum" in form else {}
    yield path, facts
    # What lies within an answer may widen too, even to hold answers itself.
    for name, part, is_required in () if may_widen else _parts(forms):
        yield from _output(f"{path} > {name}", part, models, is_required, name in MAY_WIDEN)


def _forms(schema, models):
    """The alternatives of a union, with references followed."""
    if "$ref" in schema:
        return _forms(models[schema["$ref"].rpartition("/")[2]], models)
    if union := schema.get("anyOf") or schema.get("oneOf"):
        return [form for each in union for form in _forms(each, models)]
    return [schema]


def _types(forms):
    types = [form.get("type") for form in forms]
    return ANY_TYPE if None in types else sorted(set(types))


def _parts(forms):
    """The name and schema of each field or item, and whether it must be there."""
    for form in forms:
        for name, part in form.get("properties", {}).items():
            yield name, part, name in form.get("required", ())
        for at, part in enumerate(form.get("prefixItems", ())):
            yield f"item {at + 1}", part, False
        for name, key in (("items", "items"), ("values", "additionalProperties")):
            if isinstance(form.get(key), dict):
                yield name, form[key], False
