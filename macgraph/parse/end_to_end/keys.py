"""Key vectors. Equal names have equal keys, and any two others are nearly at right angles."""

import hashlib
from collections.abc import Collection, Iterable

import numpy as np
from numpy.typing import NDArray

from macgraph.model.end_to_end.network import KEY_WIDTH
from macgraph.parse.keys import bare, name_key, number_in

Keys = NDArray[np.float32]
BLANK = ""
"""Its key is zero, and so fits nothing."""


def keys_of(texts: Iterable[str]) -> Keys:
    """The bits of each text's hash, so that names a digit apart are as unlike as any others."""
    encoded = [text.encode(errors="replace") for text in texts]
    digests = b"".join(hashlib.shake_128(text).digest(KEY_WIDTH // 8) for text in encoded)
    bits = np.unpackbits(np.frombuffer(digests, np.uint8)).reshape(-1, KEY_WIDTH)
    keys: Keys = (2 * bits.astype(np.float32) - 1) / KEY_WIDTH**0.5
    keys[[not text for text in encoded]] = 0
    return keys


def node_text(kind: str, name: str, nouns: Collection[str]) -> str:
    """What a node's key is made from: "Central line" and "CENTRAL" come to the same."""
    short = bare(name, nouns)
    return f"{kind}: {name_key(str(number_in(short) or short)) or name}"


def attribute_text(attribute: str) -> str:
    return f"@attribute: {attribute}"


def value_text(value: object) -> str:
    return f"@value: {value!r}"
