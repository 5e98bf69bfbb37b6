"""Boxes that ask the reader for a number, a choice or code, and the hints that follow them."""

from collections import Counter

from geomsan.model.fingerprints import digest
from geomsan.model.nodes import BOXES, HEADINGS, Block, Mark, Node, Option, Quiz, generated
from geomsan.model.problems import Refuse

FORMS = {
    "number": "- [x] [0.35]{= right}, and below it - [ ] [0.5]{= wrong} with what went wrong",
    "choice": "- [x] [words]{? true}, and for the others - [ ] [words]{? false} with why not",
    "task": 'end the box with one python block that includes the answer: --8<-- "snippets/a.py"',
}


def read_quizzes(root: Node, refuse: Refuse) -> None:
    heading, seen = "", Counter[str]()
    for parent in root.walk():
        heading = parent.attributes["id"] if parent.kind in HEADINGS else heading
        if isinstance(parent, Quiz):
            seen[parent.key] += 1
            parent.key += f":{seen[parent.key]}" * (seen[parent.key] > 1)
            parent.exercise = heading
        children = [
            _as_quiz(node, refuse) or node if _style(node) in FORMS else node
            for node in parent.children
        ]
        _number_hints(children)
        parent.children = _with_answers(children)


def _style(node: Node) -> str:
    return node.attributes["class"] if node.kind == "box" else ""


def _as_quiz(box: Node, refuse: Refuse) -> Quiz | None:
    style = _style(box)
    *asking, last = (node for node in box.children if node.kind != "nothing")
    quiz = Quiz("quiz", box.line, asking, style=style)
    if style == "task" and isinstance(last, Block) and last.runs and last.include:
        last.marked_by = last.include.removesuffix(".py") + "_task.py"
        quiz.children, quiz.key = box.children, last.include
        return quiz
    options = [_as_option(item, style) for item in last.children] if last.kind == "ul" else []
    if style == "task" or not options or None in options:
        line = last.children[options.index(None)].line if None in options else box.line
        refuse(line, f"this `{style}` box is not understood", FORMS[style])
        return None
    quiz.children += filter(None, options)
    rights = [option for option in quiz.options if option.is_right]
    if len(rights) != 1 or (style == "choice" and len(options) < 2):
        refuse(
            box.line, "a question needs one right answer, and a choice a wrong one", FORMS[style]
        )
        return None
    for option in (option for option in quiz.options if not option.is_right):
        option.answer.is_denied = style == "choice"
        if not Node("span", children=option.feedback).plain().strip():
            refuse(option.line, "this wrong answer does not say what went wrong", "add a sentence")
    # What a reader's answer is saved under. It outlasts rewording and reordering.
    quiz.key = digest(rights[0].answer.argument)[:8]
    return quiz


def _as_option(item: Node, style: str) -> Option | None:
    """From a task list's item: a tick, a mark, perhaps `± [0.1]{definition}`, and a sentence."""
    if [child.kind for child in item.children] not in (["checkbox", "tight"], ["checkbox", "p"]):
        return None
    tick, line = item.children
    answer, *rest = line.children or [line]
    if not (isinstance(answer, Mark) and answer.role == {"choice": "claim"}.get(style, "number")):
        return None
    has_margin = len(rest) > 1 and rest[0].text.strip() == "±" and isinstance(rest[1], Mark)
    return Option(
        "option",
        item.line,
        line.children,
        is_right="checked" in tick.attributes,
        answer=answer,
        margin=rest[1].text if has_margin else "",
        feedback=rest[2:] if has_margin else rest,
    )


def _number_hints(siblings: list[Node]) -> None:
    count = 0
    for node in (node for node in siblings if node.kind != "nothing"):
        count = count + 1 if _style(node) == "hint" else 0
        if count and (title := node.children[0]).plain() == BOXES["hint"]:
            title.children.append(generated(f" {count}"))


def _with_answers(siblings: list[Node]) -> list[Node]:
    """The book's answer to a task goes below the task's hints."""
    placed, waiting = list[Node](), list[Node]()
    for node in siblings:
        if _style(node) != "hint" and node.kind != "nothing":
            placed += waiting
            waiting = []
        placed.append(node)
        if isinstance(node, Quiz) and node.style == "task":
            waiting = [Node("task-answer", node.line, text=node.key)]
    return placed + waiting
