"""Play 2048 with the arrow keys; N starts anew. It needs `pip install '.[window]'`."""

import gymnasium
import pygame

import qipai  # noqa: F401

ARROWS = [pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN]

env = gymnasium.make("qipai/2048-v0", render_mode="human", illegal="ignore")
env.reset()
ended = False
# An endless wait would not notice Ctrl-C.
while (event := pygame.event.wait(100)).type != pygame.QUIT:
    if event.type == pygame.WINDOWEXPOSED:
        env.render()
    elif event.type == pygame.KEYDOWN and event.key in ARROWS and not ended:
        _, _, ended, _, _ = env.step(ARROWS.index(event.key))
    elif event.type == pygame.KEYDOWN and event.key == pygame.K_n:
        env.reset()
        ended = False
    pygame.display.set_caption("Game over. N starts anew" if ended else "2048")
env.close()
