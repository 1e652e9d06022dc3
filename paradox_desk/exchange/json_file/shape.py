"""The shape of the JSON format, which comes from the record and event classes."""

from enum import StrEnum
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    create_model,
)

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange.json_file.pictures import PictureFile
from paradox_desk.store.edits import PastLine, Strike
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.classes import event_classes, record_classes
from paradox_desk.store.records.pictures import Picture

_CONFIG = ConfigDict(extra="forbid")
OTHER_JSON = "From another program, export Markdown, Word or CSV instead."


class Scope(StrEnum):
    CAMPAIGN = "campaign"
    ENTRIES = "entries"
    PACK = "pack"


class Addressee(StrEnum):
    """Whom a character's file is for, on its way between a player and the Narrator."""

    PLAYER = "player"
    NARRATOR = "narrator"


def _located(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    """Pydantic says where a ValueError came from, and would let a Refusal pass unplaced."""
    try:
        return validate(value)
    except (Refusal, ZeroDivisionError) as refusal:
        raise ValueError(str(refusal)) from refusal


def _checked(kind: Any) -> Any:
    return Annotated[kind, WrapValidator(_located)]


def _list_of(kind: Any) -> Any:
    return list[kind], []


def _made(name: str, **fields: Any) -> type[BaseModel]:
    return create_model(name, __config__=_CONFIG, **fields)


@cache
def records_model() -> type[BaseModel]:
    kinds = (each for each in record_classes() if each is not Picture)
    return _made("Records", **{each.__name__: _list_of(_checked(each)) for each in kinds})


@cache
def line_models() -> dict[str, type[BaseModel]]:
    return {
        each.__name__: _made(
            f"{each.__name__}Line",
            at=(PastLine.__annotations__["at"], ...),
            type=(Literal[each.__name__], ...),
            event=(_checked(each), ...),
            strikes=(tuple[Strike, ...], ()),
        )
        for each in event_classes()
    }


@cache
def file_model() -> type[BaseModel]:
    line: Any = reduce(or_, line_models().values())
    return _made(
        "ParadoxDeskFile",
        format=(Literal["paradox-desk"], ...),
        version=(Literal[3], ...),
        scope=(Scope, Scope.ENTRIES),
        audience=(Audience, Audience.PLAYERS),
        to=(Addressee | None, None),
        records=(records_model(), ...),
        prices=(dict[str, int], {}),
        stamps=(dict[str, str], {}),
        log=_list_of(Annotated[line, Field(discriminator="type")]),
        pictures=_list_of(PictureFile),
    )
