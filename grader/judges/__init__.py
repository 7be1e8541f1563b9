"""Pure functions of a case and an answer. None of them imports `reference`."""
