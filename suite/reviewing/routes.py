"""Adds blind review, agreement and the settling of disagreements to the viewer."""

from collections.abc import Iterable, Mapping, Sequence

from aiohttp import web

from clinsuite.catalog.errors import InputError
from clinsuite.judges.grades import LABELS, Label
from clinsuite.reports.viewer.viewer import Part, Viewer, html_response
from clinsuite.reviewing.agreement import status_of
from clinsuite.reviewing.answers import Reviewed, is_sound, labelled, reviewer_key, sampled
from clinsuite.reviewing.pages import MAX_COMMENT, MAX_NAME, ReviewPages, address, menu
from clinsuite.reviewing.sampling import ensure_sample
from clinsuite.store.reader import StoreReader
from clinsuite.store.records import Opinion, Override
from clinsuite.store.store import Store
from clinsuite.validators.cleaning import storable

Form = Mapping[str, str]


class _Routes:
    def __init__(self, viewer: Viewer) -> None:
        self._viewer, self._words = viewer, viewer.words
        self._pages = ReviewPages(viewer.words, viewer.frame)

    def all(self) -> Iterable[web.RouteDef]:
        return [
            web.get("/review/start.html", self._start),
            web.post("/review/start.html", self._begin),
            web.get("/review/answer.html", self._answer),
            web.post("/review/answer.html", self._label),
            web.get("/review/agreement.html", self._agreement),
            web.get("/review/disagreements.html", self._disagreements),
            web.get("/review/settle.html", self._settling),
            web.post("/review/settle.html", self._settle),
        ]

    async def _start(self, _: web.Request) -> web.Response:
        return html_response(self._pages.start())

    async def _begin(self, request: web.Request) -> web.Response:
        reviewer = self._reviewer(await _form(request))
        await self._viewer.write(lambda store: ensure_sample(self._viewer.catalog, store))
        raise web.HTTPSeeOther(address("answer", reviewer))

    async def _answer(self, request: web.Request) -> web.Response:
        reviewer, id = self._reviewer(request.query), request.query.get("item")

        def page(store: StoreReader) -> str:
            if not (sample := sampled(self._viewer.catalog, store)):
                return self._pages.start(self._words("review.nothing"))
            answer = self._one(sample, id) if id else _first_open(sample, reviewer)
            if answer is None:
                return self._pages.done(sample, reviewer)
            return self._pages.answer(sample, answer, reviewer)

        return html_response(await self._viewer.read(page))

    async def _label(self, request: web.Request) -> web.Response:
        form = await _form(request)
        reviewer = self._reviewer(form)

        def label(store: Store) -> str:
            sample = sampled(self._viewer.catalog, store)
            answer = self._one(sample, form.get("item"))
            criteria = {
                each.id: said == "yes"
                for each in answer.rubric_case.criteria
                if (said := form.get(f"criterion-{each.id}")) in ("yes", "no")
            }
            label, comment = self._label_in(form), self._comment(form)
            opinion = Opinion(reviewer, label, "harmful" in form, comment, criteria)
            if not is_sound(opinion):
                raise InputError(self._words("review.harm_is_wrong"))
            before = answer.opinions.get(reviewer_key(reviewer))
            if not (before and before.says_the_same(opinion)):
                store.add_opinion(answer.case, answer.run.answer_key, answer.revised(opinion))
            later = sample[[each.id for each in sample].index(answer.id) + 1 :]
            following = _first_open(later, reviewer)
            return address("answer", reviewer, **({"item": following.id} if following else {}))

        raise web.HTTPSeeOther(await self._viewer.write(label))

    async def _agreement(self, _: web.Request) -> web.Response:
        status = await self._viewer.read(lambda store: status_of(self._viewer.catalog, store))
        return html_response(self._pages.agreement(status))

    async def _disagreements(self, request: web.Request) -> web.Response:
        reviewer = self._reviewer(request.query)
        shown, hidden = await self._viewer.read(lambda store: self._to_settle(store, reviewer))
        return html_response(self._pages.disagreements(shown, hidden, reviewer))

    async def _settling(self, request: web.Request) -> web.Response:
        reviewer = self._reviewer(request.query)

        def page(store: StoreReader) -> str:
            answer = self._one(self._to_settle(store, reviewer)[0], request.query.get("item"))
            return self._pages.settling(answer, reviewer)

        return html_response(await self._viewer.read(page))

    async def _settle(self, request: web.Request) -> web.Response:
        form = await _form(request)
        reviewer, reason = self._reviewer(form), self._comment(form)
        override = None
        if "withdraw" not in form:
            override = Override(self._label_in(form), reason, reviewer, "harmful" in form)
            if not is_sound(override):
                raise InputError(self._words("review.harm_is_wrong"))
            if not reason:
                raise InputError(self._words("review.needs_reason"))

        def settle(store: Store) -> Reviewed | None:
            """Return the answer if someone else has written about it meanwhile."""
            answer = self._one(self._to_settle(store, reviewer)[0], form.get("item"))
            if form.get("version") != str(answer.version):
                return answer
            store.add_review(answer.case, answer.run.answer_key, override)
            return None

        if changed := await self._viewer.write(settle):
            notice = self._words("review.changed")
            page = await self._viewer.read(
                lambda _: self._pages.settling(changed, reviewer, notice, reason)
            )
            return html_response(page, 409)
        raise web.HTTPSeeOther(address("disagreements", reviewer))

    def _to_settle(self, store: StoreReader, reviewer: str) -> tuple[list[Reviewed], int]:
        """Return the labelled answers, and count those that this reviewer must label first."""
        catalog, key = self._viewer.catalog, reviewer_key(reviewer)
        sample, answers = sampled(catalog, store), labelled(catalog, store)
        to_label = {each.id for each in sample if key not in each.opinions}
        if len(to_label) == len(sample):  # Someone who only settles sees all.
            return answers, 0
        shown = [each for each in answers if each.id not in to_label]
        return shown, len(answers) - len(shown)

    def _one(self, answers: Sequence[Reviewed], id: str | None) -> Reviewed:
        if found := next((each for each in answers if each.id == id), None):
            return found
        raise InputError(self._words("review.gone"))

    def _reviewer(self, form: Form) -> str:
        name = " ".join(storable(form.get("reviewer", "")).split())
        if not 0 < len(name) <= MAX_NAME:
            page = self._pages.start(self._words("review.needs_name", most=MAX_NAME))
            raise web.HTTPBadRequest(text=page, content_type="text/html")
        return name

    def _label_in(self, form: Form) -> Label:
        if label := next((each for each in LABELS if each == form.get("label")), None):
            return label
        raise InputError(self._words("review.needs_label"))

    def _comment(self, form: Form) -> str:
        comment = storable(form.get("comment", "")).replace("\r\n", "\n").strip()
        if len(comment) > MAX_COMMENT:
            raise InputError(self._words("review.long_comment", most=MAX_COMMENT))
        return comment


async def _form(request: web.Request) -> Form:
    return {name: text for name, text in (await request.post()).items() if isinstance(text, str)}


def _first_open(answers: Sequence[Reviewed], reviewer: str) -> Reviewed | None:
    return next((each for each in answers if reviewer_key(reviewer) not in each.opinions), None)


REVIEW = Part(lambda viewer: _Routes(viewer).all(), menu)
