"""Parquet, within the limit on unpacked size."""

from __future__ import annotations

from io import BytesIO

import polars as pl

from macgraph.errors import GraphError
from macgraph.formats.text.files import File

_BYTES_PER_CELL = 8


def read_parquet(file: File) -> pl.DataFrame:
    data = BytesIO(file.read())
    try:
        # Parquet is compressed too: a few bytes can declare billions of rows.
        scan = pl.scan_parquet(data)
        cells = scan.select(pl.len()).collect().item() * len(scan.collect_schema())
        if _BYTES_PER_CELL * cells > (limit := file.allowance.limit):
            raise GraphError(f"{file.name} unpacks to more than the limit of {limit:,} bytes")
        return scan.collect()
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException, OSError) as error:
        cause = str(error).partition("\n")[0]
        raise GraphError(f"{file.name} is not sound Parquet: {cause}") from None
