"""What the pages ask of a site's pictures."""

from abc import ABC, abstractmethod

from paradox_desk.pictures.thumbnails import Size
from paradox_desk.publish.site.as_needed import AsNeeded
from paradox_desk.publish.site.markup import Html

PICTURE_SIDE, MAP_SIDE = 1280, 3200
FACE, GLIMPSE = (288, 288), (720, 480)


class Album(ABC):
    """A portrait also has a square crop for lists, and a map a wide one. Styles show those."""

    sizes: AsNeeded[Size]
    """Of the pictures that can be shown."""

    @abstractmethod
    def face(self, id: str) -> str:
        """The class of that crop."""

    @abstractmethod
    def glimpse(self, id: str) -> str:
        """The class of that crop."""

    @abstractmethod
    def picture(self, id: str, caption: str = "", size: Size | None = None) -> Html: ...

    @abstractmethod
    def crops(self) -> dict[str, str]:
        """By class, the address of each crop. Ask once the pages are written."""
