"""The peers' side of each comparison. Each plays in its own fastest way."""

import importlib
import os
import random
import re
import statistics
from pathlib import Path
from typing import Any

from timing import Skipped, output, rate

PACKAGES = ["open_spiel==2.0.2", "pgx==2.6.0", "rlcard==1.2.0", "envpool==1.2.5"]

# The actions are fold, call, pot and all-in, which are those that qipai's `random` chooses from.
SIX_MAX = {
    "betting": "nolimit",
    "bettingAbstraction": "fcpa",
    "numPlayers": 6,
    "stack": " ".join(["10000"] * 6),
    "blind": "50 100 0 0 0 0",
    "firstPlayer": "3 1 1 1",
    "numRounds": 4,
    "numHoleCards": 2,
    "numBoardCards": "0 3 1 1",
    "numRanks": 13,
    "numSuits": 4,
}


def package(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except ImportError as error:
        raise Skipped(f"{name} cannot be imported: {error}") from None


def open_spiel(name: str, parameters: dict[str, Any]) -> float:
    """Plays whole games inside its C++, with no Python between moves."""
    spiel = package("pyspiel")
    game = spiel.load_game(name, parameters)
    seeds = random.Random(1)
    opening = game.new_initial_state()
    players = [spiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    return rate(
        lambda: len(
            [spiel.evaluate_bots(opening.clone(), players, seeds.getrandbits(30)) for _ in range(200)]
        )
    )


def pgx_2048() -> float:
    """Steps 1,024 boards, compiled together with the choice of moves."""
    os.environ["JAX_PLATFORMS"] = "cpu"
    # JAX sizes its thread pool as it starts, and wastes CPU time with more than one thread.
    cores = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
    if cores:
        os.sched_setaffinity(0, [min(cores)])
    try:
        jax = package("jax")
        game = package("pgx").make("2048")
        boards = 1024
        steps = 200
        step = jax.vmap(package("pgx.experimental").auto_reset(game.step, game.init))

        def move(number: Any, state: Any) -> Any:
            keys = jax.random.split(jax.random.fold_in(jax.random.PRNGKey(1), number), boards + 1)
            logits = jax.numpy.where(state.legal_action_mask, 0.0, -jax.numpy.inf)
            return step(state, jax.random.categorical(keys[0], logits), keys[1:])

        play = jax.jit(lambda state: jax.lax.fori_loop(0, steps, move, state))
        first = jax.vmap(game.init)(jax.random.split(jax.random.PRNGKey(0), boards))
        return rate(lambda: steps * len(jax.block_until_ready(play(first)).terminated))
    finally:
        if cores:
            os.sched_setaffinity(0, cores)


def rlcard_doudizhu() -> float:
    """Plays at one table, since RLCard has no batches. Each step builds an observation and the legal moves."""
    table = package("rlcard").make("doudizhu", {"seed": 1})
    rng = random.Random(1)

    def game() -> int:
        state, _ = table.reset()
        steps = 0
        while not table.is_over():
            state, _ = table.step(rng.choice(list(state["legal_actions"])))
            steps += 1
        return steps

    return rate(game)


def envpool_blackjack() -> float:
    tables = package("envpool").make_gymnasium("Blackjack-v1", num_envs=1024, num_threads=1)
    script = package("numpy").random.default_rng(1).integers(2, size=(64, 1024), dtype="int32")
    tables.reset()
    return rate(lambda: 1024 * len([tables.step(actions) for actions in script]))


def tdl2048(program: Path | None) -> float:
    """Reads the rate that TDL2048+ prints while it learns the same four 6-tuples by temporal coherence."""
    if program is None:
        raise Skipped("name a build of github.com/moporgic/TDL2048 with --tdl2048")
    printed = output(program.resolve(), "-n", "4x6patt", "-a", "1.0", "coherence", "-t", "10x1000")
    return statistics.harmonic_mean([float(rate) for rate in re.findall(r"([\d.]+)ops", printed)])
