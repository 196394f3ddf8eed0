"""The `human` render mode."""

import time
import warnings

import numpy as np

from ._tables import Tables

_next_frame = 0.0


def show(tables: Tables, fps: float) -> None:
    global _next_frame
    try:
        import pygame
    except ImportError:
        warnings.warn(
            "a window needs pygame: pip install 'qipai[window]'. The board is printed instead", stacklevel=2
        )
        print(tables.render("ansi"))
        return
    picture = pygame.surfarray.make_surface(np.swapaxes(tables.render("rgb_array"), 0, 1))
    pygame.display.init()
    window = pygame.display.get_surface()
    if not window:
        window = pygame.display.set_mode(picture.get_size())
        pygame.display.set_caption("2048")
    time.sleep(max(0.0, _next_frame - time.monotonic()))
    _next_frame = time.monotonic() + 1 / fps
    window.blit(picture, (0, 0))
    pygame.display.flip()
    # Pumping keeps the window alive, and leaves the keys for the caller.
    pygame.event.pump()


def close() -> None:
    try:
        import pygame
    except ImportError:
        return
    pygame.display.quit()
