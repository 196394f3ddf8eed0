"""The task set `qipai-exam`. `verifiers` finds one by the name of a package, which must export no other."""

from qipai.verifiers import ExamEnv, ExamTaskset

__all__ = ["ExamEnv", "ExamTaskset"]
