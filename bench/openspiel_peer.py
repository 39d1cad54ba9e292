"""OpenSpiel's C++ MCTS on Connect Four: UCT with one uniformly random rollout a simulation."""

import importlib
import subprocess
import sys
import sysconfig
import time
import venv
from pathlib import Path
from typing import Any

REQUIREMENTS = Path(__file__).resolve().with_name("requirements.txt")
HOME = REQUIREMENTS.parents[1] / "target" / "peers" / f"openspiel-{sys.implementation.cache_tag}"
# On returns from -1 to 1, so the same search as c = 1 on scores from 0 to 1.
UCT_C = 2.0
MEMORY_MB = 10_000
ENDLESS = 2**31 - 1


def install() -> Path:
    """Installs OpenSpiel, unless it came from this very list, and says where its module is."""
    installed = HOME / "installed-requirements.txt"
    if not installed.exists() or installed.read_text() != REQUIREMENTS.read_text():
        venv.create(HOME, clear=True, with_pip=True)
        pip = [str(HOME / "bin" / "python"), "-m", "pip", "install", "--disable-pip-version-check"]
        if subprocess.run([*pip, "--quiet", "--no-deps", "-r", str(REQUIREMENTS)]).returncode != 0:
            sys.exit(f"pip could not install {REQUIREMENTS}")
        installed.write_text(REQUIREMENTS.read_text())
    return Path(sysconfig.get_path("platlib", "venv", vars={"base": HOME, "platbase": HOME}))


class OpenSpiel:
    def __init__(self) -> None:
        sys.path.append(str(install()))
        self.pyspiel = importlib.import_module("pyspiel")
        self.game = self.pyspiel.load_game("connect_four")

    def bot(self, seed: int, simulations: int = ENDLESS, seconds: float = -1.0) -> Any:
        """A bot that backs up proven wins and losses, as Parlour's does."""
        rollouts = self.pyspiel.RandomRolloutEvaluator(1, 2 * seed)
        return self.pyspiel.MCTSBot(
            self.game,
            rollouts,
            uct_c=UCT_C,
            max_simulations=simulations,
            max_memory_mb=MEMORY_MB,
            solve=True,
            seed=2 * seed + 1,
            verbose=False,
            max_wall_clock_time=seconds,
        )

    def rate(self, seed: int, simulations: int) -> float:
        """The root's visits for each CPU second, in one search of the empty board."""
        bot, board = self.bot(seed, simulations), self.game.new_initial_state()
        start = time.thread_time()
        root = bot.mcts_search(board)
        return float(root.explore_count / (time.thread_time() - start))
