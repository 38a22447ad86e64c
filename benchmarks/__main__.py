"""Every benchmark in turn, each in a process of its own. Run it on a quiet machine."""

import subprocess
import sys

for name in ["moves", "paint", "load", "comments", "scores", "solver", "hint_bot"]:
    print(f"\n{name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
