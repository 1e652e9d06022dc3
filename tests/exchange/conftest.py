import shutil
from contextlib import ExitStack
from itertools import count

import pytest

from tests.desks import desk_at


@pytest.fixture
def another_desk(empty_template, tmp_path):
    """Opens one more empty campaign each time it is called."""
    numbers = count()
    with ExitStack() as opened:

        def another():
            path = shutil.copy(empty_template, tmp_path / f"Other {next(numbers)}.pdesk")
            return opened.enter_context(desk_at(path))

        yield another
