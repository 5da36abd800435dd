"""The service's one table of settings. Each is read from MACGRAPH_ and its name in capitals."""

from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    ByteSize,
    Field,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from pydantic_settings import SettingsError as UndecodableError

from macgraph.errors import MacGraphError
from macgraph.formats.options import ReadOptions

PREFIX = "MACGRAPH_"
MEGABYTE = 1_000_000

Size = Annotated[ByteSize, Field(gt=0)]
"""A number of bytes, or a size such as "200 MB"."""


class SettingsError(MacGraphError):
    """A setting has a value that cannot work."""


class AnswerSettings(BaseSettings):
    """The settings that `macgraph ask` reads too."""

    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    threshold: float | None = Field(None, ge=0, le=1)
    budget: PositiveFloat = 2.0
    max_question_length: PositiveInt = 500

    def for_ask(self) -> dict[str, Any]:
        """These settings as options of `macgraph.ask`."""
        return {
            "threshold": self.threshold,
            "budget": self.budget,
            "max_length": self.max_question_length,
        }


class Settings(AnswerSettings):
    # What is served
    graphs: list[str] = []
    read_options: ReadOptions = ReadOptions()
    store: str | None = Field(None, repr=False)
    model: Path | None = None
    graph_models: dict[str, Path] = {}
    poll_seconds: PositiveFloat = 1.0
    live: bool = False
    refresh_seconds: PositiveFloat = 60.0

    # Where, and to whom
    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    workers: PositiveInt = 1
    token: SecretStr | None = None
    private: bool = False
    cors_origins: Annotated[list[str], NoDecode] = []

    # Load
    max_list: PositiveInt = 1000
    max_batch: PositiveInt = 1000
    batch_budget: PositiveFloat = 30.0
    max_body_bytes: Size = ByteSize(4 * MEGABYTE)
    max_upload_bytes: Size = ByteSize(200 * MEGABYTE)
    max_unpacked_bytes: Size = ByteSize(2000 * MEGABYTE)
    max_upload_memory_bytes: Size = ByteSize(2000 * MEGABYTE)
    max_buffered_bytes: Size = ByteSize(64 * MEGABYTE)
    max_connections: PositiveInt = 1000
    read_seconds: PositiveFloat = 10.0
    queue_size: PositiveInt = 5000
    queue_seconds: PositiveFloat = 10.0
    shutdown_seconds: PositiveInt = 30

    # Logs
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_questions: bool = False

    @field_validator("private")
    @classmethod
    def _needs_a_token(cls, private: bool, others: ValidationInfo) -> bool:
        if private and others.data.get("token") is None:
            raise ValueError(f"it needs {PREFIX}TOKEN to be set too")
        return private

    @field_validator("cors_origins", mode="before")
    @classmethod
    def _split_at_commas(cls, origins: Any) -> Any:
        return origins.replace(",", " ").split() if isinstance(origins, str) else origins

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: Any) -> Any:
        return str(level).lower()


S = TypeVar("S", bound=AnswerSettings)


def read_settings(table: type[S], **overrides: Any) -> S:
    """The environment's settings, under those overrides that are not None."""
    try:
        return table(**{name: value for name, value in overrides.items() if value is not None})
    except UndecodableError as error:
        raise SettingsError(f"a {PREFIX}* setting is not the JSON it should be: {error}") from None
    except ValidationError as error:
        # Never the value itself: it may be a secret.
        first = error.errors()[0]
        raise SettingsError(f"{PREFIX}{str(first['loc'][0]).upper()}: {first['msg']}") from None
