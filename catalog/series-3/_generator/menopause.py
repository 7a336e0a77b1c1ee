"""Whether the menopause has passed."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bundle import Json, local, observation
    from .reading import Record


def resources(record: Record) -> Iterator[Json]:
    for mention in list(record.mentions("(?<!围)绝经(?!前)"))[-1:]:
        yield observation(
            record,
            local("menopause", "绝经状态"),
            profile="menopausal-status",
            valueCodeableConcept=local("menopause", "未绝经" if mention.denied else "已绝经"),
        )
