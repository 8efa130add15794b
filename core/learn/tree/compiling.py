"""How the kernels are compiled.

Numba's cache does not notice a change in a function from another file, so kernels that call each
other share one.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])

# No kernel allocates, so Numba's reference counting (_nrt) would only cost time.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def entry_point(function: F) -> F:
    return cast(F, numba.njit(nogil=True, cache=True, **_OPTIONS)(function))


def helper(function: F) -> F:
    return cast(F, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))
