"""Errors whose text is meant for the user."""

from pydantic import ValidationError


class SatsumaError(ValueError):
    """Something is wrong with the input. The message says what, and what to do."""


def explain_invalid(error: ValidationError, most: int = 3) -> str:
    """Put pydantic's report in a line that names each field at fault."""
    faults = []
    for fault in error.errors()[:most]:
        place = ".".join(str(part) for part in fault["loc"])
        if fault["type"] == "extra_forbidden":
            reason = "there is no such name"
        else:
            reason = fault["msg"].removeprefix("Value error, ").removeprefix("Input ")
        faults.append(f"{place}: {reason}" if place else reason)
    return "; ".join(faults)


def own_mistake(error: Exception) -> str:
    """For an error that no input should have caused."""
    return f"Satsuma made a mistake here ({type(error).__name__}: {error})."
