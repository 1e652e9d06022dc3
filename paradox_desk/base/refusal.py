"""The one error that a person is meant to read."""


class Refusal(Exception):
    """What was asked cannot be done. The message says why, and nothing has changed."""


def require_range(what: str, value: int, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        allowed = f"{lowest}" if lowest == highest else f"from {lowest} to {highest}"
        raise Refusal(f"{what} must be {allowed}, not {value}.")
