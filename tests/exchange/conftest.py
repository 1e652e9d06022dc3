import shutil
from contextlib import ExitStack
from itertools import count

import pytest

from paradox_desk.desk.desk import Desk
from paradox_desk.store.campaign import Campaign


@pytest.fixture
def another_desk(empty_template, tmp_path):
    """Opens one more empty campaign each time it is called."""
    numbers = count()
    with ExitStack() as opened:

        def another():
            path = shutil.copy(empty_template, tmp_path / f"Other {next(numbers)}.pdesk")
            return Desk(opened.enter_context(Campaign(path, writing=True)))

        yield another
