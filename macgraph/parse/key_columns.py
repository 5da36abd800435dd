"""`keys_of`, for a whole column of names at once. A test holds the two equal."""

import polars as pl

from macgraph.parse.keys import IN_FULL, keys_of

_SPELT_OUT = {f" {short} ": f" {full} " for short, full in IN_FULL.items()}
_BEYOND_LATIN = r"[^\x00-\u024f]"
_NUMBERS_APART = "([0-9])  ([0-9])", "${1}.${2}"
"""It takes two rounds, since one would leave "1.2  3"."""


def with_keys(names: pl.DataFrame) -> pl.DataFrame:
    """A row for each `key` of each `name`. Python does those that are not ASCII but for accents."""
    is_plain, key, name = pl.col("is_plain"), pl.col("key"), pl.col("name")
    unaccented = name.str.normalize("NFKD").str.replace_all(r"[\u0300-\u036f]", "")
    marked = names.with_columns(key=unaccented).with_columns(
        is_plain=is_ascii(key) & ~name.str.contains(_BEYOND_LATIN)
    )
    text = key.str.to_lowercase().str.replace_all("&", " and ", literal=True)
    text = text.str.replace_all(r"([0-9])(?:st|nd|rd|th)(?-u:\b)", "${1}")
    # Each word has a space of its own on either side, so that one match never overlaps the next.
    words = pl.format(" {} ", text.str.replace_all("[^a-z0-9]+", "  "))
    as_typed = marked.filter(is_plain).drop("is_plain").with_columns(key=words)
    shortened = as_typed.filter(key.str.contains_any([*_SPELT_OUT]))
    both = pl.concat([as_typed, shortened.with_columns(key.str.replace_many(_SPELT_OUT))])
    apart = key.str.replace_all(*_NUMBERS_APART).str.replace_all(*_NUMBERS_APART)
    plain = both.with_columns(apart.str.replace_all(" ", "", literal=True))

    others = names.filter(~marked["is_plain"])
    pairs = [(at, it) for at, each in enumerate(others["name"].to_list()) for it in keys_of(each)]
    places = pl.Series([at for at, _ in pairs], dtype=pl.UInt32)
    keys = pl.Series([it for _, it in pairs], dtype=pl.String)
    return pl.concat([plain, others.select(pl.all().gather(places)).with_columns(key=keys)])


def is_ascii(texts: pl.Expr) -> pl.Expr:
    return texts.str.len_bytes() == texts.str.len_chars()
