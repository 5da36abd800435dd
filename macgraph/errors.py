"""Every error that macgraph raises on purpose. A question without an answer is a status instead."""


class MacGraphError(Exception):
    """The root of macgraph's errors. Its message names the cause and is fit to show to a user."""


class GraphError(MacGraphError):
    """A graph, or the file that holds it, is missing, damaged or ambiguous."""


class QuestionError(MacGraphError):
    """The text is no question at all: empty, too long, or with a choice that fits no mention."""


class PlanError(QuestionError):
    """A plan does not fit the graph that it is asked of."""

    def as_sentence(self) -> str:
        return f"{str(self)[0].upper()}{str(self)[1:]}."


class ModelError(MacGraphError):
    """A checkpoint is missing or damaged, or training cannot go on."""


class DatasetError(MacGraphError):
    """A dataset, schema or wordings file is missing or has a mistake in it."""


class StoreError(MacGraphError):
    """A store refused a request."""


class UnknownGraphError(StoreError):
    """No stored graph has that name."""


class NameInUseError(StoreError):
    """A stored graph has that name already."""


class StoreUnavailableError(StoreError):
    """The store cannot be reached just now."""
