"""The native batch as a Stable-Baselines3 `VecEnv`, with the masks that MaskablePPO asks for."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode
from stable_baselines3.common.vec_env import base_vec_env
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn

from ._games import Array
from ._tables import refuse_unknown, require_opponents
from ._vector import VectorEnv

__all__ = ["VecEnv"]


class VecEnv(base_vec_env.VecEnv):
    """`MaskablePPO("MlpPolicy", VecEnv("blackjack", 64))`. The options are those of `gymnasium.make`, and `threads`."""

    def __init__(self, game: str, num_envs: int = 1, **options: Any) -> None:
        require_opponents(options)
        self._batch = batch = VectorEnv(game, num_envs, AutoresetMode.SAME_STEP, **options)
        self._actions: Array = np.zeros(0, np.int64)
        super().__init__(num_envs, batch.single_observation_space, batch.single_action_space)

    def reset(self) -> Array:
        observations, _ = self._batch.reset(seed=self._seeds[0])
        self._reset_seeds()
        return observations

    def set_options(self, options: list[dict[str, Any]] | dict[str, Any] | None = None) -> None:
        for given in options if isinstance(options, list) else [options]:
            refuse_unknown("reset()", given)

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, ended, _, info = self._batch.step(self._actions)
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for table in np.flatnonzero(ended):
            infos[table] = {"terminal_observation": info["final_obs"][table], "TimeLimit.truncated": False}
        return observations, rewards.astype(np.float32), ended, infos

    def action_masks(self) -> Array:
        return self._batch.action_masks()

    def get_images(self) -> Sequence[Array | None]:
        return self._batch.render() or [None] * self.num_envs

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        name = f"single_{attr_name}" if attr_name in ("observation_space", "action_space") else attr_name
        return [getattr(self._batch, name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        if set(self._get_indices(indices)) != set(range(self.num_envs)):
            raise ValueError("the tables of a batch share their attributes, so `indices` cannot pick some")
        setattr(self._batch, attr_name, value)

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        if method_name not in ("action_masks", "render"):
            raise AttributeError(f"the tables of a batch have no method {method_name!r} of their own")
        rows = getattr(self._batch, method_name)(*args, **kwargs)
        return [rows[table] for table in self._get_indices(indices)]

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def close(self) -> None:
        self._batch.close()
