"""How the kernels are compiled.

Numba's cache notices a change only in a kernel's own file. So each states a checksum of the other
files that go into it, and a test fails until that is brought up to date.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

F = TypeVar("F", bound=Callable[..., Any])
signed = cast(Callable[[Any], int], np.int64)

# No kernel allocates, so Numba's reference counting (_nrt) would only cost time.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def entry_point(function: F) -> F:
    try:
        return cast(F, numba.njit(nogil=True, cache=True, **_OPTIONS)(function))
    except RuntimeError:  # neither the install nor the home folder can be written to
        return cast(F, numba.njit(nogil=True, **_OPTIONS)(function))


def helper(function: F) -> F:
    return cast(F, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """For a helper that is called for every node: a call copies all of its arguments' arrays."""
    return cast(F, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))
