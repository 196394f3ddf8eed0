"""A match's prompt, reader and corrections, for a model that you call yourself."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias, TypedDict

from . import _native
from ._native import State
from ._tables import refuse_unknown

Messages: TypeAlias = list[dict[str, str]]

# Apart from `lang`, these are keys of a model's table in the settings, and mean the same.
OPTIONS = ["style", "lang", "hide", "tips", "template", "corrections"]


class Question(TypedDict):
    messages: Messages
    legal: list[str]
    # The style `tool` has tools for the chat template, and `choice` a schema for constrained decoding.
    tools: list[dict[str, Any]] | None
    schema: dict[str, Any] | None


class Reading(TypedDict, total=False):
    """A reply gives a `move`, or else the cause of its `failure` and the `reason` that a model is told."""

    move: str
    failure: str
    reason: str


class Prompts:
    def __init__(self, what: str, options: Mapping[str, Any], others: Sequence[str] = ()) -> None:
        """`what` names the caller in errors, and `others` are its own options."""
        refuse_unknown(what, options, [*others, *OPTIONS])
        self._options = dict(options)
        self._native = _native.Prompter(self._settings(), options.get("lang", "en"))
        self.corrections = self._native.corrections

    def _settings(self) -> str:
        settings = {"style": "text", **self._options}
        settings.pop("lang", None)
        return json.dumps(settings)

    def ask(self, state: State, seed: int, refusals: Sequence[str] = ()) -> Question:
        """The seed shuffles the legal moves. `refusals` are the reasons why the earlier replies failed."""
        question: Question = json.loads(self._native.ask(state, seed, list(refusals)))
        return question

    def read(self, state: State, reply: str) -> Reading:
        if not isinstance(reply, str):
            raise TypeError(f"a reply is the model's text, not {type(reply).__name__}")
        # A tokenizer can leave half of a character, which has no place in UTF-8.
        reading: Reading = json.loads(self._native.read(state, reply.encode(errors="replace").decode()))
        return reading

    def answer(self, move: str, remark: str | None = None) -> str:
        """Writes a move as the prompt asks for it."""
        if self._options.get("style", "text") == "text":
            return f"{move}\n{remark}" if remark else move
        return json.dumps({"move": move} | ({"reason": remark} if remark else {}), ensure_ascii=False)

    def __reduce__(self) -> tuple[type["Prompts"], tuple[str, dict[str, Any]]]:
        return Prompts, ("a pickle", self._options)
