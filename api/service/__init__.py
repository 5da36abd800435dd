"""The HTTP service."""

from api.imports import import_spacy_alone

import_spacy_alone()  # Here, since each worker comes this way before it imports anything else.
