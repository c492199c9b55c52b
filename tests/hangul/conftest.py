import pytest

from raon.hangul import _native
from raon.hangul.kernel import Contract


@pytest.fixture(scope="session")
def c():
    """The C kernel, even where RAON_PURE chose its twin."""
    module = pytest.importorskip("raon.hangul._speedups")
    module.connect(Contract())
    return module


@pytest.fixture(params=["c", "python"], scope="session")
def kernel(request):
    return request.getfixturevalue("c") if request.param == "c" else _native
