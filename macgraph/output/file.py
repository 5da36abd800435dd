"""A single file, such as a report. It has no record, so an earlier one is known by its content."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from macgraph.errors import MacGraphError
from macgraph.output.disk import draft_folder, explaining, flush_file

HEAD_BYTES = 1 << 20


@dataclass(frozen=True)
class OutputFile:
    path: Path
    noun: str
    mark: bytes
    """What every such file has within its first HEAD_BYTES."""
    error: type[MacGraphError]

    def check(self) -> None:
        """Raises unless the file is absent, empty, or an earlier one."""
        with explaining(self.path, self.error):
            if self.path.exists() and not self._is_earlier():
                raise self.error(
                    f"{self.path} is in the way: it is no earlier {self.noun}. "
                    "Move it, or choose another name"
                )

    @contextmanager
    def drafting(self) -> Iterator[Path]:
        """Where to write. The draft takes the file's place only if the block ends well."""
        self.check()
        target = self.path.resolve()
        hidden = target.with_name(f".macgraph-{target.name}.draft")
        with explaining(self.path, self.error), draft_folder(hidden):
            draft = hidden / self.path.name
            yield draft
            flush_file(draft)
            self.check()
            draft.replace(target)

    def _is_earlier(self) -> bool:
        if not self.path.is_file():
            return False
        with self.path.open("rb") as file:
            head = file.read(HEAD_BYTES)
        return not head or self.mark in head
