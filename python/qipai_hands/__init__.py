"""The task set `qipai-hands`. `verifiers` finds one by the name of a package, which must export no other."""

from qipai.verifiers import HandsEnv, HandsTaskset

__all__ = ["HandsEnv", "HandsTaskset"]
